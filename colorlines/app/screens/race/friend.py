"""The friend's side of a race. Every score comes from playing their record."""

from functools import lru_cache

from colorlines.app.jobs import DRAW, Job
from colorlines.app.text import N_
from colorlines.engine import record
from colorlines.engine.errors import UnreadableError
from colorlines.engine.game import Game

# The record is stored with the player's game at every move, so its length is limited.
MOST_MOVES = 20_000
# More than a link of 2,000 characters holds, so a race that the game shared opens without a wait.
_PLAYED_AT_ONCE = 700
_MOVES_PER_STEP, _STEPS_PER_DRAW = 32, 32


class FriendsGame:
    """A friend's record, and their score after each of its moves that has been played so far."""

    def __init__(self, text: str) -> None:
        """Raises UnreadableError if the record is damaged or too long, or begins illegally."""
        self.deal, self._packed = record.read(text)
        self.move_count = len(self._packed) // record.MOVE_WIDTH
        if self.move_count > MOST_MOVES:
            raise UnreadableError(N_("A race cannot have more than 20,000 moves"))
        self._game = Game(self.deal)
        self.scores = [0]
        self._play(_PLAYED_AT_ONCE)

    @property
    def whole(self) -> bool:
        """Whether every move has been played."""
        return len(self.scores) > self.move_count

    def score_after(self, moves: int) -> int:
        """The score after so many moves, or the final score if the game was shorter."""
        return self.scores[min(moves, self.move_count)]

    def play_the_rest(self) -> Job:
        """Go on to the last move. Raises UnreadableError at one that is illegal."""
        steps = 0
        while not self.whole:
            self._play(_MOVES_PER_STEP)
            steps += 1
            yield None if steps % _STEPS_PER_DRAW else DRAW

    def _play(self, moves: int) -> None:
        for _move in range(min(moves, self.move_count - self._game.move_count)):
            start = len(self._game.packed)
            self._game = self._game.advanced(self._packed[start : start + record.MOVE_WIDTH])
            self.scores.append(self._game.score)


@lru_cache(maxsize=1)
def friends_game(text: str) -> FriendsGame:
    """The game of a record. It is cached, so that the race gets what the wait has played."""
    return FriendsGame(text)
