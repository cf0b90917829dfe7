"""Removes the unused C modules and libraries from the WebAssembly.

Nothing is renumbered. A function that can't be called only loses its body, so a mistake about
functions ends in a trap, and never in a wrong result.
"""

import struct
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tools.project import BuildError
from tools.slim import instructions, layout
from tools.slim.instructions import References
from tools.slim.wasm import Global, Kind, Module

_ROW_OF_THE_INITTAB = struct.Struct("<II")


class BuiltIn(NamedTuple):
    """A row of CPython's list of the modules that are written in C."""

    name: str
    row: bytes
    slot: int
    """Of its `PyInit_` function."""


def cut(module: Module, exports: Collection[str]) -> list[str]:
    """Cut the module in place, and leave it these exports. Returns the lost modules' names."""
    lost = _unlist_cut_modules(module)
    kept = cut_functions(module, exports, also_dead={one.slot for one in lost})
    _clear_unused_data(module, kept.values())
    _drop_imported_globals(module, kept.values())
    module.exports = {name: module.exports[name] for name in sorted(exports)}
    return sorted(one.name for one in lost)


def cut_functions(
    module: Module, exports: Collection[str], also_dead: set[int]
) -> dict[int, References]:
    """Empty each function that no export and no live slot leads to. Returns those that are kept."""
    module.bodies[module.function(layout.CPP_STREAMS_CONSTRUCTOR)] = instructions.body(
        instructions.FIRST_ARGUMENT
    )
    module.table |= dict.fromkeys(_dead_slots(module) | also_dead, module.function("__trap"))

    exported = (module.exports[name] for name in exports)
    queue = [*module.table.values(), *(one.number for one in exported if one.kind is Kind.FUNCTION)]
    kept: dict[int, References] = {}
    while queue:
        function = queue.pop()
        if function in module.bodies and function not in kept:
            kept[function] = instructions.references(module.bodies[function])
            queue += kept[function].functions

    trap = instructions.body(instructions.UNREACHABLE)
    module.bodies = {f: body if f in kept else trap for f, body in module.bodies.items()}
    return kept


def stretches(module: Module) -> list[range]:
    """The numbers of the functions in each stretch that is cut."""

    def number(function: str | int) -> int:
        return function if isinstance(function, int) else module.function(function)

    return [range(number(first), number(end)) for first, end in layout.CUT_FUNCTIONS]


def built_in_modules(module: Module) -> Iterator[BuiltIn]:
    address = module.word(module.address("PyImport_Inittab"))
    while any(row := bytes(module.memory[address : address + _ROW_OF_THE_INITTAB.size])):
        name, slot = _ROW_OF_THE_INITTAB.unpack(row)
        yield BuiltIn(module.string(name), row, slot)
        address += len(row)


def cut_modules(module: Module) -> list[BuiltIn]:
    """The modules whose `PyInit_` function is in a stretch that is cut."""
    functions = {function for stretch in stretches(module) for function in stretch}
    return [one for one in built_in_modules(module) if module.table.get(one.slot) in functions]


def _unlist_cut_modules(module: Module) -> list[BuiltIn]:
    """Take them off CPython's list, so that importing one is an ordinary ModuleNotFoundError."""
    listed, lost = list(built_in_modules(module)), cut_modules(module)
    start = module.word(module.address("PyImport_Inittab"))
    size = len(listed) * _ROW_OF_THE_INITTAB.size
    rows = b"".join(one.row for one in listed if one not in lost)
    module.memory[start : start + size] = rows.ljust(size, b"\0")
    return lost


def _dead_slots(module: Module) -> set[int]:
    """The slots that only cut code calls through.

    Not every slot with a function from a cut stretch is one. The optimiser has merged equal
    functions into the first of them, so a later module that is kept may point into the stretch.
    But slots are in link order too, so a stretch's own end before those of the code after it.
    """
    exported = {one.number for one in module.exports.values() if one.kind is Kind.FUNCTION}
    cut_stretches = stretches(module)
    next_starts = [stretch.start for stretch in cut_stretches[1:]] + [max(module.bodies)]
    dead: set[int] = set()
    for stretch, next_start in zip(cut_stretches, next_starts, strict=True):
        # Any file may point to an exported function, so only the others show where a file begins.
        kept_after_it = set(range(stretch.stop, next_start)) - exported
        own: list[int] = []
        for slot, function in module.table.items():
            if function in kept_after_it:
                # The next file may have begun with merged functions, so leave a margin.
                own = own[: own.index(max(own, key=module.table.__getitem__))]
                break
            if function in stretch:
                own.append(slot)
        dead.update(own)
    return dead


def look_alikes(data: layout.UnusedData, kept: Collection[References]) -> list[int]:
    """The numbers in the kept code that fall in this range."""
    numbers = {number for references in kept for number in references.addresses}
    return sorted(number for number in numbers if data.start <= number < data.end)


def _clear_unused_data(module: Module, kept: Collection[References]) -> None:
    for data in layout.UNUSED_DATA:
        if (count := len(look_alikes(data, kept))) != data.look_alikes:
            raise BuildError(
                f"the kept code has {count} numbers that point into {data}, so it may use that "
                "data: run `python -m tools.slim.survey`, and correct tools/slim/layout.py"
            )
        module.memory[data.start : data.end] = bytes(data.end - data.start)


def _drop_imported_globals(module: Module, kept: Collection[References]) -> None:
    """They are pointers to functions of the script, nearly all OpenGL's. They become nulls."""
    count = len(module.imported_globals)
    if any(number < count for references in kept for number in references.globals):
        raise BuildError("the kept code reads a pointer to a function that was cut from the script")
    module.globals[:0] = [Global(one.type, 0) for one in module.imported_globals]
    module.imported_globals = []
