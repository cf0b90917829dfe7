"""Imagined drops, for looking ahead.

They have nothing to do with the game's dice. Every move is tried against the same drops, and the
drops use all the empty cells evenly, so that a few of them compare moves fairly.
"""

from collections.abc import Iterator
from typing import NamedTuple

from colorlines.coach.position import Position
from colorlines.engine.board import Board
from colorlines.engine.grid import Cell, cells_of
from colorlines.engine.move import Move
from colorlines.engine.rules import DROP


class ImaginedDrop(NamedTuple):
    """One possible drop: cells for the balls whose landing is not shown, and the next preview."""

    cells: tuple[Cell, ...]
    preview: str


def imagined_drops(position: Position) -> Iterator[ImaginedDrop]:
    """An endless series of drops. The same position always gives the same series."""
    numbers = _numbers()
    cells = [cell for cell in cells_of(position.board.empty) if cell not in position.landing]
    colours = position.colours
    while True:
        cells.sort(key=lambda _: next(numbers))
        for start in range(0, max(len(cells) - DROP + 1, 1), DROP):
            preview = "".join([colours[next(numbers) % len(colours)] for _ in range(DROP)])
            yield ImaginedDrop(tuple(cells[start : start + DROP]), preview)


def after_drop(position: Position, move: Move, moved: Board, drop: ImaginedDrop) -> Board:
    """Land the preview on the board that a move left, and remove the lines that it makes."""
    # The cell that the move emptied stands in for the one that it filled.
    spare = [move.source if cell == move.target else cell for cell in drop.cells]
    cells = list(position.landing)
    if move.target in cells:
        cells[cells.index(move.target)] = spare.pop(0) if spare else move.source
    for cell, colour in zip(cells + spare, position.preview, strict=False):
        moved = moved.with_ball(cell, colour)
    return moved.without(moved.lines())


def _numbers() -> Iterator[int]:
    """Park and Miller's generator, always from the same start."""
    state = 1
    while True:
        state = state * 48_271 % 2_147_483_647
        yield state
