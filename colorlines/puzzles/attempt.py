"""The rules of a puzzle: what a move does, and when the puzzle is solved or failed."""

from __future__ import annotations

from typing import NamedTuple

from colorlines.engine.board import Board
from colorlines.engine.errors import N_, IllegalMoveError
from colorlines.engine.events import Cleared, Event, Moved
from colorlines.engine.grid import CELLS, cells_of
from colorlines.engine.move import Move
from colorlines.engine.rules import RULE_SETS
from colorlines.puzzles.double import double_failure
from colorlines.puzzles.failure import Failure, line_failure, sweep_failure
from colorlines.puzzles.puzzle import Puzzle


class Attempt(NamedTuple):
    """A puzzle and the moves made in it so far. `events` are those of the last move."""

    puzzle: Puzzle
    board: Board
    played: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()
    solved: bool = False
    failure: Failure | None = None

    @classmethod
    def of(cls, puzzle: Puzzle, *played: Move) -> Attempt:
        """A new attempt at a puzzle, with these moves made."""
        attempt = cls(puzzle, puzzle.board)
        for move in played:
            attempt = attempt.play(move)
        return attempt

    @property
    def moves_left(self) -> int:
        """How many more moves the puzzle allows."""
        return self.puzzle.moves - len(self.played)

    @property
    def over(self) -> bool:
        """Whether the attempt is solved or has failed."""
        return self.solved or self.failure is not None

    def play(self, move: Move) -> Attempt:
        """The attempt after one more move. Raises IllegalMoveError for an illegal one."""
        if self.over:
            raise IllegalMoveError(N_("The puzzle is over"))
        route = self.board.route(move)
        events: list[Event] = [Moved(self.board.cells[move.source], route)]
        moved = self.board.moved(move)
        lines = moved.lines()
        if balls := tuple((cell, moved.cells[cell]) for cell in cells_of(lines)):
            events.append(Cleared(balls, RULE_SETS["classic"].points_for(len(balls))))

        puzzle, board, played = self.puzzle, moved.without(lines), (*self.played, move)
        if puzzle.goal == "line":
            solved = len(balls) >= puzzle.at_once
            failure = None if solved else line_failure(puzzle, moved, played)
        elif puzzle.goal == "double":
            failure = double_failure(moved, played)
            solved = not failure and len(played) == puzzle.moves
        else:
            solved = board.free == len(CELLS)
            failure = None if solved else sweep_failure(puzzle, moved, played)
        return Attempt(puzzle, board, played, tuple(events), solved, failure)

    def undo(self) -> Attempt:
        """The attempt without its last move, if it has one."""
        return Attempt.of(self.puzzle, *self.played[:-1])
