"""Starts the runtime once at build time, to learn which modules a start imports."""

import json
from pathlib import Path
from typing import NamedTuple

from tools import npm
from tools.project import Files, cached, run
from tools.site import archives, runtime
from tools.slim.binary import Binary

_SCRIPT = Path(__file__).with_name("inside") / "rehearse.mjs"


class Rehearsal(NamedTuple):
    """The modules of the library that a start imports, by name."""

    at_the_start: list[str]
    put_off: list[str]
    """Those of them that are imported, and have not run yet."""
    for_asyncio: list[str]
    """What the first use of asyncio adds. Each module comes after those that it needs."""


def rehearse(binary: Binary, library: Files, wanted: list[str]) -> Rehearsal:
    """Start this runtime, and import the `wanted` modules."""

    def work(folder: Path) -> None:
        run(npm.deno_run(_SCRIPT), "the slim runtime did not start", folder)

    inputs = {"wanted.json": json.dumps(wanted).encode(), "tool.mjs": _SCRIPT.read_bytes()}
    folder = cached("slim-rehearsal", index_folder(binary, library) | inputs, work)
    return Rehearsal(**json.loads((folder / "rehearsal.json").read_bytes()))


def index_folder(binary: Binary, library: Files) -> Files:
    """A runtime's files, under the names by which Pyodide looks for them."""
    return {
        "pyodide.mjs": runtime.pyodide_file("pyodide.mjs"),
        "pyodide.asm.mjs": binary.script,
        "pyodide.asm.wasm": binary.wasm,
        "pyodide-lock.json": runtime.pyodide_file("pyodide-lock.json"),
        "python_stdlib.zip": archives.zipped(library),
    }
