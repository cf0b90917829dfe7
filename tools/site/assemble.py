"""The site, put together from its parts."""

import sys
import tomllib
from pathlib import Path
from typing import Any

from colorlines.app.text import LANGUAGES
from tools import catalogues
from tools.project import ROOT, Files, locked, read_files, write_files
from tools.site import archives, bundles, first_paint, licences, pages, runtime
from tools.site.release import Entry, Release
from tools.slim import surgery

# What Python fetches by name when it first needs it. A start waits for none of these.
_ASSETS = ["colorlines/coach/*.bin", "colorlines/puzzles/*.tsv"]


def build(target: Path, checkout: Path = ROOT) -> Path:
    """Make `target` hold the site and nothing else."""
    files = assemble(checkout)
    with locked("site"):
        present = read_files(target)
        for name in present.keys() - files.keys():
            (target / name).unlink()
        # An unchanged file keeps its date, which servers and upload tools go by.
        write_files(target, {name: new for name, new in files.items() if present.get(name) != new})
    return target


def assemble(checkout: Path = ROOT) -> Files:
    translations = catalogues.load(checkout)
    static = checkout / "static"
    release = Release()
    start = _add_python(release, checkout, translations)

    bundled = bundles.bundle(
        checkout,
        ["js/page.js", "css/main.css", "css/guide.css"],
        {"build-data": first_paint.data(checkout, translations), "start-data": start},
    )
    addresses = {
        name: release.add_hashed(name, content, extra=name == "guide.css")["path"]
        for name, content in bundled.items()
    }
    rendered = pages.render(checkout, translations, addresses)
    release.add({"index.html": rendered.pop("index.html")})
    release.add(rendered, extra=True)
    release.add(read_files(static, "*.webmanifest") | read_files(static, "icons/[!.]*"), extra=True)

    entries = list(release.entries.values())
    worker = bundles.bundle(checkout, ["js/worker/sw.js"], {"release-data": entries})
    notices = licences.files(is_slim=surgery.knows_this_pyodide())
    never_cached = read_files(static, "screenshots/[!.]*") | notices
    return release.hosted | worker | never_cached


def _add_python(
    release: Release, checkout: Path, translations: catalogues.Catalogues
) -> dict[str, Any]:
    """Add the runtime and the application, and return what static/js/start needs to know."""
    application = archives.application(checkout, translations)
    interpreter = _interpreter(checkout, application)
    config = (checkout / "pyscript.toml").read_text(encoding="utf-8")
    config = config.replace('"./pyodide/', f'"./{interpreter.folder}/')
    game, pathfinder = archives.split_off_the_pathfinder(application.files)
    downloads = {  # By the address that the runtime asks for.
        f"{interpreter.folder}/pyodide.asm.wasm": interpreter.wasm,
        f"{interpreter.folder}/python_stdlib.zip": archives.zipped(interpreter.library),
        f"{interpreter.folder}/pyodide-lock.json": runtime.pyodide_file("pyodide-lock.json"),
        "app.zip": archives.zipped(game),
    }
    assets = {path.name: path for pattern in _ASSETS for path in sorted(checkout.glob(pattern))}
    return {
        "config": tomllib.loads(config),
        "configs": {entry["path"]: entry for entry in _add_configs(release, config)},
        "pyscript": f"{runtime.pyscript_folder()}/core.js",
        "scripts": [entry["path"] for entry in release.add(runtime.scripts(interpreter))],
        "downloads": {
            address: release.add_packed(Path(address).name, content)
            for address, content in downloads.items()
        },
        "pathfinder": release.add_packed("pathfinder.zip", archives.zipped(pathfinder), extra=True),
        "assets": {
            name: release.add_packed(name, path.read_bytes(), extra=True)
            for name, path in assets.items()
        },
    }


def _interpreter(checkout: Path, application: archives.Bytecode) -> runtime.Interpreter:
    """Pyodide cut down to what the application needs, or else as it comes."""
    if surgery.knows_this_pyodide():
        return surgery.slim_interpreter(application)
    print(
        f"note: tools/slim does not know this Pyodide ({runtime.version('pyodide')}), so the site "
        "has the stock runtime, which is larger and starts more slowly. See docs/building.md.",
        file=sys.stderr,
    )
    library = archives.library(application.all_imports(), replacements={})
    return runtime.stock_interpreter(checkout, library.files)


def _add_configs(release: Release, config: str) -> list[Entry]:
    # PyScript looks for the interpreter from the page, so the guide's copies must climb out.
    # The config ends with its table of files, to which they add the pathfinder's archive.
    config_for_guide = config + '"./pathfinder.zip" = "/lib/pathfinder.zip"\n'
    for_guide = config_for_guide.replace('"./', '"../../').encode()
    copies = {f"guide/{language}/pyscript.toml": for_guide for language in LANGUAGES}
    return release.add({"pyscript.toml": config.encode()}) + release.add(copies, extra=True)
