"""Bundles and minifies the scripts and the styles, with esbuild."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools import npm
from tools.project import Files, cached, read_files, run
from tools.site import breakpoints

# The oldest browsers that the game supports. Pyodide sets the first two, and :has() the third.
_TARGETS = "safari16.4,chrome112,firefox121"


def bundle(checkout: Path, entries: Sequence[str], data: Mapping[str, object]) -> Files:
    """Bundle entries under static/, which can import each item of `data` as a JSON module."""
    static = checkout / "static"
    inputs = read_files(static, "js/**/*") | breakpoints.expanded(
        read_files(static, "css/**/*.css")
    )
    inputs["xz.js"] = (npm.package("xz-decompress") / "dist/package/xz-decompress.js").read_bytes()
    inputs["streams.js"] = b""  # It asks for Node's streams, and does without them in a browser.
    for name, value in data.items():
        inputs[f"{name}.json"] = json.dumps(value, ensure_ascii=False).encode()
    options = [
        *entries,
        *(f"--alias:{name}=./{name}.json" for name in data),
        *("--alias:xz-decompress=./xz.js", "--alias:stream/web=./streams.js"),
        *("--bundle", "--minify", "--charset=utf8", "--loader:.svg=dataurl", "--log-level=error"),
        *(f"--target={_TARGETS}", "--outdir=out", "--entry-names=[name]"),
    ]

    def work(folder: Path) -> None:
        esbuild = npm.deno_run(npm.package("esbuild") / "bin/esbuild", *options)
        run(esbuild, f"could not bundle {', '.join(entries)}", folder)

    recipe = {"options.txt": " ".join(options).encode(), "pins.txt": npm.pins()["deno.lock"]}
    return read_files(cached("bundles", inputs | recipe, work) / "out")
