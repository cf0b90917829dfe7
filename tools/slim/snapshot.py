"""Puts a Python that has already started into the WebAssembly.

Pyodide can save its memory and load it again, but only as 31 MB beside the data and the library
that it repeats. Here that memory takes the place of the WebAssembly's own data, and Pyodide is
given only the snapshot's header.
"""

import json
import struct
from pathlib import Path
from typing import NamedTuple

from tools import npm
from tools.project import BuildError, Files, cached, read_files, run, write_files
from tools.site import runtime
from tools.slim import instructions, sweep
from tools.slim.binary import Binary
from tools.slim.instructions import DROP, NULL_REFERENCE, call
from tools.slim.rehearsal import index_folder
from tools.slim.wasm import Module

_HERE = Path(__file__).parent
_MADE_BY = [
    *("encoding.py", "instructions.py", "snapshot.py", "sweep.py", "wasm.py"),
    *("inside/take_snapshot.mjs", "inside/warm_up.py"),
]
_SIZE_OF_THE_HEADER = struct.Struct("<4xI")  # It follows a magic number.


class Snapshot(NamedTuple):
    """A runtime that has started."""

    wasm: bytes
    header: bytes
    """What Pyodide takes as `_loadSnapshot`. It lists Python's references to JavaScript."""


def take(binary: Binary, library: Files, modules: list[str]) -> Snapshot:
    """Start the runtime, import these modules of the library, and keep what memory then holds."""

    def work(folder: Path) -> None:
        stock = Module(runtime.pyodide_file("pyodide.asm.wasm"))  # Only it has every name.
        tidy = Module(binary.wasm)
        _clear_each_allocation(tidy, stock)
        write_files(folder, {"pyodide.asm.wasm": tidy.to_bytes()})
        run(npm.deno_run(folder / "take_snapshot.mjs"), "could not take the snapshot", folder)
        snapshot = (folder / "snapshot.bin").read_bytes()
        (folder / "snapshot.bin").unlink()  # It is large, and the folder is kept.
        (size,) = _SIZE_OF_THE_HEADER.unpack_from(snapshot)

        started = Module(binary.wasm)
        started.memory = bytearray(snapshot[size:])
        if len(started.memory) > started.initial_memory_size():
            raise BuildError("the snapshot is larger than the memory with which Pyodide starts")
        sweep.clear_what_is_never_read(started, stock, modules)
        _skip_the_constructors(started, stock)
        write_files(folder / "out", {"wasm": started.to_bytes(), "header": snapshot[:size]})

    inputs = index_folder(binary, library)
    inputs |= {Path(path).name: (_HERE / path).read_bytes() for path in _MADE_BY}
    inputs["modules.json"] = json.dumps(modules).encode()
    return Snapshot(**read_files(cached("slim-snapshot", inputs, work) / "out"))


def _clear_each_allocation(module: Module, stock: Module) -> None:
    """Have `malloc` do what `calloc` does, and more: clear the whole chunk that it hands out.

    Stale bytes in the padding of objects would pack badly. This module is not the one shipped.
    """
    malloc, spare = stock.function("malloc"), stock.function("valloc")  # They have one type.
    module.bodies[spare] = module.bodies[malloc]
    module.bodies[malloc] = instructions.body(
        instructions.FIRST_ARGUMENT,
        call(spare),
        b"\x22\x00",  # local.tee 0: the argument now holds the pointer
        b"\x41\x00",  # i32.const 0: the byte to fill with
        b"\x20\x00\x41\x04\x6b\x28\x02\x00",  # the word before the pointer: the chunk's size
        b"\x41\x78\x71\x41\x04\x6b",  # without its three flags, and less that word
        b"\xfc\x0b\x00",  # memory.fill
        instructions.FIRST_ARGUMENT,
    )


def _skip_the_constructors(module: Module, stock: Module) -> None:
    """C's constructors have run on this memory. Only what they do outside memory is still needed.

    They set the stack's limits, and the first entries in Pyodide's tables of JavaScript values.
    """
    imported = [function.name for function in module.imported_functions]
    keep_for_ever = call(stock.function("_hiwire_immortal_add")) + DROP
    module.bodies[stock.function("__wasm_call_ctors")] = instructions.body(
        call(stock.function("emscripten_stack_init")),
        NULL_REFERENCE + keep_for_ever,
        call(imported.index("__hiwire_deduplicate_new")) + keep_for_ever,
        call(stock.function("_hiwire_immortal_table_init")),
    )
