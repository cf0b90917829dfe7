"""Finds the solution, the themes and the rating of a puzzle whose goal is to empty the board."""

from collections import Counter
from functools import lru_cache
from math import log2

from colorlines.engine.board import Board
from colorlines.engine.grid import BIT, EVERYWHERE, Bitboard, cells_of
from colorlines.engine.lines import LINE, in_lines
from colorlines.engine.move import Move
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.shapes import finishing_cells, runs
from colorlines.puzzles.sweep_search import clearing_moves
from tools.puzzles.graded import GradedPuzzle
from tools.puzzles.line_grading import themes_of_clear

# How likely a careless player is to take a ball from a run of four, compared with another clear.
_WEIGHT_OF_BREAKING_A_FOUR = 0.1

# The luck of each board worked out so far, by its cells and the moves left.
LuckCache = dict[tuple[str, int], float]


def luck(board: Board, moves: int, cache: LuckCache) -> float:
    """The chance that a careless player empties the board in this many moves.

    That player makes random clears, but seldom breaks up a run of four, and never leaves a colour
    with too few balls for a line.
    """
    if board.empty == EVERYWHERE:
        return 1
    if not moves:
        return 0
    if (board.cells, moves) not in cache:
        won = total = 0.0
        for move, lines in clearing_moves(board):
            left = board.balls[board.cells[move.source]].bit_count() - lines.bit_count()
            if 0 < left < LINE:
                continue
            weight = _WEIGHT_OF_BREAKING_A_FOUR if _breaks_a_four(board, move) else 1
            won += weight * luck(board.moved(move).without(lines), moves - 1, cache)
            total += weight
        cache[board.cells, moves] = won and won / total
    return cache[board.cells, moves]


def rating_for(chance: float, moves: int) -> int:
    return round(130 * moves - 260 * log2(chance))


def grade(puzzle: Puzzle, cache: LuckCache) -> GradedPuzzle:
    """Grade a puzzle by following the solution that leaves the most room for error."""
    board, solution = puzzle.board, []
    met: Counter[str] = Counter()
    for left in reversed(range(puzzle.moves)):
        clears = dict(clearing_moves(board))
        chances = {m: luck(board.moved(m).without(clears[m]), left, cache) for m in clears}
        move = max(chances, key=chances.__getitem__)
        met.update(_themes_of_move(board, move, clears[move]))
        met["spare"] += not _breaks_a_four(board, move) and any(
            other.target == move.target and not chance and _breaks_a_four(board, other)
            for other, chance in chances.items()
        )
        solution.append(move)
        board = board.moved(move).without(clears[move])
    # Nearly every sweep has these themes once, so they count only if most of its moves have them.
    common = {"gap", "diagonal", "unblock", "spare"}
    themes = {t for t, times in met.items() if times > (puzzle.moves / 2 if t in common else 0)}
    rating = rating_for(luck(puzzle.board, puzzle.moves, cache), puzzle.moves)
    return GradedPuzzle(puzzle, tuple(solution), rating, frozenset(themes))


def _themes_of_move(board: Board, move: Move, lines: Bitboard) -> set[str]:
    size = lines.bit_count()
    if lines not in runs(size):
        themes = {"cross"}
    else:
        themes = themes_of_clear(lines, move) | ({"long"} if size > LINE else set())
    others = (own for own in board.balls.values() if not own & BIT[move.source])
    if any(finishing_cells(own) & (lines | BIT[move.source]) & ~board.empty for own in others):
        themes.add("unblock")
    return themes


def _breaks_a_four(board: Board, move: Move) -> bool:
    return bool(BIT[move.source] & _in_fours(board.balls[board.cells[move.source]]))


@lru_cache(maxsize=1024)
def _in_fours(own: Bitboard) -> Bitboard:
    found = 0
    for cell in cells_of(finishing_cells(own)):
        found |= in_lines(own | BIT[cell])
    return found
