"""The goal "double", which a lesson sets: clear a line on each of two moves."""

from colorlines.engine.board import Board
from colorlines.engine.move import Move
from colorlines.puzzles.failure import Failure
from colorlines.puzzles.line_search import Search
from colorlines.puzzles.sweep_search import clearing_moves


def double_failure(moved: Board, played: tuple[Move, ...]) -> Failure | None:
    """Why the attempt has failed, if it has. `moved` is the board before any clear."""
    lines, target = moved.lines(), played[-1].target
    if not lines:
        return Failure("no_clear", (target,), moved.cells[target])
    if len(played) == 1 and not any(clearing_moves(moved.without(lines))):
        return Failure("stuck")
    return None


def clears_in_a_row(board: Board, moves: int) -> Search:
    """A way to clear a line on each of so many moves."""
    for move, lines in clearing_moves(board):
        yield
        if moves == 1:
            return (move,)
        if rest := (yield from clears_in_a_row(board.moved(move).without(lines), moves - 1)):
            return (move, *rest)
    return ()
