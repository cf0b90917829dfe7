"""What a player sees, which is all that the coach is given."""

from collections.abc import Iterable
from typing import NamedTuple

from colorlines.engine.board import Board
from colorlines.engine.errors import N_, UnreadableError, quoted
from colorlines.engine.grid import Cell
from colorlines.engine.rules import parse_preview, rules_named

Landing = Iterable[str | Cell] | None


class Position(NamedTuple):
    """A board with the player to move."""

    board: Board
    preview: str
    colours: str  # those that later previews are drawn from
    landing: tuple[Cell, ...] = ()  # where the first balls of the preview will land, if shown


def read_position(board: Board, preview: Iterable[str], rules: str, landing: Landing) -> Position:
    """Check a caller's arguments, and put them in one form."""
    if not isinstance(board, Board):
        raise UnreadableError(N_("{text} is not a Board"), text=quoted(board))
    if not isinstance(preview, Iterable):
        preview = str(preview)
    cells = () if landing is None else board.landing_cells(landing)
    return Position(board, parse_preview(map(str, preview)), rules_named(rules).colours, cells)
