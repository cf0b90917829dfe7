"""What the page searches: a board, a ball and a destination. It can be edited, and be a link."""

from __future__ import annotations

from typing import NamedTuple

from colorlines.app.links import UnknownLinkError
from colorlines.app.links.cleaning import as_sent
from colorlines.app.links.reading import fields_of
from colorlines.app.text import N_
from colorlines.engine.board import EMPTY_BOARD, Board
from colorlines.engine.errors import UnreadableError
from colorlines.engine.grid import BIT, CELL_NAMED, NAMES, parse_cell
from colorlines.pathfinder.algorithms import balls


class Problem(NamedTuple):
    """A board, with the cell of the ball that moves and the empty cell that it is to reach."""

    board: Board
    start: str
    goal: str

    @property
    def fragment(self) -> str:
        """The part of this problem's link that follows the `#`."""
        rows = "/".join(str(self.board).split())
        return f"position={rows}&from={self.start}&to={self.goal}"

    def toggled(self, cell: str, colour: str) -> Problem:
        """The problem with the ball on `cell` removed, or with one of `colour` put there."""
        board, number = self.board, CELL_NAMED[cell]
        edited = board.without(BIT[number]) if board[cell] else board.with_ball(number, colour)
        return _fitted(edited, self.start, self.goal)

    def cleared(self) -> Problem:
        """The problem with no ball but the one that moves."""
        start = CELL_NAMED[self.start]
        return self._replace(board=EMPTY_BOARD.with_ball(start, self.board.cells[start]))


# It is open, so that the waves are diamonds. A short wall bends them, and i9 is out of reach. The
# best move improves twice as Smart Move goes through the balls.
OPEN_BOARD = Problem(
    Board.parse("""
        .......Y.
        .P......B
        ......P..
        ......P..
        ...R..C..
        ......O..
        .G.......
        .........
        ..GGGG...
    """),
    start="d5",
    goal="h5",
)


def problem_of(fragment: str) -> Problem:
    """Read a link. That of a position in the game will do, since `from` and `to` are optional."""
    fields = fields_of(as_sent(fragment))
    if not fields:
        return OPEN_BOARD
    if "position" not in fields:
        raise UnknownLinkError
    board = Board.parse(fields["position"])
    start, goal = (
        NAMES[parse_cell(fields[end])] if end in fields else "" for end in ("from", "to")
    )
    if start and not board[start]:
        raise UnreadableError(N_("There is no ball on {cell}"), cell=start)
    if goal and board[goal]:
        raise UnreadableError(N_("{cell} is occupied"), cell=goal)
    return _fitted(board, start, goal)


def _fitted(board: Board, start: str, goal: str) -> Problem:
    """A problem on this board. The first ball and the last empty cell replace unfit ends."""
    occupied, empty = balls(board), [name for name in NAMES if not board[name]]
    if not occupied or not empty:
        raise UnreadableError(N_("The board needs a ball and an empty cell"))
    return Problem(
        board, start if start in occupied else occupied[0], goal if goal in empty else empty[-1]
    )
