"""A puzzle, and how one is read from a link."""

from __future__ import annotations

from binascii import crc32
from typing import Literal, NamedTuple

from colorlines.engine.board import Board
from colorlines.engine.errors import N_, UnreadableError, quoted
from colorlines.engine.grid import CELLS, NAMES, first_cell
from colorlines.engine.lines import LINE

Goal = Literal["line", "sweep", "double"]
MOST_MOVES: dict[Goal, int] = {"line": 4, "sweep": 6}


class Puzzle(NamedTuple):
    """A board, a goal and a number of moves. No new balls land. The goals are:

    line   clear a line within `moves`
    sweep  empty the board within `moves`, with a clear on every move

    Lessons have two more, which no link holds: a line of `at_once` balls or more, up to nine, and
    a "double", which is a clear on each of two moves.
    """

    board: Board
    goal: Goal
    moves: int
    at_once: int = LINE

    @classmethod
    def parse(cls, board: str, goal: str, moves: str) -> Puzzle:
        """Read a link's three fields. Whether it can be solved is for the solver to say."""
        start, known = _parse_board(board), _parse_goal(goal)
        return cls(start, known, _parse_moves(moves, MOST_MOVES[known]))

    @property
    def rows(self) -> str:
        """The board as a link and the pack hold it."""
        return "/".join(str(self.board).split())

    @property
    def id(self) -> str:
        """The same in every pack and link that holds this puzzle."""
        return puzzle_id(self.rows, self.goal, self.moves)


def puzzle_id(rows: str, goal: str, moves: int) -> str:
    """Eight hex digits. Stored progress is keyed by them, so this never changes."""
    return f"{crc32(f'{rows} {goal} {moves}'.encode()):08x}"


def _parse_board(text: str) -> Board:
    board = Board.parse(text)
    if board.free == len(CELLS):
        raise UnreadableError(N_("The puzzle has no balls"))
    if lines := board.lines():
        wording = N_("The puzzle already has a line, at {cell}")
        raise UnreadableError(wording, cell=NAMES[first_cell(lines)])
    return board


def _parse_goal(text: str) -> Goal:
    for goal in MOST_MOVES:
        if goal == text.strip().lower():
            return goal
    raise UnreadableError(
        N_("A puzzle’s goal is one of {known}, not {text}"),
        known=", ".join(MOST_MOVES),
        text=quoted(text),
    )


def _parse_moves(text: str, most: int) -> int:
    if text.strip() not in map(str, range(1, most + 1)):
        wording = N_("A puzzle with this goal has 1 to {most} moves, not {text}")
        raise UnreadableError(wording, most=most, text=quoted(text))
    return int(text)
