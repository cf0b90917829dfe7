"""The slim runtime, made step by step from the stock one."""

import json
from pathlib import Path

from tools.project import Files, fingerprint
from tools.site import archives, runtime
from tools.site.archives import Bytecode
from tools.site.inside.compiler import module_name
from tools.slim import import_check, library_edits, snapshot
from tools.slim.binary import slim_binary
from tools.slim.rehearsal import rehearse

KNOWN_PYODIDE = "74f1d0bb323e4cd2"
"""The fingerprint of the build of Pyodide for which this folder was written: 314.0.7."""

_PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
_INTERPRETER = Path(__file__).with_name("inside") / "interpreter.js"


def pyodide_fingerprint() -> str:
    return fingerprint({name: runtime.pyodide_file(name) for name in _PYODIDE_FILES})


def knows_this_pyodide() -> bool:
    return pyodide_fingerprint() == KNOWN_PYODIDE


def slim_interpreter(application: Bytecode) -> runtime.Interpreter:
    """Pyodide without what this application can't reach, and with its library already imported."""
    library = archives.library(application.all_imports(), library_edits.replacements())
    binary = slim_binary()
    import_check.refuse_lost_modules(application, library, binary.lost_modules)

    rehearsal = rehearse(binary, library.files, _imported_by_a_page(application, library))
    import_check.refuse_parts_of(rehearsal.put_off, application)

    # The snapshot is given nothing but the modules that it will hold. So the WebAssembly stays the
    # same, and in players' caches, until a release changes which modules those are.
    imported = set(rehearsal.at_the_start)
    started = snapshot.take(binary, _only(library.files, imported), rehearsal.at_the_start)
    still_to_run = library.imports.keys() - (imported - set(rehearsal.put_off))

    built = {"snapshotHeader": list(started.header), "modulesForAsyncio": rehearsal.for_asyncio}
    interpreter = f"const built = {json.dumps(built)};\n".encode() + _INTERPRETER.read_bytes()
    scripts = {
        "interpreter.js": interpreter,
        "pyodide.js": runtime.pyodide_file("pyodide.mjs"),
        "pyodide.asm.js": binary.script,
    }
    return runtime.Interpreter(started.wasm, _only(library.files, still_to_run), scripts)


def _only(library: Files, modules: set[str]) -> Files:
    """The bytecode of these modules."""
    return {path: code for path, code in library.items() if module_name(path) in modules}


def _imported_by_a_page(application: Bytecode, library: Bytecode) -> list[str]:
    """The modules of the library that the page, the application and PyScript's package import."""
    wanted = {"_importer", *application.all_imports()}
    for module, imports in library.imports.items():
        if module.partition(".")[0] == "pyscript":
            wanted.update(imports)
    return sorted(wanted)
