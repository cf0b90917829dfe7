"""What the puzzle screen asks of a source of puzzles, and the simplest source: a link."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from colorlines.app.context import Context
from colorlines.app.jobs import Job
from colorlines.app.links import PuzzlesLink
from colorlines.app.screens.puzzles import wording
from colorlines.app.screens.puzzles.panel import Control, goal_card
from colorlines.app.screens.puzzles.progress import Progress, PuzzleState, link_slot
from colorlines.app.text import _
from colorlines.app.ui.markup import Node
from colorlines.app.widgets.sharing import share
from colorlines.engine.board import EMPTY_BOARD
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.puzzle import Puzzle

NO_PUZZLE = PuzzleState(Attempt.of(Puzzle(EMPTY_BOARD, "line", 0)))  # before the first one shows


class PuzzleSource(ABC):
    """A way to play puzzles. It chooses them, records the results and labels the screen."""

    known_solvable = True

    def __init__(self, context: Context, slot: str) -> None:
        self.context, self.slot, self.progress = context, slot, Progress(context)

    @abstractmethod
    def title(self, state: PuzzleState) -> str:
        """The screen's title."""

    @abstractmethod
    def find(self, puzzle_id: str, step: int) -> Puzzle | None:
        """A puzzle that was saved, if the source still has it."""

    @abstractmethod
    def next(self, after: PuzzleState) -> PuzzleState | None:
        """The puzzle to play next, or None if there are no more. It stores nothing."""

    def download(self) -> Job | None:
        """A job to finish before the first puzzle. It may raise OSError or UnreadableError."""
        return None

    def should_resume(self, saved: PuzzleState, *, new_visit: bool) -> bool:
        """Whether to open on the saved puzzle, and not the next. A reload is no new visit."""
        return not (new_visit and saved.attempt.solved)

    def outdated(self, state: PuzzleState) -> bool:
        """Whether a puzzle must give way to the next, even while it is on the board."""
        return False

    def record(self, state: PuzzleState) -> None:
        """Store the result of a solution, a failure or a hint."""

    def refresh(self) -> None:
        """Read again what another tab or an import may have changed."""

    def allows_hints(self, state: PuzzleState) -> bool:
        """Whether the Hint button works."""
        return True

    def hint_costs_rating(self, state: PuzzleState) -> bool:
        """Whether a hint would now count as a miss."""
        return False

    def introduction(self, state: PuzzleState) -> str:
        """What a screen reader says when a puzzle comes onto the board."""
        return wording.task(state.attempt)

    def card(self, state: PuzzleState) -> Node:
        """The card above the board."""
        return goal_card(state.attempt)

    def verdict(self, state: PuzzleState) -> str:
        """The message for a puzzle that is solved or failed."""
        return wording.verdict(state.attempt)

    def next_button(self, state: PuzzleState, advance: Callable[[], None]) -> Control:
        """The last button, which leads on. `advance` puts the next puzzle on the board."""
        return Control(
            lambda: self.context.navigator.replace(PuzzlesLink()), "forward", _("More puzzles")
        )

    def extra_button(self, state: PuzzleState) -> Control | None:
        """The only other button of a solved puzzle."""
        return Control(lambda: share(self.context, self.share_text(state)), "share", _("Share"))

    def share_text(self, state: PuzzleState) -> str:
        """A line of text, and a link that holds the puzzle itself."""
        puzzle, address = state.attempt.puzzle, self.context.device.address()
        if state is NO_PUZZLE:
            return f"Color Lines: {_('Puzzles')}\n{address}#{PuzzlesLink().fragment}"
        link = f"puzzle={puzzle.rows}&goal={puzzle.goal}&moves={puzzle.moves}"
        return f"{wording.share_line(puzzle)}\n{address}#{link}"


class LinkSource(PuzzleSource):
    """The source for one puzzle that came in a link. It is not rated."""

    known_solvable = False

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context, link_slot(puzzle))
        self._puzzle = puzzle

    def title(self, state: PuzzleState) -> str:
        return _("Puzzle")

    def find(self, puzzle_id: str, step: int) -> Puzzle:
        return self._puzzle

    def next(self, after: PuzzleState) -> PuzzleState:
        return PuzzleState(Attempt.of(self._puzzle))
