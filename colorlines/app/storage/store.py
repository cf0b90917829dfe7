"""Versioned documents in localStorage, kept safe from damage, full disks and other tabs."""

import json
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from colorlines.app.ports import Storage
from colorlines.app.storage.documents import (
    Document,
    NewerError,
    parse_json,
    unversioned,
    versioned,
)
from colorlines.app.text import N_

PREFIX = "colorlines:"
ASIDE = "aside:"
_STAMP = "stamp"
_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
T = TypeVar("T")

_DAMAGED = N_("Some saved data was damaged. It has been set aside, and the rest is loaded.")
_NEWER = N_("Some saved data is from a newer release. It has been set aside, not erased.")


class Store:
    """What cannot be written stays in memory, is read from there, and is tried again."""

    def __init__(self, storage: Storage, tab: int) -> None:
        self.notice = ""
        self._storage = storage
        self._tab = tab
        self._writes = 0
        self._stamp = self._get(_STAMP)
        # For each name: the stored text that it should replace, and the new text.
        self._unsaved: dict[str, tuple[str | None, str]] = {}
        # Unreadable text that must stay where it is until there is room to set it aside.
        self._stranded: dict[str, str] = {}

    @property
    def failing(self) -> bool:
        """Whether something is waiting that could not be saved."""
        return bool(self._unsaved)

    def changed_elsewhere(self) -> bool:
        """Whether another tab has written since this one last looked. Costs one short read."""
        seen, self._stamp = self._stamp, self._get(_STAMP)
        return seen != self._stamp

    def names(self, prefix: str = "") -> list[str]:
        """The names of the documents that start with `prefix`."""
        names = set(self._unsaved)
        with suppress(OSError):
            keys = self._storage.keys()
            names.update(key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX))
        return sorted(name for name in names - {_STAMP} if name.startswith(prefix))

    def text(self, name: str) -> str | None:
        """A document, unread."""
        stored = self._get(name)
        if name in self._unsaved:
            replaces, text = self._unsaved[name]
            if stored == replaces:
                return text
            del self._unsaved[name]  # Another tab did manage to save, and that wins.
        return stored

    def read(self, name: str, parse: Callable[[Document], T]) -> T | None:
        """A document as `parse` reads it. One that it refuses is set aside."""
        text = self.text(name)
        if text is None or text == self._stranded.get(name):
            return None
        try:
            return parse(unversioned(parse_json(text)))
        except ValueError as error:
            self.set_aside(name, _NEWER if isinstance(error, NewerError) else _DAMAGED)
            return None

    def write(self, name: str, document: Document) -> None:
        """Save a document, and then whatever could not be saved before."""
        text = _as_json(versioned(document))
        waiting = [other for other in self._unsaved if other != name]
        if self._put(name, text):
            for other in waiting:
                if (pending := self.text(other)) and other in self._unsaved:
                    self._put(other, pending)

    def remove(self, name: str) -> None:
        """Forget a document that has been read."""
        self._unsaved.pop(name, None)
        if name not in self._stranded:
            with suppress(OSError):
                self._storage.remove(PREFIX + name)

    def set_aside(self, name: str, notice: str = _DAMAGED) -> None:
        """Move a document to where nothing overwrites it, and have the player told."""
        self.notice = notice
        self._stranded[name] = self._get(name) or ""
        with suppress(OSError):
            self._rescue(name)

    def _rescue(self, name: str) -> None:
        text = self._stranded[name]
        checksum = crc32(text.encode("utf-8", "replace"))
        self._storage.put(f"{PREFIX}{ASIDE}{name}:{checksum:08x}", text)
        self._storage.remove(PREFIX + name)
        del self._stranded[name]

    def _put(self, name: str, text: str) -> bool:
        self._writes += 1
        stamp = f"{self._tab:012x}-{self._writes:08x}"
        with suppress(OSError):
            self._storage.put(PREFIX + _STAMP, stamp)
            self._stamp = stamp
        try:
            if name in self._stranded:
                self._rescue(name)
            self._storage.put(PREFIX + name, text)
        except OSError:
            self._unsaved[name] = self._get(name), text
            return False
        self._unsaved.pop(name, None)
        return True

    def _get(self, name: str) -> str | None:
        try:
            return self._storage.get(PREFIX + name)
        except OSError:
            return None
