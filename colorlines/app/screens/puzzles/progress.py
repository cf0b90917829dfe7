"""Loading and saving puzzle progress. No other file of the puzzle screens touches storage."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from colorlines.app.context import Context
from colorlines.app.storage.guesses import best_round
from colorlines.app.storage.puzzles import (
    ACHIEVEMENTS,
    LINK,
    OUTCOMES,
    PLACES,
    SOLVED_DAYS,
    PuzzlePlace,
)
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
        return PLACES.read(self._store).get(slot, PuzzlePlace()).stamp

    def load(self, slot: str, find: Callable[[str, int], Puzzle | None]) -> PuzzleState | None:
        """The slot's puzzle, if it can still be played. `find` looks up an id and a step."""
        saved = PLACES.read(self._store).get(slot, PuzzlePlace())
        match self._tab.get(f"puzzle:{slot}").split():
            case [version, opened, step] if version == str(saved.stamp):
                saved = PuzzlePlace(puzzle=opened, step=int(step))
        if not (puzzle := find(saved.puzzle, saved.step)):
            return None
        try:
            attempt = Attempt.of(puzzle, *map(Move.parse, saved.played.split()))
        except RefusalError:
            return None
        return PuzzleState(attempt, saved.step, saved.missed)

    def remember_in_tab(self, slot: str, state: PuzzleState) -> None:
        """Make a reload of this tab show a puzzle that has only been opened."""
        opened = f"{self.version(slot)} {state.attempt.puzzle.id} {state.step}"
        self._tab.put(f"puzzle:{slot}", opened)

    def save(self, slot: str, state: PuzzleState) -> None:
        """Store a puzzle as the slot's latest."""
        puzzle, played = state.attempt.puzzle.id, " ".join(map(str, state.attempt.played))
        place = PuzzlePlace(self._store.new_stamp(), puzzle, played, state.missed, state.step)
        PLACES.merge(self._store, {slot: place})

    def outcomes(self) -> dict[str, Outcome]:
        """How the first attempt at each puzzle of the pack went, by puzzle id."""
        return OUTCOMES.read(self._store)

    def record_outcome(self, entry: Entry, *, clean: bool) -> None:
        """Store how a first attempt went."""
        outcome = Outcome(self._store.new_stamp(), clean, entry.rating, as_bits(entry.themes))
        OUTCOMES.merge(self._store, {entry.id: outcome})

    def best_streak(self) -> int:
        """The most puzzles that the player has solved in one streak."""
        return ACHIEVEMENTS.read(self._store).get("streak", 0)

    def record_streak(self, length: int) -> None:
        """Raise the best streak, if this one is longer."""
        ACHIEVEMENTS.merge(self._store, {"streak": length})

    def best_guessing_round(self) -> int:
        """The highest score in a mixed round of Guess the move."""
        return best_round(self._store, habit="")

    def daily_solved(self) -> bool:
        """Whether today's daily puzzle is solved."""
        return self._device.today() in SOLVED_DAYS.read(self._store)

    def record_daily(self, day_number: int) -> None:
        """Mark a day's puzzle as solved."""
        day = date.fromordinal(day_number).isoformat()
        SOLVED_DAYS.merge(self._store, {day: True})

    def lesson_finished(self, key: str) -> bool:
        """Whether the player has ever solved the lesson's last board."""
        return lesson_slot(key) in ACHIEVEMENTS.read(self._store)

    def record_lesson(self, key: str) -> None:
        """Mark a lesson as finished."""
        ACHIEVEMENTS.merge(self._store, {lesson_slot(key): 1})
