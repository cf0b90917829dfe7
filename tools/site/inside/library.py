"""Chooses and compiles the library modules that Pyodide, PyScript and the application can reach."""

import ast
import json
from importlib.machinery import FrozenImporter
from pathlib import Path

from .compiler import imports, library, module_name, statements, write_bytecode, write_imports

# Imported by name from C, where no reading of the source finds them.
IMPORTED_FROM_C = [
    *("_pylong", "_strptime", "asyncio", "copyreg", "numbers", "traceback", "warnings"),
    *("encodings.ascii", "encodings.latin_1", "encodings.utf_8", "encodings.utf_8_sig"),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
]
# Imported by Pyodide's JavaScript as it starts.
IMPORTED_BY_PYODIDE = ["pyodide._package_loader", "pyodide.code", "pyodide.ffi"]

# The library wants these only for command lines, debugging, files, networks and other systems.
# Each is left out, unless the application names it or a shipped module can't load without it.
OUT_OF_REACH = (
    *("argparse", "getopt", "optparse", "runpy", "code", "_pyrepl", "py_compile", "doctest"),
    *("pdb", "pydoc", "tracemalloc", "unittest", "difflib", "statistics", "decimal", "pickle"),
    *("bz2", "compression", "gzip", "lzma", "shutil", "tarfile", "tempfile", "zipfile"),
    *("importlib.metadata", "importlib.readers", "importlib.resources"),
    *("email", "http", "ssl", "urllib", "webbrowser", "xml", "pyodide._nodesock_transport"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "multiprocessing"),
    *("asyncio.windows_events", "asyncio.windows_utils", "ctypes", "encodings._win_cp_codecs"),
    *("socket", "subprocess", "concurrent.futures.thread"),
    *("_py_abc", "_pydatetime", "_pyio", "_threading_local", "rlcompleter"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
)


def main() -> None:
    sources = {name: (file.at, file.read_bytes) for name, file in library().items()}
    given = {str(file.relative_to("sources")): file for file in Path("sources").rglob("*.py")}
    sources |= {module_name(path): (path, file.read_bytes) for path, file in given.items()}
    sources["_importer"] = "_importer.py", Path("inside/importer.py").read_bytes

    queue = ["_importer", *IMPORTED_FROM_C, *IMPORTED_BY_PYODIDE]
    queue += [name for name in sources if name.startswith(("_pyodide", "pyscript"))]
    queue += json.loads(Path("wanted.json").read_bytes())
    imported = {}
    while queue:
        name = queue.pop()
        if name not in sources:  # Done already, or built in, or not a module.
            continue
        path, read = sources.pop(name)
        tree = ast.parse(read(), path)
        if not FrozenImporter.find_spec(name):
            write_bytecode(path, tree)
        imported[name] = set(imports(path, statements(tree)))
        queue += [name.rpartition(".")[0], *imports(path, tree.body)]
        queue += filter(is_in_reach, imported[name])
    write_imports(imported)


def is_in_reach(name: str) -> bool:
    return not any(f"{name}.".startswith(f"{excluded}.") for excluded in OUT_OF_REACH)
