"""The WebAssembly and its script, without the parts that no page of the site can reach."""

import json
from pathlib import Path
from typing import NamedTuple

from tools import npm
from tools.project import cached, read_files, write_files
from tools.site import runtime
from tools.slim import cut, script
from tools.slim.wasm import Module

_MADE_BY = ["binary", "cut", "encoding", "instructions", "layout", "script", "wasm"]


class Binary(NamedTuple):
    """Pyodide's WebAssembly and its script, once they are cut."""

    wasm: bytes
    script: bytes
    lost_modules: list[str]
    """The C modules that it no longer has."""


def slim_binary() -> Binary:
    def work(folder: Path) -> None:
        module = Module(runtime.pyodide_file("pyodide.asm.wasm"))
        shaken = shaken_script(module)
        lost = json.dumps(cut.cut(module, shaken.exports)).encode()
        write_files(folder / "out", {"wasm": module.to_bytes(), "js": shaken.source, "lost": lost})

    tools = {f"{name}.py": Path(__file__).with_stem(name).read_bytes() for name in _MADE_BY}
    made = read_files(cached("slim-binary", npm.pins() | tools, work) / "out")
    return Binary(made["wasm"], made["js"], json.loads(made["lost"]))


def shaken_script(module: Module) -> script.Script:
    other_scripts = [runtime.pyodide_file("pyodide.mjs"), *runtime.pyscript_chunks().values()]
    return script.shake(
        runtime.pyodide_file("pyodide.asm.mjs").decode(),
        {function.name for function in module.imported_functions},
        b"\n".join(other_scripts).decode(),
    )
