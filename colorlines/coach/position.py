"""What a player sees, which is all that the coach is given."""

from collections.abc import Iterable
from typing import NamedTuple

from colorlines.engine.board import Board, read_board
from colorlines.engine.errors import UnreadableError
from colorlines.engine.grid import Cell
from colorlines.engine.rules import parse_preview, rules_named

Landing = Iterable[str | Cell] | None


class Position(NamedTuple):
    """What the player sees before a move: the board, the preview and any landing cells."""

    board: Board
    preview: str
    colours: str  # those that later previews are drawn from
    landing: tuple[Cell, ...] = ()  # where the first balls of the preview will land, if shown


def read_position(
    board: Board | str, preview: Iterable[str], rules: str, landing: Landing
) -> Position:
    """The position that a caller's arguments describe. Raises UnreadableError if they are bad."""
    board, rule_set = read_board(board), rules_named(rules)
    if not rule_set.of_lines:
        raise UnreadableError("The coach plays only games of lines, not {name}", name=rules)
    cells = () if landing is None else board.landing_cells(landing)
    return Position(board, parse_preview(preview), rule_set.colours, cells)
