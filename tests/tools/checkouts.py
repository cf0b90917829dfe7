"""Copies of the site's source, for tests that change it."""

import shutil

from tools.project import ROOT


def copy_checkout(target):
    for name in ("colorlines", "static", "locales"):
        if (ROOT / name).exists():
            shutil.copytree(
                ROOT / name, target / name, ignore=shutil.ignore_patterns("__pycache__")
            )
    for name in ("index.html", "pyscript.toml"):
        shutil.copy(ROOT / name, target)
    return target


def append(path, line):
    with path.open("a", encoding="utf-8") as file:
        print(line, file=file)
