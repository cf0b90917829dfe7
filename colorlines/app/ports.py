"""All that the application asks of a browser. Tests pass in a dictionary and a fake."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

DateStyle = Literal["date", "short", "month", "weekday"]


class Picture(NamedTuple):
    """A picture to share: the board, under two lines of text."""

    caption: str
    headline: str
    cells: str


class Storage(Protocol):
    """A store of text under keys, such as localStorage. Any call may raise OSError."""

    def get(self, key: str) -> str | None:
        """The text under `key`, if there is any."""

    def put(self, key: str, text: str) -> None:
        """Store `text` under `key`."""

    def remove(self, key: str) -> None:
        """Forget `key`."""

    def keys(self) -> list[str]:
        """Every key, ours or not."""


class Device(Protocol):
    """The outside world: the clock, the share sheet, files and the rest."""

    def now(self) -> float:
        """Seconds since 1970."""

    def today(self) -> str:
        """The local date, as 2026-12-25."""

    def random_number(self) -> int:
        """48 unpredictable bits."""

    def format_date(self, day: str, style: DateStyle) -> str:
        """A date in the page's language."""

    def apply_settings(self, settings: dict[str, object]) -> str:
        """Show the theme and its like. Returns the language that the page now has."""

    def catalogue(self, language: str) -> bytes | None:
        """A language's compiled messages; None for English."""

    def asset(self, name: str) -> bytes | None:
        """A file that the start does not need; None while it is on its way.

        The bytes have passed their checksum: a damaged copy is dropped and fetched anew. If that
        fails too, or nothing arrives for 20 s, it raises OSError, and the next call tries again.
        """

    def painted_seed(self) -> int | None:
        """The seed of the opening that the first paint drew, if any. It is given once."""

    def address(self) -> str:
        """Where shared links lead: the site's public address, or else the page's own."""

    def share(
        self,
        text: str,
        *,
        picture: Picture | None,
        copied: Callable[[], None],
        refused: Callable[[], None],
    ) -> None:
        """Offer text to the share sheet, else the clipboard. Without a sheet, it calls back.

        The picture goes along where the sheet takes one.
        """

    def download(self, name: str, text: str) -> None:
        """Hand the player a file."""

    def choose_file(self, receive: Callable[[bytes], None]) -> None:
        """Ask the player for a file."""

    def keep_storage(self) -> None:
        """Ask the browser not to evict what is stored."""

    def erases_unused_storage(self) -> bool:
        """Whether this is a tab of Safari, which erases a site's storage after a week away."""

    def install_way(self) -> Literal["prompt", "hint", ""]:
        """How the game can be installed: by the browser's prompt, by hand, or not at all."""

    def install(self) -> None:
        """Show the browser's own prompt to install."""
