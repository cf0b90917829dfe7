"""What happens in a turn, in the order in which it happens."""

from typing import NamedTuple

from colorlines.engine.grid import Cell

Ball = tuple[Cell, str]


class Moved(NamedTuple):
    """The player's ball travelled this route."""

    colour: str
    route: tuple[Cell, ...]


class Cleared(NamedTuple):
    """One check removed these balls."""

    balls: tuple[Ball, ...]
    points: int


class Landed(NamedTuple):
    """The preview came down."""

    balls: tuple[Ball, ...]
    forecast: tuple[Cell, ...]  # where each was shown beforehand, if the rules show that


Event = Moved | Cleared | Landed
