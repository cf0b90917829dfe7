"""The board after a move, and the unfinished lines on it. The coach's reasons are read from it.

Balls that are shown to land are put down first, so that no reason relies on a cell they will take.
None lands after a move that clears.
"""

from collections.abc import Iterator
from typing import NamedTuple

from colorlines.coach.geometry import WINDOW_MASKS
from colorlines.coach.position import Position
from colorlines.engine.board import Board
from colorlines.engine.grid import EVERYWHERE, Bitboard, bitboard_of, neighbours
from colorlines.engine.move import Move
from colorlines.engine.paths import regions


class Line(NamedTuple):
    """An unfinished line: five cells in a row with two or more balls, all of one colour."""

    cells: Bitboard
    balls: Bitboard
    colour: str
    finishers: Bitboard  # the other balls of its colour that can reach a gap
    cut_off: Bitboard  # the gaps that none of them can reach

    @property
    def size(self) -> int:
        """How many balls it has."""
        return self.balls.bit_count()

    @property
    def promise(self) -> tuple[int, bool]:
        """A sort key, which is higher the nearer the line is to being finished."""
        return self.size, not self.cut_off


class Outlook:
    """A description of the board after a move, or of the board as it is if no move is given."""

    def __init__(self, position: Position, move: Move | None = None) -> None:
        board = position.board.moved(move) if move else position.board
        self.cleared = board.lines() if move else 0
        board = board.without(self.cleared)
        shown = zip(position.landing, position.preview, strict=False)
        landing = {cell: colour for cell, colour in shown if not (board[cell] or self.cleared)}
        for cell, colour in landing.items():
            board = board.with_ball(cell, colour)
        self.coming = bitboard_of(landing)
        self.finished = board.lines()  # by the balls that land
        self.board: Board = board.without(self.finished)
        self._regions = regions(self.board.empty)
        self.largest_region = max(self._regions, key=int.bit_count, default=0)
        self.lines = sorted(self._lines(), key=lambda line: line.promise, reverse=True)
        # The same board as the player sees it, before any ball has landed.
        self.visible: Outlook = Outlook(position._replace(landing=()), move) if landing else self
        self.landing_cells = bitboard_of(position.landing)

    @property
    def stuck(self) -> Bitboard:
        """The balls that can't move."""
        return EVERYWHERE & ~self.board.empty & ~neighbours(self.board.empty)

    @property
    def room_for_lines(self) -> int:
        """How many rows of five cells hold one colour or none."""
        free = [own | self.board.empty for own in self.board.balls.values()]
        return sum(any(not cells & ~usable for usable in free) for cells in WINDOW_MASKS)

    def holding(self, balls: Bitboard) -> list[Line]:
        """The lines that have all of these balls."""
        return [line for line in self.lines if line.balls & balls == balls]

    def _lines(self) -> Iterator[Line]:
        empty = self.board.empty
        borders = [(region, neighbours(region)) for region in self._regions]
        for colour, own in self.board.balls.items():
            for cells in WINDOW_MASKS:
                if cells & ~(own | empty) or (cells & own).bit_count() < 2:
                    continue
                finishers, cut_off = 0, cells & empty
                for region, border in borders:
                    if region & cells and (spare := border & own & ~cells):
                        finishers |= spare
                        cut_off &= ~region
                yield Line(cells, cells & own, colour, finishers, cut_off)
