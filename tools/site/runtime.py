"""The files of Pyodide and PyScript that the site ships."""

import json
from pathlib import Path
from typing import NamedTuple

from tools import npm
from tools.project import Files, fingerprint, read_files


class Interpreter(NamedTuple):
    """Pyodide as the site ships it."""

    wasm: bytes
    library: Files
    """Bytecode, by its path in the archive."""
    scripts: Files
    """`interpreter.js`, which PyScript loads, and the scripts that it imports."""

    @property
    def folder(self) -> str:
        """Where the scripts go. The name changes with them, so no cache can mix two releases."""
        return f"pyodide-{version('pyodide')}-{fingerprint(self.scripts)[:10]}"


def version(package: str) -> str:
    return str(json.loads((npm.package(package) / "package.json").read_bytes())["version"])


def pyscript_folder() -> str:
    return f"pyscript-{version('@pyscript/core')}"


def pyodide_file(name: str) -> bytes:
    return (npm.package("pyodide") / name).read_bytes()


def stock_interpreter(checkout: Path, library: Files) -> Interpreter:
    """Pyodide's own WebAssembly and scripts. static/js/start/patches.js says why those are .js."""
    scripts = {
        "interpreter.js": (checkout / "static/js/start/interpreter.js").read_bytes(),
        "pyodide.js": pyodide_file("pyodide.mjs"),
        "pyodide.asm.js": pyodide_file("pyodide.asm.mjs"),
    }
    return Interpreter(pyodide_file("pyodide.asm.wasm"), library, scripts)


def scripts(interpreter: Interpreter) -> Files:
    """Every script of the runtime, by its address on the site."""
    pyodide = _inside(interpreter.folder, interpreter.scripts)
    return pyodide | _inside(pyscript_folder(), pyscript_chunks())


def pyscript_chunks() -> Files:
    # The error plugin is loaded even when it is switched off. Of the two TOML parsers, the core
    # names the one that it uses.
    source = npm.package("@pyscript/core") / "dist"
    pyscript = read_files(source, "core*.js") | read_files(source, "error-*.js")
    core = b"".join(pyscript.values()).decode()
    parsers = read_files(source, "toml-*.js")
    return pyscript | {name: script for name, script in parsers.items() if name in core}


def pyscript_package() -> Files:
    """The source of `import pyscript`, which PyScript carries inside its JavaScript."""
    module = (npm.package("@pyscript/core") / "src/stdlib/pyscript.js").read_text(encoding="utf-8")
    sources = json.loads(module[module.index("{") : module.rindex("}") + 1])["pyscript"]
    return _inside("pyscript", {name: text.encode() for name, text in sources.items()})


def _inside(folder: str, contents: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in contents.items()}
