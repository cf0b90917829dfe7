"""`python -m tools.slim.survey`: prints the map of Pyodide's WebAssembly that `layout` comes from.

Correct `CUT_FUNCTIONS` by the first two parts, run it again, and then read the other two.
"""

from itertools import groupby, pairwise

from tools.site import runtime
from tools.slim import binary, cut, instructions, layout, surgery
from tools.slim.wasm import Kind, Module

_MANY_FUNCTIONS = 100
_MUCH_DATA = 6_000  # bytes


def main() -> None:
    print(f"This Pyodide's fingerprint, for KNOWN_PYODIDE: {surgery.pyodide_fingerprint()}")
    module = Module(runtime.pyodide_file("pyodide.asm.wasm"))
    _show_modules(module)
    _show_libraries(module)
    _show_data(module)


def _show_modules(module: Module) -> None:
    print("\nThe C modules, in link order, by the numbers of their PyInit_ functions")
    built_in = [one for one in cut.built_in_modules(module) if one.slot]
    for function, name in sorted((module.table[one.slot], one.name) for one in built_in):
        print(f"{function:>9}  {name}")


def _show_libraries(module: Module) -> None:
    print("\nLong runs of functions with no name, between the exports around them")
    names = {one.number: name for name, one in module.exports.items() if one.kind is Kind.FUNCTION}
    for before, after in pairwise(sorted(names)):
        if after - before > _MANY_FUNCTIONS:
            print(f"{before:>9}  {names[before]} … {after} {names[after]}")


def _show_data(module: Module) -> None:
    everywhere = {
        address
        for body in module.bodies.values()
        for address in instructions.references(body).addresses
        if address < len(module.memory)
    }
    lost = {one.slot for one in cut.cut_modules(module)}
    kept = cut.cut_functions(module, binary.shaken_script(module).exports, lost).values()
    in_use = {address for references in kept for address in references.addresses}

    print("\nLong runs of memory that only cut code names, and the text with which each begins")
    runs = [list(run) for _, run in groupby(sorted(everywhere), in_use.__contains__)]
    for (start, *_), (end, *_) in pairwise(runs):
        if start not in in_use and end - start > _MUCH_DATA:
            print(f"{start:>9} {end:>9}  {bytes(module.memory[start : start + 40])!r:.70}")

    print("\nThe numbers of the kept code that fall in UNUSED_DATA. None may be an address.")
    for data in layout.UNUSED_DATA:
        numbers = cut.look_alikes(data, kept)
        print(f"{data.start:>9} {data.end:>9}  {len(numbers)}:", *(f"{n}={n:#x}" for n in numbers))


if __name__ == "__main__":
    main()
