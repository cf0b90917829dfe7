"""Changes to the Python source of Pyodide's library, so that a start imports less."""

import zipfile
from pathlib import Path

from tools import npm
from tools.project import Files
from tools.slim.text import replace_once

_INSIDE = Path(__file__).with_name("inside")

_START_OF_THE_EVENT_LOOP = """\
from .webloop import _initialize_event_loop

_initialize_event_loop()
del _initialize_event_loop
"""


def replacements() -> Files:
    """The source of each changed or added module, by its path in the library."""
    with zipfile.ZipFile(npm.package("pyodide") / "python_stdlib.zip") as library:

        def edited(path: str, old: str, new: str) -> Files:
            return {path: replace_once(library.read(path).decode(), old, new).encode()}

        def extended(path: str, line: str) -> Files:
            return {path: library.read(path) + f"\n{line}\n".encode()}

        return {
            "pyodide/_package_loader.py": (_INSIDE / "package_loader.py").read_bytes(),
            "_put_off.py": (_INSIDE / "put_off.py").read_bytes(),
            # This is the first module that Pyodide imports.
            **extended("_pyodide/__init__.py", "import _put_off; _put_off.install()"),
            # The event loop is set up when asyncio runs, and not when Pyodide starts. The import
            # that takes its place is a reference to JavaScript that a snapshot must hold.
            **edited(
                "pyodide/__init__.py",
                _START_OF_THE_EVENT_LOOP,
                "from pyodide_js._api import scheduleCallback\n",
            ),
            **extended("asyncio/__init__.py", "import pyodide.webloop"),
            **extended("pyodide/webloop.py", "_initialize_event_loop()"),
        }
