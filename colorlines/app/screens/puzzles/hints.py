"""A hint, given away in steps: the colour, the ball, the move."""

from colorlines.app.text import _, ngettext
from colorlines.app.ui.speech import colour_name
from colorlines.engine.board import Board
from colorlines.engine.grid import NAMES, Cell, cells_of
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
            count = found.undo
            back = ngettext("{count} move was taken back.", "{count} moves were taken back.", count)
            text = _("The colour to clear is {colour}.").format(colour=colour_name(found.colour))
            return f"{back.format(count=count)} {text}" if count else text, None
        if self.ringed != (source,):
            self.ringed = (source,)
            return _("Move the ball on {cell}.").format(cell=NAMES[source]), None
        return _("Move it to {cell}.").format(cell=NAMES[found.move.target]), found.move

    def warn_of_dead_end(self, found: Hint) -> str:
        """Keep a hint that needs moves taken back for the next press, and say so."""
        self.found = found
        return ngettext(
            "There is no solution from here. The next hint takes back {count} move.",
            "There is no solution from here. The next hint takes back {count} moves.",
            found.undo,
        ).format(count=found.undo)
