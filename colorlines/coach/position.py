"""What a player sees, which is all that the coach is given."""

from collections.abc import Iterable
from typing import NamedTuple

from colorlines.engine.board import Board
from colorlines.engine.errors import N_, UnreadableError, quoted
from colorlines.engine.grid import BIT, CELLS, NAMES, Cell, parse_cell
from colorlines.engine.rules import DROP, parse_preview, rules_named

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
    cells = () if landing is None else _landing_cells(board, landing)
    return Position(board, parse_preview(map(str, preview)), rules_named(rules).colours, cells)


def _landing_cells(board: Board, landing: Iterable[str | Cell]) -> tuple[Cell, ...]:
    if isinstance(landing, str) or not isinstance(landing, Iterable):
        raise UnreadableError(N_("{text} is not a list of cells"), text=quoted(landing))
    cells = tuple(
        cell if isinstance(cell, int) and cell in CELLS else parse_cell(str(cell))
        for cell in landing
    )
    if len(cells) > DROP or len(set(cells)) < len(cells):
        raise UnreadableError(N_("The next balls land on at most three different cells"))
    for cell in cells:
        if not BIT[cell] & board.empty:
            raise UnreadableError(N_("{cell} is occupied"), cell=NAMES[cell])
    return cells
