"""What one tab remembers through a reload, and shares with no other."""

from contextlib import suppress

from colorlines.app.ports import Storage

_PREFIX = "colorlines:"  # static/js/stored.js reads "rules"


class TabMemory:
    """A few short texts, kept in sessionStorage. If that is blocked, they last until the reload."""

    def __init__(self, session: Storage) -> None:
        self._session = session
        self._known: dict[str, str] = {}

    def get(self, key: str) -> str:
        """The text under a key, or an empty one."""
        if key not in self._known:
            with suppress(OSError):
                self._known[key] = self._session.get(_PREFIX + key) or ""
        return self._known.get(key, "")

    def put(self, key: str, text: str) -> None:
        """Remember a text under a key."""
        self._known[key] = text
        with suppress(OSError):
            self._session.put(_PREFIX + key, text)
