"""A finished puzzle, and the way to tell whether two puzzles are the same."""

from typing import NamedTuple

from colorlines.engine.board import EMPTY
from colorlines.engine.move import Move
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.themes import THEMES, band_of


class GradedPuzzle(NamedTuple):
    """A puzzle with its solution, its rating and its themes: one row of the pack."""

    puzzle: Puzzle
    solution: tuple[Move, ...]
    rating: int
    themes: frozenset[str]

    def row(self) -> tuple[object, ...]:
        """The values, in the order of the pack's columns."""
        puzzle, band = self.puzzle, band_of(self.rating) + 1
        themes = " ".join(theme for theme in THEMES if theme in self.themes)
        solution = " ".join(map(str, self.solution))
        return puzzle.goal, puzzle.moves, self.rating, band, themes, puzzle.rows, solution


def canonical_form(puzzle: Puzzle) -> str:
    """A text that is equal for boards that differ only by rotation, mirroring or recolouring."""
    rows = puzzle.rows.split("/")
    images = []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        images += ["".join(rows), "".join(reversed(rows))]
    return min(map(_recoloured, images))


def _recoloured(cells: str) -> str:
    colours = "".join(dict.fromkeys(cells.replace(EMPTY, "")))
    return cells.translate(str.maketrans(colours, "1234567"[: len(colours)]))
