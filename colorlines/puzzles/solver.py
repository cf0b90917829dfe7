"""Solving a puzzle and finding a hint, as generators that yield often and always end."""

from collections.abc import Generator
from typing import Literal, NamedTuple

from colorlines.engine.move import Move
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.double import clears_in_a_row
from colorlines.puzzles.line_search import shortest_line
from colorlines.puzzles.sweep_search import sweep

Verdict = Literal["solvable", "unsolvable", "undecided"]

# Work is counted, not timed, so that every device gives the same verdict.
WORK_IN_A_STEP = 50
MOST_STEPS = 5000


class Solution(NamedTuple):
    """The solver's answer, with the moves if it is solvable. It is undecided if it gave up."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


class Hint(NamedTuple):
    """A way to a solution: take back `undo` moves, then play `move`. `colour` clears next."""

    undo: int
    colour: str
    move: Move


def solve(attempt: Attempt) -> Generator[None, None, Solution]:
    """Finish the puzzle from where the attempt stands; for a line, by a shortest way."""
    if attempt.over:
        return Solution("solvable" if attempt.solved else "unsolvable")
    if attempt.puzzle.goal == "line":
        search = shortest_line(attempt.board, attempt.moves_left, attempt.puzzle.at_once)
    elif attempt.puzzle.goal == "double":
        search = clears_in_a_row(attempt.board, attempt.moves_left)
    else:
        search = sweep(attempt.board, attempt.moves_left, set())
    try:
        for _ in range(MOST_STEPS):
            for _ in range(WORK_IN_A_STEP):
                next(search)
            yield
    except StopIteration as stop:
        return Solution("solvable" if stop.value else "unsolvable", stop.value)
    return Solution("undecided")


def hint(attempt: Attempt) -> Generator[None, None, Hint | None]:
    """A hint for the latest position of the attempt that can still be solved.

    None if the puzzle is solved or cannot be, or if the search gave up: a hint is never a guess.
    """
    if attempt.solved:
        return None
    for undo in range(len(attempt.played) + 1):
        verdict, moves = yield from solve(attempt)
        if verdict != "unsolvable":
            return Hint(undo, _next_to_clear(attempt, moves), moves[0]) if moves else None
        attempt = attempt.undo()
        yield
    return None


def _next_to_clear(attempt: Attempt, moves: tuple[Move, ...]) -> str:
    clearing = len(moves) - 1 if attempt.puzzle.goal == "line" else 0
    board = attempt.board
    for move in moves[:clearing]:
        board = board.moved(move)
    return board.cells[moves[clearing].source]
