"""Documents in localStorage, kept safe from damage, full storage, other tabs and later releases."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from colorlines.app.ports import Device, Storage
from colorlines.app.storage import rows
from colorlines.app.storage.rows import Document, key_of, to_json

PREFIX = "colorlines."
ASIDE = "aside:"
CLOCK = "clock"
T = TypeVar("T")
_Action = Callable[[], None]


class _Write(NamedTuple):
    """A change to one key that is waiting for room. A text of None removes the key."""

    key: str
    text: str | None
    replaces: str | None  # the text that was there when the change was made
    merge_again: _Action | None  # what to do instead if another tab writes first


class Store:
    """The reader and writer of documents, and the clock that stamps changes.

    A change that can't be written waits in memory, and is read from there. Changes reach storage
    in the order in which they were made, so a game is never removed before its result is safe.
    """

    def __init__(self, storage: Storage, device: Device) -> None:
        self.found_damage = False  # whether something was set aside since the player was told
        self.outdated = False  # whether a later release has written here; then nothing is written
        self.gained_records = False  # whether this visit has stored something worth keeping
        self.writes = 0  # counts changes, so that an import can tell whether it made any
        self._storage, self._now, self._tab = storage, device.now, device.random_number()
        self._waiting: list[_Write] = []
        self._highest_stamp = 0
        self._clock_text: str | None = None
        self.changed_elsewhere()

    @property
    def failing(self) -> bool:
        """Whether a change is waiting to be written."""
        return bool(self._waiting)

    def new_stamp(self) -> int:
        """The time in seconds, or more if need be: it is higher than every stamp seen so far."""
        self.observe(max(int(self._now()), self._highest_stamp + 1))
        return self._highest_stamp

    def observe(self, stamp: int) -> None:
        """Make every later stamp higher than this one, short of what could not be stored."""
        self._highest_stamp = max(self._highest_stamp, min(stamp, rows.LARGEST_NUMBER // 2))

    def changed_elsewhere(self) -> bool:
        """Whether another tab has written since this was last asked. It costs one short read."""
        seen, self._clock_text = self._clock_text, self._get(PREFIX + CLOCK)
        if seen != self._clock_text:
            with suppress(ValueError):  # The next write mends a damaged clock.
                self.observe(rows.decode(int, self._parse(self._clock_text or "").get("stamp")))
        return seen != self._clock_text

    def keys(self, prefix: str) -> list[str]:
        """The localStorage keys that begin so."""
        keys: dict[str, object] = {}
        with suppress(OSError):
            keys = dict.fromkeys(self._storage.keys(), True)
        keys |= {write.key: write.text is not None for write in self._waiting}
        return sorted(key for key, exists in keys.items() if exists and key.startswith(prefix))

    def names(self, prefix: str) -> list[str]:
        """The names of the documents that begin so."""
        return [key.removeprefix(PREFIX) for key in self.keys(PREFIX + prefix)]

    def text(self, key: str) -> str | None:
        """The text under a localStorage key, or the text that is waiting to be there."""
        write = next((write for write in reversed(self._waiting) if write.key == key), None)
        return write.text if write else self._get(key)

    def read(self, name: str, parse: Callable[[Document], T]) -> T | None:
        """A document as `parse` reads it. If that raises ValueError, the document is set aside."""
        if (text := self.text(PREFIX + name)) is None:
            return None
        try:
            return parse(self._parse(text))
        except ValueError:
            if not self.outdated:
                self.set_aside(PREFIX + name)
                self.remove(name)
            return None

    def write(
        self, name: str, document: Document, merge_again: _Action, *, at_once: bool = False
    ) -> None:
        """Store a document. One that has shrunk can go `at_once`, ahead of those that wait."""
        key, text = PREFIX + name, to_json(document)
        if at_once and self.text(key) == self._get(key) and self._try_to_store(key, text):
            self.retry()
        else:
            self.put(key, text, merge_again)

    def remove(self, name: str) -> None:
        """Remove a document."""
        self.put(PREFIX + name, None)

    def set_aside(self, key: str) -> None:
        """Copy a damaged text to where nothing overwrites it, and have the player told."""
        self.found_damage, text = True, self.text(key) or ""
        self.put(f"{PREFIX}{ASIDE}{key}:{key_of(text)}", text)

    def put(self, key: str, text: str | None, merge_again: _Action | None = None) -> None:
        """Change a localStorage key, after all the changes that are waiting."""
        self.writes += 1
        self.retry()
        if self._waiting and self._waiting[-1].key == key:
            self._waiting[-1] = self._waiting[-1]._replace(text=text, merge_again=merge_again)
            self.retry()
        elif self._waiting or not self._try_to_store(key, text):
            self._waiting.append(_Write(key, text, self.text(key), merge_again))

    def retry(self) -> None:
        """Write as many of the waiting changes as there is now room for."""
        while self._waiting:
            first, *later = self._waiting
            if self._get(first.key) == first.replaces:
                if not self._try_to_store(first.key, first.text):
                    return
                self._waiting = later
            else:  # Another tab wrote this key first, so merge with its text, keeping our order.
                self._waiting = []
                if first.merge_again:
                    first.merge_again()
                self._waiting += later

    def _parse(self, text: str) -> Document:
        try:
            return rows.contents_of(rows.parse_json(text))
        except rows.NewerVersionError:
            self.outdated = True
            raise

    def _try_to_store(self, key: str, text: str | None) -> bool:
        if self.outdated:
            return False
        # The clock's text differs after every write, which is how other tabs notice one.
        change = f"{self._tab:012x}{key_of(f'{self._clock_text}')}"
        clock = to_json({"stamp": self._highest_stamp, "change": change})
        with suppress(OSError):
            self._storage.put(PREFIX + CLOCK, clock)
            self._clock_text = clock
        try:
            self._storage.remove(key) if text is None else self._storage.put(key, text)
        except OSError:
            return False
        return True

    def _get(self, key: str) -> str | None:
        try:
            return self._storage.get(key)
        except OSError:
            return None
