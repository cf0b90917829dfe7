"""Pyodide's WebAssembly module, taken apart so that it can be edited and written again.

This reads only as much of the format as Pyodide uses: one table, one memory, and constants that
are plain numbers.
"""

import re
from enum import IntEnum
from typing import NamedTuple

from tools.slim import encoding
from tools.slim.encoding import Reader

_PREAMBLE = b"\0asm\1\0\0\0"
_ACTIVE = b"\0"  # A segment of this kind is copied into place when the module is instantiated.
_PAGE = 65_536  # bytes
_FIRST_SLOT = 1  # Slot 0 is C's null pointer.
# Memory starts out as zeros, so a long run of them is left out. Each run costs a segment, and
# browsers allow 100,000 of those.
_SEGMENT = re.compile(rb"[^\0](?:\0{0,255}+[^\0]++)*+")


class Section(IntEnum):
    """The sections that are read. The others are written back as they were."""

    IMPORT = 2
    MEMORY = 5
    GLOBAL = 6
    EXPORT = 7
    ELEMENT = 9
    CODE = 10
    DATA = 11
    DATA_COUNT = 12


class Kind(IntEnum):
    """What an import or an export is."""

    FUNCTION = 0
    TABLE = 1
    MEMORY = 2
    GLOBAL = 3
    TAG = 4


class Import(NamedTuple):
    """A function or a global that JavaScript supplies."""

    namespace: str
    name: str
    kind: Kind
    type: bytes


class Export(NamedTuple):
    """Something that JavaScript can reach, by its number among those of its kind."""

    kind: Kind
    number: int


class Global(NamedTuple):
    """A global variable. Most are constants that hold the address of one of C's variables."""

    type: bytes
    value: int


class Module:
    """A WebAssembly module, with its parts as values that can be changed.

    Functions are known by their numbers, in which the imported ones come first.
    """

    def __init__(self, binary: bytes) -> None:
        self._sections = _read_sections(binary)
        imports = self._reader(Section.IMPORT).items(_read_import)
        self.imported_functions = [one for one in imports if one.kind is Kind.FUNCTION]
        self.imported_globals = [one for one in imports if one.kind is Kind.GLOBAL]
        self.globals = self._reader(Section.GLOBAL).items(_read_global)
        self.exports = dict(self._reader(Section.EXPORT).items(_read_export))

        (functions,) = self._reader(Section.ELEMENT).items(_read_table)
        self.table = dict(enumerate(functions, _FIRST_SLOT))
        """The function in each slot. A pointer to a function, in C, is the number of a slot."""

        bodies = self._reader(Section.CODE).items(Reader.sized)
        self.bodies = dict(enumerate(bodies, len(self.imported_functions)))

        self.memory = bytearray()
        """What memory holds at first, from address 0."""
        for address, data in self._reader(Section.DATA).items(_read_data):
            self.memory += bytes(address - len(self.memory)) + data

    def function(self, export: str) -> int:
        return self.exports[export].number

    def address(self, export: str) -> int:
        return self.globals[self.exports[export].number - len(self.imported_globals)].value

    def initial_memory_size(self) -> int:
        reader = self._reader(Section.MEMORY)
        _count, _flags, pages = reader.number(), reader.number(), reader.number()
        return pages * _PAGE

    def word(self, address: int) -> int:
        """The 32-bit number, or the pointer, that memory holds at this address."""
        return int.from_bytes(self.memory[address : address + 4], "little")

    def string(self, address: int) -> str:
        """The C string at this address."""
        return self.memory[address : self.memory.index(0, address)].decode()

    def to_bytes(self) -> bytes:
        slots = encoding.items(map(encoding.number, self.table.values()))
        segments = [
            _ACTIVE + encoding.constant(run.start()) + encoding.sized(run[0])
            for run in _SEGMENT.finditer(self.memory)
        ]
        imports = self.imported_functions + self.imported_globals
        sections = self._sections | {
            Section.IMPORT: encoding.items(map(_write_import, imports)),
            Section.GLOBAL: encoding.items(map(_write_global, self.globals)),
            Section.EXPORT: encoding.items(map(_write_export, self.exports.items())),
            Section.ELEMENT: encoding.items([_ACTIVE + encoding.constant(_FIRST_SLOT) + slots]),
            Section.CODE: encoding.items(map(encoding.sized, self.bodies.values())),
            Section.DATA: encoding.items(segments),
            Section.DATA_COUNT: encoding.number(len(segments)),
        }
        written = (bytes([kind]) + encoding.sized(content) for kind, content in sections.items())
        return _PREAMBLE + b"".join(written)

    def _reader(self, section: Section) -> Reader:
        return Reader(self._sections[section])


def _read_sections(binary: bytes) -> dict[int, bytes]:
    reader = Reader(binary.removeprefix(_PREAMBLE))
    sections = {}
    while not reader.is_at_end():
        kind = reader.number()
        sections[kind] = reader.sized()
    return sections


def _read_import(reader: Reader) -> Import:
    namespace, name, kind = reader.sized().decode(), reader.sized().decode(), Kind(reader.number())
    if kind not in {Kind.FUNCTION, Kind.GLOBAL}:
        raise ValueError(f"{name} is imported, and is neither a function nor a global")
    its_type = reader.take(2) if kind is Kind.GLOBAL else encoding.number(reader.number())
    return Import(namespace, name, kind, its_type)


def _write_import(one: Import) -> bytes:
    names = encoding.sized(one.namespace.encode()) + encoding.sized(one.name.encode())
    return names + bytes([one.kind]) + one.type


def _read_global(reader: Reader) -> Global:
    return Global(reader.take(2), reader.constant())


def _write_global(one: Global) -> bytes:
    return one.type + encoding.constant(one.value)


def _read_export(reader: Reader) -> tuple[str, Export]:
    return reader.sized().decode(), Export(Kind(reader.number()), reader.number())


def _write_export(named: tuple[str, Export]) -> bytes:
    name, export = named
    return encoding.sized(name.encode()) + bytes([export.kind]) + encoding.number(export.number)


def _read_table(reader: Reader) -> list[int]:
    if (reader.take(1), reader.constant()) != (_ACTIVE, _FIRST_SLOT):
        raise ValueError(f"expected one list of functions, from slot {_FIRST_SLOT}")
    return reader.items(Reader.number)


def _read_data(reader: Reader) -> tuple[int, bytes]:
    if reader.take(1) != _ACTIVE:
        raise ValueError("expected data with an address")
    return reader.constant(), reader.sized()
