"""The project's own virtual environment, filled with pinned tools as commands need them."""

import os
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

from tools.project import CACHE, ROOT, locked, run

FOLDER = CACHE / f"venv-{sys.version_info.major}.{sys.version_info.minor}"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_INSTALLED = FOLDER / "installed.txt"


def prepare(groups: Iterable[str]) -> Path:
    """Install the build tools and these dependency groups if needed. Return the path of Python."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = set(project["build-system"]["requires"])
    for group in groups:
        wanted.update(project["dependency-groups"][group])
    if _missing(wanted):
        with locked("venv"):
            _install(_missing(wanted))
    return PYTHON


def _installed() -> dict[str, str]:
    """The pins, such as `ruff==1.0`, that were installed so far, by package name."""
    if not (PYTHON.exists() and _INSTALLED.exists()):
        return {}
    return {pin.partition("==")[0]: pin for pin in _INSTALLED.read_text(encoding="utf-8").split()}


def _missing(pins: set[str]) -> list[str]:
    return sorted(pins - set(_installed().values()))


def _install(pins: list[str]) -> None:
    if not pins:
        return
    if not _installed():
        run(
            [sys.executable, "-m", "venv", "--clear", FOLDER],
            "could not make a virtual environment (on Debian: apt install python3-venv)",
        )
    print(f"Installing {', '.join(pins)}", file=sys.stderr)
    pip = ["-m", "pip", "install", "--no-input", "--disable-pip-version-check"]
    run([PYTHON, *pip, *pins], "could not install the tools from PyPI. pip says:")
    with _INSTALLED.open("a", encoding="utf-8") as record:
        print(*pins, file=record)
