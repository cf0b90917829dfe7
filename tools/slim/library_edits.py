"""Changes to the source of Pyodide's library. tools/site/notices/slim-changes.txt lists each."""

import re
import zipfile
from pathlib import Path
from typing import NamedTuple

from tools import npm
from tools.project import BuildError, Files

_INSIDE = Path(__file__).with_name("inside")
_AT_THE_END = r"\Z"


class Edit(NamedTuple):
    """A regular expression that is replaced in one file of the library."""

    path: str
    pattern: str
    replacement: str


# A page has no sockets and no processes, and those are over half of asyncio.
_TO_SHRINK_ASYNCIO = [
    Edit("asyncio/__init__.py", r"from \.(base_events|graph|streams|subprocess) import \*", ""),
    Edit(
        "asyncio/__init__.py",
        r"__all__ = (?s:.*)",  # The rest of the file chooses the system's own event loop.
        "DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy\n",
    ),
    Edit("asyncio/events.py", r"from \.\w+_events import .*", "raise NotImplementedError"),
    # These two give only the default arguments of abstract methods.
    Edit("asyncio/events.py", r"import (socket|subprocess)", ""),
    Edit("asyncio/events.py", r"=(socket|subprocess)\.\w+", "=None"),
]

_TO_IMPORT_LESS = [
    # This is the first module that Pyodide imports.
    Edit("_pyodide/__init__.py", _AT_THE_END, "import _put_off; _put_off.install()"),
    # The event loop is set up when asyncio runs, and not when Pyodide starts. The import that is
    # left makes a reference to JavaScript that Pyodide expects to find in a snapshot.
    Edit(
        "pyodide/__init__.py",
        r"from \.webloop import (?s:.*)",
        "from pyodide_js._api import scheduleCallback",
    ),
    Edit("asyncio/__init__.py", _AT_THE_END, "import pyodide.webloop"),
    Edit("pyodide/webloop.py", _AT_THE_END, "_initialize_event_loop()"),
]

_TO_DO_WITHOUT_CUT_MODULES = [
    # C imports this for huge integers. It has another way for each use of `decimal`.
    Edit("_pylong.py", r"import decimal\ntry:\n.*\nexcept ImportError:\n +", ""),
    Edit("_pylong.py", r"from decimal import Decimal as D|(?m:^_unbounded_dec_context.*)", ""),
    # A pattern can't name a character, as in \N{EM DASH}.
    Edit("re/_parser.py", "import unicodedata", "raise source.error('no names of characters')"),
    # The marks under a line of a traceback take every character to be one column wide.
    Edit("traceback.py", "import unicodedata", "return offset"),
]

_EDITS = _TO_SHRINK_ASYNCIO + _TO_IMPORT_LESS + _TO_DO_WITHOUT_CUT_MODULES


def replacements() -> Files:
    """The source of each changed or added module, by its path in the library."""
    sources = {
        "pyodide/_package_loader.py": (_INSIDE / "package_loader.py").read_bytes(),
        "_put_off.py": (_INSIDE / "put_off.py").read_bytes(),
    }
    with zipfile.ZipFile(npm.package("pyodide") / "python_stdlib.zip") as library:
        for path, pattern, replacement in _EDITS:
            source = (sources.get(path) or library.read(path)).decode()
            source, count = re.subn(pattern, replacement, source)
            if not count:
                raise BuildError(f"tools/slim found no {pattern!r} in the library's {path}")
            sources[path] = source.encode()
    return sources
