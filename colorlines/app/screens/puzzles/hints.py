"""A hint, given away in steps: the colour, the ball, the move."""

from colorlines.app.screens.puzzles import wording
from colorlines.engine.board import Board
from colorlines.engine.grid import Cell, cells_of
from colorlines.engine.move import Move
from colorlines.puzzles.solver import Hint


class Hints:
    """The record of how much the hints have given away. It tells a line's colour only once."""

    def __init__(self) -> None:
        self.found: Hint | None = None  # for the position on the board
        self.ringed: tuple[Cell, ...] = ()
        self._colour = ""

    def forget_position(self) -> None:
        """Drop the hint that was found, because the board has changed."""
        self.found, self.ringed = None, ()

    def forget_colour(self) -> None:
        """Start again from the colour, because the next line to clear may be a different one."""
        self._colour = ""

    def reveal(self, found: Hint, board: Board) -> tuple[str, Move | None]:
        """The next step in words, and at the last step the move. Take back `found.undo` first."""
        self.found, source = found._replace(undo=0), found.move.source
        if self._colour != found.colour:
            self._colour = found.colour
            self.ringed = tuple(cells_of(board.balls[found.colour]))
            return wording.colour_hint(found.colour, found.undo), None
        if self.ringed != (source,):
            self.ringed = (source,)
            return wording.ball_hint(source), None
        return wording.move_hint(found.move), found.move
