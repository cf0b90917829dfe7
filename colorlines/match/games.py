"""Which games a match plays, and how they ended."""

from typing import NamedTuple

from colorlines.engine.dice import SEEDS


class Schedule(NamedTuple):
    """The games that every player plays."""

    games: int
    seed: int  # of the first game
    rules: str
    max_moves: int

    @property
    def seeds(self) -> list[int]:
        """The seed of each game, in order."""
        return [(self.seed + number) % SEEDS for number in range(self.games)]


class Outcome(NamedTuple):
    """How one game ended."""

    seed: int
    score: int
    moves: int
    lost: bool  # or else it was stopped
    record: str
    seconds: float  # by the clock, that the player took to choose its moves
    cpu_seconds: float  # of the whole game, for benchmarks on a busy machine


class Result(NamedTuple):
    """One player's finished games, in the order of their seeds."""

    name: str
    games: list[Outcome]
