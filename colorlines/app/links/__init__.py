"""Routes: the values that name a screen or a sheet.

A link is a screen's route as text. `reading.py` reads links, and `writing.py` makes those that are
shared. See docs/formats.md.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from colorlines.app.links.names import name_field
from colorlines.app.text import N_
from colorlines.engine.errors import RefusalError
from colorlines.engine.game import Game


class BrokenLinkError(RefusalError):
    """The error for a link that fails its checksum, or has an impossible field."""

    def __init__(self) -> None:
        super().__init__(N_("The link is cut short or altered"))


class UnknownLinkError(RefusalError):
    """The error for a link of a kind that this release does not have."""

    def __init__(self) -> None:
        super().__init__(N_("The link is cut short, altered or from a newer release"))


class Place(Enum):
    """A route to a screen that needs only a name."""

    HOME = "#"
    WATCH = "#watch"
    MISTAKES = "#mistakes"


class SheetName(Enum):
    """A route to a sheet. It has an entry in the history, but no link."""

    MENU = "menu"
    RULES = "rules"
    FAME = "fame"
    RECENT = "recent"
    STATISTICS = "statistics"
    CALENDAR = "calendar"
    SHARE = "share"
    SETTINGS = "settings"
    KEYS = "keys"
    PUZZLES = "puzzles"
    LESSONS = "lessons"


class GameLink(NamedTuple):
    """A route to a game to play, from a seed or a position."""

    game: Game
    beat: int
    fragment: str


class RaceLink(NamedTuple):
    """A route to a race against a friend's recorded game."""

    record: str
    name: str = ""  # the friend's

    @property
    def fragment(self) -> str:
        return f"race={self.record}{name_field(self.name)}"


class ReplayLink(NamedTuple):
    """A route to the replay or review of a recorded game."""

    record: str
    trying: int | None = None  # the move to try again, by how many came before it
    playing: int | None = None  # the same for a move from which to play on
    story: bool = False  # whether to show the turning point, and not the last position

    @property
    def fragment(self) -> str:
        moves = {"try": self.trying, "from": self.playing}
        options = [f"{name}={index + 1}" for name, index in moves.items() if index is not None]
        return "&".join([f"game={self.record}", *options, *["review"] * self.story])


class DailyLink(NamedTuple):
    """A route to a daily game; today's if there is no date."""

    day: str = ""

    @property
    def fragment(self) -> str:
        return f"daily={self.day}" if self.day else "daily"


class PuzzleLink(NamedTuple):
    """A route to a puzzle that the link spells out. Only the puzzle screen parses the fields."""

    board: str
    goal: str
    moves: str
    fragment: str


class PuzzlesLink(NamedTuple):
    """A route to puzzles from the pack: "streak", "daily", those of a theme, or else any."""

    kind: str = ""

    @property
    def fragment(self) -> str:
        return f"puzzles={self.kind}" if self.kind else "puzzles"


class LessonLink(NamedTuple):
    """A route to a lesson, by its key."""

    key: str

    @property
    def fragment(self) -> str:
        return f"lesson={self.key}"


class GuessLink(NamedTuple):
    """A route to Guess the move: positions that practise one habit, by its key, or else any."""

    habit: str = ""

    @property
    def fragment(self) -> str:
        return f"guess={self.habit}" if self.habit else "guess"


ScreenRoute = (
    Place
    | GameLink
    | RaceLink
    | ReplayLink
    | DailyLink
    | PuzzleLink
    | PuzzlesLink
    | LessonLink
    | GuessLink
)
Route = ScreenRoute | SheetName
UNNAMED_SHEET = "sheet"  # the history's entry for a sheet that has no route


def entry_of(route: ScreenRoute) -> str:
    """A screen's entry in the history, which is also what the address bar shows."""
    return route.value if isinstance(route, Place) else f"#{route.fragment}"


def screen_index(entries: Sequence[str]) -> int:
    """The place in a history of the last screen's entry. Only sheets come after it."""
    sheets = {UNNAMED_SHEET, *(name.value for name in SheetName)}
    return max(index for index, entry in enumerate(entries) if entry not in sheets)
