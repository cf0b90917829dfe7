"""The two archives of bytecode: the application, and the part of the library that it needs.

Compiling source is most of a stock start, and bytecode suits one version of Python only. So the
pinned Pyodide compiles it at build time, under Deno, by running the scripts in `inside/`.
"""

import io
import json
import zipfile
from pathlib import Path
from typing import NamedTuple

from tools import catalogues, npm
from tools.project import Files, cached, read_files, run
from tools.site import runtime

_INSIDE = Path(__file__).with_name("inside")
_NOT_FOR_THE_BROWSER = {"__main__", "cli", "gym", "match", "publishing", "server"}


class Bytecode(NamedTuple):
    """Compiled modules, and what they import."""

    files: Files
    imports: dict[str, list[str]]
    """By a module's name, the modules of the library that any of its statements imports."""

    def all_imports(self) -> list[str]:
        return sorted({name for names in self.imports.values() for name in names})


def application(checkout: Path, translations: catalogues.Catalogues) -> Bytecode:
    """The colorlines package, with its translations."""
    sources = {
        name: source
        for name, source in read_files(checkout, "colorlines/**/*.py").items()
        if Path(name).with_suffix("").parts[1] not in _NOT_FOR_THE_BROWSER
    }
    bytecode = _compile_in_pyodide("application", sources)
    for language, catalogue in translations.items():
        path = f"colorlines/locales/{language}.mo"
        bytecode.files[path] = catalogues.compile_for_python(catalogue)
        path = f"{catalogues.PATHFINDER}locales/{language}.mo"
        bytecode.files[path] = catalogues.compile_for_the_pathfinder(catalogue)
    return bytecode


def split_off_the_pathfinder(files: Files) -> tuple[Files, Files]:
    """The application's files in two parts: the game's, and those of the pathfinder's page."""
    its_own = {path: files[path] for path in files if path.startswith(catalogues.PATHFINDER)}
    return {path: files[path] for path in files if path not in its_own}, its_own


def library(wanted: list[str], replacements: Files) -> Bytecode:
    """The `wanted` modules of the library, Pyodide's and PyScript's own, and all that they reach.

    `replacements` are source files that take the place of the library's, or add to them.
    """
    sources = runtime.pyscript_package() | replacements
    inputs = {f"sources/{path}": source for path, source in sources.items()}
    return _compile_in_pyodide("library", inputs | {"wanted.json": json.dumps(wanted).encode()})


def zipped(files: Files) -> bytes:
    """An archive with no compression and no dates: xz packs it better whole, and builds repeat."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def _compile_in_pyodide(script: str, inputs: Files) -> Bytecode:
    def work(folder: Path) -> None:
        line = npm.deno_run(_INSIDE / "run.mjs", npm.package("pyodide"), script)
        run(line, f"could not compile the {script} for the browser", folder)

    scripts = read_files(_INSIDE.parent, "inside/*.*")
    folder = cached(script, {"deno.lock": npm.pins()["deno.lock"]} | scripts | inputs, work)
    imports = json.loads((folder / "imports.json").read_bytes())
    return Bytecode(read_files(folder / "bytecode"), imports)
