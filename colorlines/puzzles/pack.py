"""The pack of puzzles. A board is parsed only when its puzzle is played."""

from typing import NamedTuple

from colorlines.engine.errors import N_, UnreadableError
from colorlines.puzzles.puzzle import Puzzle, puzzle_id

COLUMNS = ("goal", "moves", "rating", "band", "themes", "board", "solution")


class Entry(NamedTuple):
    """One row of the pack: a puzzle as text, with its difficulty, themes and a solution."""

    rating: int
    id: str
    goal: str
    moves: int
    themes: tuple[str, ...]
    rows: str
    solution: str

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle to play."""
        return Puzzle.parse(self.rows, self.goal, str(self.moves))


def read_pack(data: bytes) -> list[Entry]:
    """The entries of pack.tsv, easiest first."""
    try:
        header, *lines = data.decode().splitlines()
        entries = sorted(_entry(*line.split("\t")) for line in lines)
    except (TypeError, ValueError):
        header, entries = "", []
    if not entries or tuple(header.split("\t")) != COLUMNS or not data.endswith(b"\n"):
        raise UnreadableError(N_("The file of puzzles is damaged or cut short"))
    return entries


def _entry(
    goal: str, moves: str, rating: str, _band: str, themes: str, rows: str, solution: str
) -> Entry:
    key = puzzle_id(rows, goal, int(moves))
    return Entry(int(rating), key, goal, int(moves), tuple(themes.split()), rows, solution)
