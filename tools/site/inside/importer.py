"""Shipped as `sitecustomize`: imports bytecode from the build's archives.

It stands in for zipimport, which opens the archive and unmarshals each module twice.
"""

import marshal
import os
import sys
import zipimport
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

_PYC_HEADER = 16
_ZIP_HEADER = 30


class ArchiveImporter:
    """Relies on how the build writes its archives: nothing deflated, and no extra fields."""

    def __init__(self, archive: str) -> None:
        self._prefix = f"{archive}/"
        self._entries = zipimport.zipimporter(archive)._get_files()  # type: ignore[attr-defined]
        self._file = os.open(archive, os.O_RDONLY)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._entries
        entry = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if entry not in self._entries:
            return None
        spec = ModuleSpec(name, self, origin=self._prefix + entry)  # type: ignore[arg-type]
        spec.has_location = True
        spec.submodule_search_locations = [self._prefix + stem] if is_package else None
        return spec

    def create_module(self, _: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        bytecode = self.get_data(str(module.__file__))[_PYC_HEADER:]
        exec(marshal.loads(bytecode), module.__dict__)

    def get_data(self, path: str) -> bytes:
        name = os.path.normpath(path).removeprefix(self._prefix)
        if name not in self._entries:
            raise FileNotFoundError(path)
        size, offset = self._entries[name][3:5]
        return os.pread(self._file, size, offset + _ZIP_HEADER + len(name))


def import_from(archive: str) -> None:
    sys.meta_path.insert(sys.meta_path.index(PathFinder), ArchiveImporter(archive))


import_from(os.path.dirname(__file__))  # noqa: PTH120 (pathlib is not loaded yet)
