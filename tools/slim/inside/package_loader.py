"""Shipped in place of `pyodide._package_loader`, which would import shutil, zipfile and more.

The site installs no packages, so this has only what Pyodide reads as it starts.
"""

from collections import UserString

# A snapshot holds Python's first references to JavaScript, and Pyodide checks that this is one.
from pyodide_js import loadedPackages  # type: ignore[import-not-found]  # noqa: F401

# Pyodide calls `__str__` on these, so they must not reach it as JavaScript's own strings.
SITE_PACKAGES = UserString("/lib/python3.14/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """No package is installed, so there is none to report."""
