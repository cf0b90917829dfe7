"""Shipped as `_importer`: imports bytecode from the build's archives.

It stands in for zipimport, which opens the archive and unmarshals the code twice for each module.
"""

import marshal
import struct
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

_HEADER_OF_A_PYC = 16
# What comes before each file in a zip: a signature, the file's size, and the length of its name.
_HEADER_OF_A_FILE = struct.Struct("<4s18xIH2x")
_SIGNATURE = b"PK\3\4"


class ArchiveImporter:
    """The finder and loader of one archive, in which nothing is deflated or has extra fields."""

    def __init__(self, archive: str) -> None:
        self._archive = archive
        self._files: dict[str, memoryview] = {}
        with open(archive, "rb") as file:  # noqa: PTH123 (the site has no pathlib)
            content = memoryview(file.read())
        while content[: len(_SIGNATURE)] == _SIGNATURE:
            _, size, name_length = _HEADER_OF_A_FILE.unpack_from(content)
            start = _HEADER_OF_A_FILE.size + name_length
            name = str(content[_HEADER_OF_A_FILE.size : start], "utf-8")
            self._files[f"{archive}/{name}"] = content[start : start + size]
            content = content[start + size :]

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = f"{self._archive}/{name.replace('.', '/')}"
        is_package = f"{stem}/__init__.pyc" in self._files
        path = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if path not in self._files:
            return None
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        spec.submodule_search_locations = [stem] if is_package else None
        return spec

    def create_module(self, _: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        code = marshal.loads(self._files[str(module.__file__)][_HEADER_OF_A_PYC:])
        exec(code, vars(module))

    def get_data(self, path: str) -> bytes:
        if path not in self._files:
            raise FileNotFoundError(path)
        return bytes(self._files[path])


def install(*archives: str) -> None:
    """Import from these archives, and from the library's, ahead of anything on `sys.path`."""
    library = [entry for entry in sys.path if entry.endswith(".zip")]
    for archive in [*library, *archives]:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), ArchiveImporter(archive))
