"""The player's progress at Guess the move. A key is a habit's, or "any" for mixed rounds."""

from typing import Annotated, Any, NamedTuple

from colorlines.app.storage.store import Store
from colorlines.app.storage.tables import MAX, Table
from colorlines.puzzles.guesses import ROUND

_Score = Annotated[int, lambda score: score <= ROUND]


class Guessed(NamedTuple):
    """How far the player has come. Of two devices' rows, the further one counts."""

    tried: int = 0  # positions, in all rounds
    score: _Score = 0  # in the round of the last position that was tried

    def score_at(self, index: int) -> int:
        """The score of the round that holds the position after `index` others."""
        return self.score if index // ROUND == (self.tried - 1) // ROUND else 0


GUESSED = Table("guess-rounds", str, Guessed, MAX)
BEST_ROUNDS = Table("guess-best", str, int, MAX, check=lambda _key, score: score <= ROUND)
GUESS_TABLES: list[Table[Any]] = [GUESSED, BEST_ROUNDS]


def guessed(store: Store, habit: str) -> Guessed:
    """The progress at one habit's rounds or, with no habit, at the mixed ones."""
    return GUESSED.read(store).get(_key(habit), Guessed())


def best_round(store: Store, habit: str) -> int:
    """The highest score in a round. Like the game's Best, it rises during play."""
    return BEST_ROUNDS.read(store).get(_key(habit), 0)


def record_guess(store: Store, habit: str, index: int, *, solved: bool) -> None:
    """Count a try at a position, if it is the first in any tab."""
    before = guessed(store, habit)
    if index == before.tried:
        after = Guessed(index + 1, before.score_at(index) + solved)
        GUESSED.merge(store, {_key(habit): after})
        BEST_ROUNDS.merge(store, {_key(habit): after.score})


def _key(habit: str) -> str:
    return habit or "any"
