"""The npm packages in package.json. Deno fetches them and checks them against deno.lock."""

import os
from functools import cache
from importlib import metadata
from pathlib import Path

from tools.project import ROOT, Files, cached, run

os.environ.update(DENO_NO_UPDATE_CHECK="1", NO_COLOR="1")


def pins() -> Files:
    """The two files that fix the versions of the packages."""
    return {name: (ROOT / name).read_bytes() for name in ("package.json", "deno.lock")}


def package(name: str) -> Path:
    """The folder of a package that package.json names. It is downloaded if needed."""
    return _node_modules() / name


def installed(name: str) -> list[Path]:
    """The folders of every installed version of a package, including indirect dependencies."""
    return sorted(_node_modules().glob(f".deno/{name.replace('/', '+')}@*/node_modules/{name}"))


def deno_run(script: Path, *arguments: str | Path) -> list[str | Path]:
    """The command line that runs a script in Deno, with every permission but the network."""
    options = ["--no-config", "--no-lock", "--node-modules-dir=manual", "-A", "--deny-net"]
    return [_deno(), "run", *options, script, *arguments]


def _deno() -> Path:
    """The path of Deno. The `deno` package's own search for it fails in pip's isolated builds."""
    files = metadata.files("deno") or []
    program = next(file for file in files if file.name in {"deno", "deno.exe"})
    return Path(program.locate()).resolve()


@cache
def _node_modules() -> Path:
    def install(folder: Path) -> None:
        failure = "could not install the packages from npm. Deno says:"
        run([_deno(), "install", "--frozen"], failure, folder)

    return cached("npm", pins(), install) / "node_modules"
