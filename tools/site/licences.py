"""The notices that the site must carry. Those that no npm package has are kept in notices/."""

import json
import re
from pathlib import Path

from tools import npm
from tools.project import ROOT, BuildError, Files, read_files
from tools.site import runtime

_PACKAGE_OF_SOURCE = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)")


def files(*, is_slim: bool) -> Files:
    """`is_slim` tells whether the site has the runtime from tools/slim, or the stock one."""
    texts = read_files(Path(__file__).with_name("notices"), "*.txt")
    changes, cut_parts = texts.pop("slim-changes.txt"), texts.pop("cpython-cut-parts.txt")
    if is_slim:
        texts["README.txt"] += b"\n" + changes
    else:
        texts["cpython-parts.txt"] += b"\n\n" + cut_parts
    texts["colorlines.txt"] = (ROOT / "LICENSE").read_bytes()
    texts["pyscript.txt"] = (npm.package("@pyscript/core") / "LICENSE").read_bytes()
    texts["pyscript-parts.txt"] = "\n\n".join(map(_notice, _bundled_in_pyscript())).encode()
    return {f"licences/{name}": text for name, text in texts.items()}


def _bundled_in_pyscript() -> list[str]:
    """The source maps of the shipped scripts tell."""
    dist = npm.package("@pyscript/core") / "dist"
    maps = (json.loads((dist / f"{name}.map").read_bytes()) for name in runtime.pyscript_chunks())
    found = (_PACKAGE_OF_SOURCE.match(source) for one in maps for source in one["sources"])
    return sorted({match[1] for match in found if match})


def _notice(name: str) -> str:
    folders = npm.installed(name)
    about = json.loads((folders[0] / "package.json").read_bytes())
    heading = f"{name}\n{'=' * len(name)}\n\n"
    for folder in folders:
        for licence in folder.glob("LICENSE*"):
            return f"{heading}{licence.read_text(encoding='utf-8').strip()}\n"
    if about["license"] not in {"ISC", "MIT"}:
        raise BuildError(f"{name} is in PyScript's bundle, and its licence's text was not found")
    terms = f"Under the {about['license']} licence, whose text other packages in this file give."
    return f"{heading}Copyright (c) {about['author']}\n\n{terms}\n"
