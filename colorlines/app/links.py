"""Routes, which name a screen or a sheet, and the links that spell them. See docs/formats.md."""

import re
from binascii import crc32
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from colorlines.app.storage.rows import Day, decode
from colorlines.app.text import N_
from colorlines.engine.board import Board
from colorlines.engine.dice import parse_seed
from colorlines.engine.errors import RefusalError, UnreadableError, quoted
from colorlines.engine.game import Game
from colorlines.engine.grid import NAMES, SIZE, Cell

_OPTIONS = {
    "position": {"next", "landing", "seed", "rules", "beat"},
    "seed": {"rules", "beat"},
    "game": {"review", "try", "from"},
    "daily": set(),
    "watch": set(),
    "mistakes": set(),
    "puzzle": {"goal", "moves"},
    "puzzles": set(),
    "lesson": set(),
    "guess": set(),
}
# What ends a sentence, a quotation or a chat's emphasis, in the game's languages.
_PUNCTUATION = ".,;:!?)]>'\" *_~`“”«»\u2019\u3001\u3002\u300d\uff01\uff09\uff0c\uff1f"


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
    Place | GameLink | ReplayLink | DailyLink | PuzzleLink | PuzzlesLink | LessonLink | GuessLink
)
Route = ScreenRoute | SheetName
UNNAMED_SHEET = "sheet"  # the history's entry for a sheet that has no route


def entry_of(route: ScreenRoute) -> str:
    """A screen's entry in the history, which is also what the address bar shows."""
    return route.value if isinstance(route, Place) else f"#{route.fragment}"


def route_of(entry: str) -> ScreenRoute:
    """The route that a link or a screen's entry stands for."""
    return Place.HOME if entry == Place.HOME.value else _parse_link(entry.removeprefix("#"))


def screen_index(entries: Sequence[str]) -> int:
    """The place in a history of the last screen's entry. Only sheets come after it."""
    sheets = {UNNAMED_SHEET, *(name.value for name in SheetName)}
    return max(index for index, entry in enumerate(entries) if entry not in sheets)


def _parse_link(fragment: str) -> ScreenRoute:
    fields = _fields(fragment)
    check = fields.pop("check", None)
    if check is not None and check != _checksum(fields):
        raise BrokenLinkError
    kind = next((kind for kind in _OPTIONS if kind in fields), "")
    if not kind or not set(fields) <= {kind, *_OPTIONS[kind]}:
        raise UnknownLinkError
    if kind == "game":
        trying, playing = (_parse_move_number(fields.get(name)) for name in ("try", "from"))
        return ReplayLink(fields[kind], trying, playing, story="review" in fields)
    if kind in ("watch", "mistakes"):
        return Place(f"#{kind}")
    if kind == "daily":
        return DailyLink(fields[kind] and _parse_day(fields[kind]))
    if kind == "puzzle":
        return PuzzleLink(fields[kind], fields.get("goal", ""), fields.get("moves", ""), fragment)
    if named := {"puzzles": PuzzlesLink, "lesson": LessonLink, "guess": GuessLink}.get(kind):
        return named(fields[kind].lower())
    seed, rules = parse_seed(fields.get("seed", 0)), fields.get("rules", "classic").lower()
    if kind == "seed":
        game = Game.new(seed, rules)
    else:
        landing = fields.get("landing", "").replace("-", " ").split()
        board = Board.parse(fields[kind])
        game = Game.from_position(board, fields.get("next"), seed, rules, landing)
    return GameLink(game, _parse_score(fields.get("beat", "0")), fragment)


def challenge_link(game: Game) -> str:
    """The same deal, with this game's score to beat."""
    deal = game.deal
    fields = _position_fields(deal.board, deal.preview, deal.landing) if deal.board else {}
    fields["seed"] = str(deal.seed)
    return _checked(fields | _rules_field(game) | ({"beat": str(game.score)} if game.score else {}))


def position_link(game: Game) -> str:
    """The board and preview as they stand. The drops to come are not given away."""
    state = game.state
    return _checked(
        _position_fields(state.board, state.preview, state.landing) | _rules_field(game)
    )


def replay_link(game: Game) -> str:
    """The whole game. A record has a checksum of its own."""
    return ReplayLink(game.encode()).fragment


def _fields(fragment: str) -> dict[str, str]:
    # Twice, because a link that is passed on through two apps can be encoded by both.
    text = _percent_decoded(_percent_decoded(fragment)).replace("&amp;", "&").replace("+", " ")
    text = text.replace("…", "...")  # Autocorrect joins a board's empty cells.
    pairs = [part.partition("=") for part in _unpunctuated(text).split("&") if part]
    fields = {key.strip().lower(): value.strip() for key, _, value in pairs}
    if len(fields) < len(pairs):
        raise BrokenLinkError
    return fields


def _percent_decoded(text: str) -> str:
    def decoded(run: re.Match[str]) -> str:
        return bytes.fromhex(run[0].replace("%", "")).decode("utf-8", "replace")

    return re.sub(r"(?:%[0-9A-Fa-f]{2})+", decoded, text)


def _unpunctuated(text: str) -> str:
    """Drop the end of the sentence that a link stood in, but not a last row's empty cells."""
    last_field = text.rpartition("&")[2]
    if not last_field.lower().startswith(("position=", "puzzle=")):
        return text.rstrip(_PUNCTUATION + "/")
    rows = text.rstrip(_PUNCTUATION)
    # Dots and spaces may belong to the board; the first other mark ends it.
    text = rows + re.split(r"[^. ]", text[len(rows) :], maxsplit=1)[0].rstrip()
    last_row = "".join(re.split(r"[=/\r\n]", text)[-1].split())
    if len(last_row) == SIZE + 3:
        return text.removesuffix("...")
    return text.removesuffix(".") if len(last_row) in (1, SIZE + 1) else text


def _parse_day(text: str) -> str:
    try:
        return decode(Day, text)
    except ValueError as error:
        wording = N_("{text} is not a date such as 2026-12-25")
        raise UnreadableError(wording, text=quoted(text)) from error


def _parse_score(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise UnreadableError(N_("{text} is not a score to beat"), text=quoted(text))
    return int(text)


def _parse_move_number(text: str | None) -> int | None:
    if text is None:
        return None
    if not re.fullmatch(r"[1-9][0-9]{0,5}", text):
        raise BrokenLinkError
    return int(text) - 1


def _position_fields(board: Board, preview: str, landing: tuple[Cell, ...]) -> dict[str, str]:
    fields = {
        "position": "/".join(str(board).split()),
        "next": preview,
        "landing": "-".join(NAMES[cell] for cell in landing),
    }
    return {key: value for key, value in fields.items() if value}


def _rules_field(game: Game) -> dict[str, str]:
    return {} if game.rules == "classic" else {"rules": game.rules}


def _checked(fields: dict[str, str]) -> str:
    """The check comes second, so that it outlives the loss of the link's end."""
    first, *rest = (f"{key}={value}" for key, value in fields.items())
    return "&".join([first, f"check={_checksum(fields)}", *rest])


def _checksum(fields: dict[str, str]) -> str:
    text = "&".join(f"{key}={value}" for key, value in sorted(fields.items()))
    return f"{crc32(text.encode('utf-8', 'replace')) & 0xFFFF:04x}"
