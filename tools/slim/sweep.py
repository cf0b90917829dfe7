"""Clears the parts of a snapshot's memory that will never be read, so that they cost no bytes."""

from collections.abc import Collection, Iterator

from tools.slim.wasm import Module

# dlmalloc's chunks lie end to end. Each has its size, with three flags, in its second word.
_SIZE_OF_A_CHUNK = 4
_FLAGS, _IN_USE = 0b111, 0b010
# A free chunk begins with its links: a list's if it is small, and also a tree's if it is large.
_LARGE_CHUNK, _LINKS_OF_A_SMALL_CHUNK, _LINKS_OF_A_LARGE_CHUNK = 256, 16, 32

_ROW_OF_A_FROZEN_MODULE = 16  # Its name, its code, the code's size, and whether it is a package.


def clear_what_is_never_read(module: Module, stock: Module, imported: Collection[str]) -> None:
    """`stock` is where the addresses are looked up. `imported` names the modules that have run."""
    heap = stock.address("__heap_base")
    stack = range(stock.address("__stack_low"), heap)
    # The C library looks the time zone up again, on the player's device, if it has no name for it.
    zone_names = range(stock.address("tzname"), stock.address("tzname") + 8)
    spent = [*_free_chunks(module, heap), *_frozen_code(module, stock, imported)]
    for part in [stack, zone_names, *spent]:
        module.memory[part.start : part.start + len(part)] = bytes(len(part))


def _free_chunks(module: Module, chunk: int) -> Iterator[range]:
    while size := (head := module.word(chunk + _SIZE_OF_A_CHUNK)) & ~_FLAGS:
        if not head & _IN_USE:
            links = _LINKS_OF_A_LARGE_CHUNK if size >= _LARGE_CHUNK else _LINKS_OF_A_SMALL_CHUNK
            yield range(chunk + links, min(chunk + size, len(module.memory)))
        chunk += size


def _frozen_code(module: Module, stock: Module, imported: Collection[str]) -> Iterator[range]:
    """CPython has the bytecode of `os` and a few others built in, and copies it to import them."""
    for table in ("_PyImport_FrozenBootstrap", "_PyImport_FrozenStdlib"):
        row = module.word(stock.address(table))
        while name := module.word(row):
            code, size = module.word(row + 4), module.word(row + 8)
            if module.string(name) in imported:
                yield range(code, code + size)
            row += _ROW_OF_A_FROZEN_MODULE
