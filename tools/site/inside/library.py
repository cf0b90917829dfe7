"""Chooses and compiles the library modules that Pyodide, PyScript and the application can reach."""

import sys

_LOADED_BY_PYODIDE = set(sys.modules)

import importlib  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

from compiler import imports, write_bytecode  # noqa: E402

# Imported by name from C, where no reading of the source finds them.
IMPORTED_FROM_C = {
    "_pylong",
    "_strptime",
    "copyreg",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
}

# The library imports these only for command lines, debugging, archives, networks and other
# systems. Each is left out unless something is seen to import it as it loads.
OUT_OF_REACH = {
    *("argparse", "getopt", "optparse", "runpy", "code", "codeop", "rlcompleter", "_pyrepl"),
    *("doctest", "pdb", "pydoc", "tracemalloc", "unittest", "difflib", "statistics"),
    *("bz2", "compression", "gzip", "lzma", "tarfile", "zipfile", "pickle", "plistlib"),
    *("email", "ftplib", "http", "mimetypes", "ssl", "urllib", "webbrowser", "xml"),
    *("ctypes", "multiprocessing", "ntpath", "_pydatetime", "_pyio", "_py_abc", "decimal"),
}


def main() -> None:
    sources = read_sources()
    wanted = set(Path("imports.txt").read_text().split())
    for path in Path("pyscript").glob("*.py"):
        wanted.update(imports(str(path), path.read_bytes()))
    needed = _LOADED_BY_PYODIDE | loaded_by((wanted | IMPORTED_FROM_C) & sources.keys())

    shipped: set[str] = set()
    queue = list(needed)
    while queue:
        name = queue.pop()
        if name in sources and name not in shipped:
            shipped.add(name)
            write_bytecode(*sources[name])
            queue.append(name.rpartition(".")[0])
            queue.extend(
                other
                for other in imports(*sources[name])
                if other.partition(".")[0] not in OUT_OF_REACH
            )
    for path in Path("pyscript").glob("*.py"):
        write_bytecode(str(path), path.read_bytes())


def read_sources() -> dict[str, tuple[str, bytes]]:
    """The path and source of each module of Pyodide's library, by its name."""
    archive = zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (
            path,
            archive.read(path),
        )
        for path in archive.namelist()
        if path.endswith(".py")
    }


def loaded_by(names: set[str]) -> set[str]:
    """What importing these modules loads, beyond what Pyodide has loaded by itself."""
    for name in sys.modules.keys() - _LOADED_BY_PYODIDE:
        del sys.modules[name]
    for name in sorted(names):
        importlib.import_module(name)
    return set(sys.modules)
