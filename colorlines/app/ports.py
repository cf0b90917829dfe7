"""All that the application asks of a browser. Tests pass in a dictionary and a fake."""

from typing import Protocol


class Storage(Protocol):
    """Text under keys. Any call may raise OSError."""

    def get(self, key: str) -> str | None:
        """The text under `key`, if there is any."""

    def put(self, key: str, text: str) -> None:
        """Store `text` under `key`."""

    def remove(self, key: str) -> None:
        """Forget `key`."""

    def keys(self) -> list[str]:
        """Every key, ours or not."""


class Device(Protocol):
    """The clock, the address bar and the rest of the outside world."""

    def now(self) -> float:
        """Seconds since 1970."""

    def today(self) -> str:
        """The local date, as 2026-12-25."""

    def random_number(self) -> int:
        """48 unpredictable bits."""

    def format_date(self, day: str, style: str) -> str:
        """A date in the page's language. The styles are date, short, month and weekday."""

    def apply_settings(self, settings: dict[str, object]) -> str:
        """Show the theme and its like. Returns the language that the page now has."""

    def catalogue(self, language: str) -> bytes | None:
        """A language's compiled messages; None for English."""

    def weights(self) -> bytes | None:
        """The coach's weights; None while they are on their way. Raises OSError."""

    def address(self) -> str:
        """The page's address, without a fragment."""

    def was_reloaded(self) -> bool:
        """Whether the page came from a reload or the history, not from a fresh link."""

    def set_fragment(self, fragment: str, *, replace: bool) -> None:
        """Show a link in the address bar, without opening it."""

    def share(self, text: str) -> None:
        """Offer text to the share sheet or the clipboard. May answer `copied` or `not_shared`."""

    def download(self, name: str, text: str) -> None:
        """Hand the player a file."""

    def choose_file(self) -> None:
        """Ask the player for a file; answers through `App.import_file`."""

    def keep_storage(self) -> None:
        """Ask the browser not to evict what is stored."""

    def install_way(self) -> str:
        """How the game can be installed: "prompt", "hint" or ""."""

    def install(self) -> None:
        """Show the browser's own prompt to install."""
