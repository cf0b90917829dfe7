"""A puzzle from a link. It needs no pack, and counts for nothing."""

from colorlines.app.context import Context
from colorlines.app.jobs import Job
from colorlines.app.screens.puzzles.screen import PuzzleScreen
from colorlines.app.storage.puzzles import LINK, Go
from colorlines.app.text import _
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.solver import solve


class LinkedPuzzle(PuzzleScreen):
    """It can be played at once, while a job finds out whether it can be solved."""

    def __init__(self, context: Context, puzzle: Puzzle, *, new_visit: bool) -> None:
        super().__init__(context, LINK + puzzle.id)
        self._puzzle = puzzle
        self._checking: Job | None = self._check()
        self.start(new_visit=new_visit)

    def title(self) -> str:
        return _("Puzzle")

    def puzzle_of(self, _go: Go) -> Puzzle:
        return self._puzzle

    def advance(self) -> None:
        self.begin(self._puzzle)

    def clear_marks(self) -> None:
        """The check outlives a move."""
        super().clear_marks()
        self.job = self._checking

    def _check(self) -> Job:
        start = Attempt.of(self._puzzle)
        solution = yield from solve(start)
        self._checking = None
        if solution.verdict == "unsolvable":
            self.attempt = start
            self.halt(_("This puzzle cannot be solved."), self.onward()._replace(primary=True))
        elif solution.verdict == "undecided":
            self.context.say(_("This puzzle is too large to check. It may have no solution."))
