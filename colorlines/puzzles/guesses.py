"""The positions for Guess the move, and the order in which they come."""

from binascii import crc32
from collections.abc import Sequence
from typing import NamedTuple

from colorlines.engine.board import Board
from colorlines.engine.errors import N_, UnreadableError
from colorlines.engine.game import Game

COLUMNS = ("habit", "board", "preview", "best")
ROUND = 10  # positions
# Only a position with a clear ready can practise this habit, so mixed rounds leave it out.
CLEARING_HABIT = "clears"


class Guess(NamedTuple):
    """One position from a classic game, as text, with the coach's move."""

    habit: str  # the key of the habit that leads to a tempting mistake here
    rows: str
    preview: str
    best: str

    @property
    def game(self) -> Game:
        """A game that starts at the position."""
        return Game.from_position(Board.parse(self.rows), self.preview)


def read_guesses(data: bytes) -> list[Guess]:
    """The positions in guesses.tsv."""
    try:
        header, *guesses = (Guess(*line.split("\t")) for line in data.decode().splitlines())
    except (TypeError, ValueError):
        guesses = []
    if not guesses or header != COLUMNS or not data.endswith(b"\n"):
        raise UnreadableError(N_("The file of puzzles is damaged or cut short"))
    return guesses


def nth_guess(guesses: Sequence[Guess], habit: str, index: int) -> Guess:
    """The position that comes after `index` others, for one habit or, without one, for any.

    None repeats until all have come, and then they come in a new order.
    """
    chosen = [g for g in guesses if (g.habit == habit if habit else g.habit != CLEARING_HABIT)]
    lap, place = divmod(index, len(chosen))
    chosen.sort(key=lambda guess: crc32(f"{lap} {habit} {guess.rows}".encode()))
    return chosen[place]
