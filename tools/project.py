"""Helpers that all the tools share: running programs, caching results, and reading folders.

This module uses only the standard library, because build.py imports it before installing anything.
"""

import hashlib
import shutil
import sqlite3
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"

Files = dict[str, bytes]
"""A folder in memory: contents by relative path, with forward slashes."""

_KEPT_RESULTS = 8
_LOCK_PATIENCE_SECONDS = 3600


class BuildError(Exception):
    """An expected failure of a tool. The user sees its message, and no traceback."""


def run(line: Sequence[str | Path], failure: str, cwd: Path = ROOT) -> None:
    """Run a program without showing its output. If it fails, raise `failure` with that output."""
    result = subprocess.run(
        line, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if result.returncode:
        raise BuildError(f"{failure}\n{(result.stderr or result.stdout).strip()}")


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Hold a lock that other processes wait for.

    The lock is an SQLite transaction, which is the standard library's only portable file lock.
    """
    CACHE.mkdir(exist_ok=True)
    with closing(sqlite3.connect(CACHE / f"{name}.lock", timeout=_LOCK_PATIENCE_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A short hash of the names and contents of some files."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:16]


def cached(name: str, inputs: Mapping[str, bytes], work: Callable[[Path], None]) -> Path:
    """Write `inputs` into a folder of the cache, run `work` there, and return the folder.

    If the same inputs were given before, the earlier folder is returned and `work` does not run.
    """
    folder = CACHE / name / fingerprint(inputs)
    finished = folder / ".finished"
    with locked(name):
        if not finished.exists():
            shutil.rmtree(folder, ignore_errors=True)
            write_files(folder, inputs)
            work(folder)
        finished.touch()
        by_last_use = sorted(folder.parent.glob("*/.finished"), key=lambda f: f.stat().st_mtime)
        for stale in by_last_use[:-_KEPT_RESULTS]:
            shutil.rmtree(stale.parent)
    return folder


def read_files(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
