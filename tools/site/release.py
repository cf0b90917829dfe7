"""The files of one release, and how the browser recognises them."""

import hashlib
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from tools.project import Files


@dataclass
class Release:
    files: Files = field(default_factory=dict)

    def add_hashed(self, name: str, content: bytes) -> str:
        """Add a file under a name that changes with it, so that no cache can hold a stale copy."""
        plain = PurePosixPath(name)
        path = f"assets/{plain.stem}-{_sha256(content)[:10]}{plain.suffix}"
        self.files[path] = content
        return path

    def describe(self, path: str) -> dict[str, str | int]:
        return {"path": path, "size": len(self.files[path]), "hash": _sha256(self.files[path])}

    def hashes(self) -> dict[str, str]:
        return {path: _sha256(content) for path, content in self.files.items()}


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
