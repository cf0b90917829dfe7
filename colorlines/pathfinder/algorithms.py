"""The three functions that the page shows and runs, written for a reader who is learning them.

The engine finds the same answers faster, on bitboards. Here a cell is its name, such as "c3".

The build copies `search`, `trace_back` and `smart_move` onto the page, and their stages name each
of their lines. So each must keep a docstring of one line, one statement to a line, and lines that
are short enough for a phone.
"""

from collections import deque
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from colorlines.engine import grid
from colorlines.engine.board import Board
from colorlines.engine.move import Move


def search(board: Board, start: str) -> dict[str, int]:
    """Every cell that the ball on `start` can reach, with the number of steps to it."""
    queue = deque([start])
    seen = {start: 0}
    while queue:
        cell = queue.popleft()
        for near in neighbours(cell):
            if board[near] or near in seen:
                continue
            seen[near] = seen[cell] + 1
            queue.append(near)
    return seen


def trace_back(seen: dict[str, int], goal: str) -> list[str]:
    """A shortest route from the search's start to `goal`; empty if there is none."""
    if goal not in seen:
        return []
    route = [goal]
    steps = seen[goal]
    while steps > 0:
        steps -= 1
        for near in neighbours(route[-1]):
            if seen.get(near) == steps:
                route.append(near)
                break
    return route[::-1]


def smart_move(board: Board) -> "RatedMove":
    """The move that Smart Move suggests under the classic rules."""
    best = NO_MOVE
    for ball in balls(board):
        seen = search(board, ball)
        moves = rate(board, ball, seen)
        move = max(moves, default=NO_MOVE)
        if move > best:
            best = move
    return best


class Merit(IntEnum):
    """What a move achieves, from the least to the most."""

    NONE = 0
    MAKES_A_RUN = 1
    GROWS_A_RUN = 2
    CLEARS = 3


class RatedMove(NamedTuple):
    """A move with its rating. Of two, the better one compares as greater."""

    merit: Merit
    size: int  # the number of balls cleared, or else the length of the run
    tie_break: tuple[int, int]  # greater for an earlier ball, and then for an earlier destination
    ball: str
    goal: str

    def __str__(self) -> str:
        return f"{self.ball}-{self.goal}"


NO_MOVE = RatedMove(Merit.NONE, 0, (0, 0), "", "")

_NEIGHBOURS = {
    name: [grid.NAMES[near] for near in grid.cells_of(grid.neighbours(bit))]
    for name, bit in zip(grid.NAMES, grid.BIT, strict=True)
}


def neighbours(cell: str) -> list[str]:
    """The cells above, left of, right of and below a cell, in that order."""
    return _NEIGHBOURS[cell]


def balls(board: Board) -> list[str]:
    """The cells that hold a ball, in reading order."""
    return [name for name in grid.NAMES if board[name]]


def rate(board: Board, ball: str, reached: Iterable[str]) -> list[RatedMove]:
    """The moves of a ball to the cells that its search reached, each with its rating."""
    return [_rated(board, ball, goal) for goal in reached if goal != ball]


def _rated(board: Board, ball: str, goal: str) -> RatedMove:
    source, target = grid.CELL_NAMED[ball], grid.CELL_NAMED[goal]
    after = board.moved(Move(source, target))
    if size := after.lines().bit_count():
        merit = Merit.CLEARS
    else:
        size = after.run_length(target)
        merit = Merit.GROWS_A_RUN if size > board.run_length(source) else Merit.MAKES_A_RUN
    return RatedMove(merit, size, (-source, -target), ball, goal)
