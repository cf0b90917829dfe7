"""The npm packages in package.json. Deno fetches them and checks them against deno.lock."""

import os
from functools import cache
from pathlib import Path

from deno import find_deno_bin

from tools.project import ROOT, Files, cached, download

os.environ.update(DENO_NO_UPDATE_CHECK="1", NO_COLOR="1")


def pins() -> Files:
    return {name: (ROOT / name).read_bytes() for name in ("package.json", "deno.lock")}


def package(name: str) -> Path:
    return _node_modules() / name


def deno_run(script: Path, *arguments: str | Path) -> list[str | Path]:
    """The command line that runs a script, with everything but the network."""
    options = ["--no-config", "--no-lock", "--node-modules-dir=manual", "-A", "--deny-net"]
    return [find_deno_bin(), "run", *options, script, *arguments]


@cache
def _node_modules() -> Path:
    def install(folder: Path) -> None:
        download([find_deno_bin(), "install", "--frozen"], "the runtime from npm", folder)

    return cached("npm", pins(), install) / "node_modules"
