"""Loading and saving puzzle progress. No other file of the puzzle screens touches storage."""

from collections.abc import Callable
from typing import NamedTuple

from colorlines.app.context import Context
from colorlines.app.storage.puzzles import FEATS, GOES, LINK, OUTCOMES, Go, daily_puzzle_solved
from colorlines.engine.errors import RefusalError
from colorlines.engine.move import Move
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.pack import Entry
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.rating import Outcome
from colorlines.puzzles.themes import as_bits


class PuzzleState(NamedTuple):
    """A puzzle on the board, with all that is needed to resume it."""

    attempt: Attempt
    step: int = 0  # puzzles before it in a streak or a lesson; for the daily puzzle, its day number
    missed: bool = False  # the player has failed or taken a hint; Undo does not reset this


def lesson_slot(key: str) -> str:
    """The name under which a lesson is saved."""
    return f"lesson:{key}"


def link_slot(puzzle: Puzzle) -> str:
    """The name under which a puzzle from a link is saved."""
    return LINK + puzzle.id


class Progress:
    """The player's stored puzzle progress. Each source saves its puzzle under a name, its slot.

    Opening a puzzle stores nothing, or an import could replace real progress with a mere look.
    The tab alone remembers a puzzle that was only opened, until something is saved in its slot.
    """

    def __init__(self, context: Context) -> None:
        self._store, self._tab, self._device = context.store, context.tab, context.device

    def version(self, slot: str) -> int:
        """A number that changes with each save in the slot, and is the same in every tab."""
        return GOES.read(self._store).get(slot, Go()).at

    def load(self, slot: str, find: Callable[[str, int], Puzzle | None]) -> PuzzleState | None:
        """The slot's puzzle, if it can still be played. `find` looks up an id and a step."""
        saved = GOES.read(self._store).get(slot, Go())
        match self._tab.get(f"puzzle:{slot}").split():
            case [version, opened, step] if version == str(saved.at):
                saved = Go(puzzle=opened, step=int(step))
        if not (puzzle := find(saved.puzzle, saved.step)):
            return None
        try:
            attempt = Attempt.of(puzzle, *map(Move.parse, saved.played.split()))
        except RefusalError:
            return None
        return PuzzleState(attempt, saved.step, saved.spoiled)

    def remember_in_tab(self, slot: str, state: PuzzleState) -> None:
        """Make a reload of this tab show a puzzle that has only been opened."""
        opened = f"{self.version(slot)} {state.attempt.puzzle.id} {state.step}"
        self._tab.put(f"puzzle:{slot}", opened)

    def save(self, slot: str, state: PuzzleState) -> None:
        """Store a puzzle as the slot's latest, even if the clock has been put back."""
        at = max(int(self._device.now()), self.version(slot) + 1)
        puzzle, played = state.attempt.puzzle.id, " ".join(map(str, state.attempt.played))
        GOES.merge(self._store, {slot: Go(at, puzzle, played, state.missed, state.step)})

    def outcomes(self) -> dict[str, Outcome]:
        """How the first attempt at each puzzle of the pack went, by puzzle id."""
        return OUTCOMES.read(self._store)

    def record_outcome(self, entry: Entry, *, clean: bool) -> None:
        """Store a first attempt as the latest outcome, even if the clock has been put back."""
        latest = max((outcome.at for outcome in self.outcomes().values()), default=0)
        at = max(int(self._device.now()), latest + 1)
        outcome = Outcome(at, clean, entry.rating, as_bits(entry.themes))
        OUTCOMES.merge(self._store, {entry.id: outcome})

    def best_streak(self) -> int:
        """The most puzzles that the player has solved in one streak."""
        return FEATS.read(self._store).get("streak", 0)

    def record_streak(self, length: int) -> None:
        """Raise the best streak, if this one is longer."""
        FEATS.merge(self._store, {"streak": length})

    def daily_solved(self) -> bool:
        """Whether today's daily puzzle is solved."""
        return daily_puzzle_solved(self._store, self._device.today())

    def record_daily(self, day_number: int) -> None:
        """Mark a day's puzzle as solved."""
        FEATS.merge(self._store, {"daily": day_number})

    def lesson_finished(self, key: str) -> bool:
        """Whether the player has ever solved the lesson's last board."""
        return lesson_slot(key) in FEATS.read(self._store)

    def record_lesson(self, key: str) -> None:
        """Mark a lesson as finished."""
        FEATS.merge(self._store, {lesson_slot(key): 1})
