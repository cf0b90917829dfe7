"""Reading a link: from its text to the route that it stands for."""

import re

from colorlines.app.links import (
    BrokenLinkError,
    DailyLink,
    GameLink,
    GuessLink,
    LessonLink,
    Place,
    PuzzleLink,
    PuzzlesLink,
    RaceLink,
    ReplayLink,
    ScreenRoute,
    UnknownLinkError,
)
from colorlines.app.links.cleaning import as_sent
from colorlines.app.links.names import split_name
from colorlines.app.links.writing import checksum
from colorlines.app.storage.rows import Day, decode
from colorlines.app.text import N_
from colorlines.engine.board import Board
from colorlines.engine.dice import parse_seed
from colorlines.engine.errors import UnreadableError, quoted
from colorlines.engine.game import Game

# For each kind of link, the other fields that it may have.
_OPTIONS = {
    "position": {"next", "landing", "seed", "rules", "beat"},
    "seed": {"rules", "beat"},
    "race": set(),
    "game": {"review", "try", "from"},
    "daily": set(),
    "watch": set(),
    "mistakes": set(),
    "puzzle": {"goal", "moves"},
    "puzzles": set(),
    "lesson": set(),
    "guess": set(),
}
_BY_KEY: dict[str, type[PuzzlesLink | LessonLink | GuessLink]] = {
    "puzzles": PuzzlesLink,
    "lesson": LessonLink,
    "guess": GuessLink,
}


def route_of(entry: str) -> ScreenRoute:
    """The route that a link or a screen's entry stands for."""
    return Place.HOME if entry == Place.HOME.value else _parse_link(entry.removeprefix("#"))


def _parse_link(delivered: str) -> ScreenRoute:
    unsigned, sender = split_name(delivered)
    fragment = as_sent(unsigned)
    fields = fields_of(fragment)
    check = fields.pop("check", None)
    if check is not None and check != checksum(fields):
        raise BrokenLinkError
    kind = next((kind for kind in _OPTIONS if kind in fields), "")
    if not kind or not set(fields) <= {kind, *_OPTIONS[kind]}:
        raise UnknownLinkError
    if kind == "race":
        return RaceLink(fields[kind], sender)
    if kind == "game":
        trying, playing = (_parse_move_number(fields.get(name)) for name in ("try", "from"))
        return ReplayLink(fields[kind], trying, playing, story="review" in fields)
    if kind in ("watch", "mistakes"):
        return Place(f"#{kind}")
    if kind == "daily":
        return DailyLink(fields[kind] and _parse_day(fields[kind]))
    if kind == "puzzle":
        return PuzzleLink(fields[kind], fields.get("goal", ""), fields.get("moves", ""), fragment)
    if kind in _BY_KEY:
        return _BY_KEY[kind](fields[kind].lower())
    return _parse_game(fields, fragment)


def _parse_game(fields: dict[str, str], fragment: str) -> GameLink:
    seed, rules = parse_seed(fields.get("seed", 0)), fields.get("rules", "classic").lower()
    if "position" not in fields:
        game = Game.new(seed, rules)
    else:
        landing = fields.get("landing", "").replace("-", " ").split()
        board = Board.parse(fields["position"])
        game = Game.from_position(board, fields.get("next"), seed, rules, landing)
    return GameLink(game, _parse_score(fields.get("beat", "0")), fragment)


def fields_of(fragment: str) -> dict[str, str]:
    """The values in a cleaned link, by their names."""
    pairs = [part.partition("=") for part in fragment.split("&") if part]
    fields = {key.strip().lower(): value.strip() for key, _, value in pairs}
    if len(fields) < len(pairs):
        raise BrokenLinkError
    return fields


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
