"""The WebAssembly and its script, without the parts that no page of the site can reach."""

from pathlib import Path
from typing import NamedTuple

from tools import npm
from tools.project import cached, read_files, write_files
from tools.site import runtime
from tools.slim import script
from tools.slim.wasm import Global, Module

_MADE_BY = ["binary", "encoding", "script", "text", "wasm"]


class Binary(NamedTuple):
    """Pyodide's WebAssembly and its script, once they are cut."""

    wasm: bytes
    script: bytes


def slim_binary() -> Binary:
    def work(folder: Path) -> None:
        module = Module(runtime.pyodide_file("pyodide.asm.wasm"))
        shaken = shaken_script(module)
        module.exports = {name: module.exports[name] for name in sorted(shaken.exports)}
        # These are pointers to functions of the script, nearly all OpenGL's. They become nulls.
        module.globals[:0] = [Global(one.type, 0) for one in module.imported_globals]
        module.imported_globals = []
        write_files(folder / "out", {"wasm": module.to_bytes(), "js": shaken.source})

    tools = {f"{name}.py": Path(__file__).with_stem(name).read_bytes() for name in _MADE_BY}
    made = read_files(cached("slim-binary", npm.pins() | tools, work) / "out")
    return Binary(made["wasm"], made["js"])


def shaken_script(module: Module) -> script.Script:
    other_scripts = [runtime.pyodide_file("pyodide.mjs"), *runtime.pyscript_chunks().values()]
    return script.shake(
        runtime.pyodide_file("pyodide.asm.mjs").decode(),
        {function.name for function in module.imported_functions},
        b"\n".join(other_scripts).decode(),
    )
