"""Makes line puzzles from positions in games that Smart Move plays.

Each position is changed until only one line works, and then thinned: balls that do not matter are
taken off, so that the board is easy to read.
"""

from collections.abc import Iterator, Set
from itertools import islice
from random import Random

from colorlines import Board, Game, smart_move
from colorlines.engine.grid import BIT, CELLS, Bitboard, bitboard_of, cells_of
from colorlines.engine.lines import LINE
from colorlines.engine.rules import COLOURS
from colorlines.puzzles.puzzle import MOST_MOVES
from colorlines.puzzles.shapes import Plan, plans
from colorlines.puzzles.themes import band_of
from tools.puzzles.graded import GradedPuzzle
from tools.puzzles.line_grading import (
    WinningLine,
    grade,
    only_winning_line,
    rating_for,
    same_line,
    works,
)

# How many balls thinning aims to leave, by the number of moves in the puzzle.
_ENOUGH_BALLS = {2: 20, 3: 29, 4: 36}
_MOST_BALLS = 48
_POSITIONS_TRIED = 6
_BALLS_IN_A_CANDIDATE = range(40, 61)
# For each band: pairs of (moves, quiet moves) that tend to give a puzzle in that band.
_RECIPES = (
    {(2, 0), (2, 1)},
    {(2, 1), (3, 0), (3, 1)},
    {(3, 1), (4, 0), (3, 2)},
    {(3, 2), (4, 1), (3, 1)},
    {(4, 1), (4, 2), (4, 3)},
)
_TRAPS = {"parking", "order", "slide"}


def line_puzzles(random: Random, wanted: Set[int]) -> Iterator[GradedPuzzle]:
    """Yield line puzzles for ever, each aimed at one of the bands that are still `wanted`.

    A game gives at most one puzzle, since its positions look alike.
    """
    while True:
        boards = list(_positions(random.getrandbits(64)))
        random.shuffle(boards)
        band = random.choice(sorted(wanted))
        tries = (
            _puzzle_from(board, plan, moves, band, random)
            for board in boards[:_POSITIONS_TRIED]
            for plan, moves in _lines_like(_RECIPES[band], board)
        )
        yield from islice(filter(None, tries), 1)


def _positions(seed: int) -> Iterator[Board]:
    game = Game.new(seed)
    while _ball_count(game.board) < _BALLS_IN_A_CANDIDATE.stop and (move := smart_move(game.board)):
        if _ball_count(game.board) in _BALLS_IN_A_CANDIDATE:
            yield game.board
        game = game.play(move)


def _lines_like(recipes: Set[tuple[int, int]], board: Board) -> Iterator[tuple[Plan, int]]:
    for plan in plans(board, LINE, MOST_MOVES["line"]):
        for moves, quiet in sorted(recipes):
            fits = plan.cost + quiet == moves
            if fits and not works(plan, board, moves - 1) and works(plan, board, moves):
                yield plan, moves


def _puzzle_from(
    board: Board, plan: Plan, moves: int, band: int, random: Random
) -> GradedPuzzle | None:
    """Make a position into a puzzle, unless it would be too easy, too dull or too crowded."""
    board = _without_rivals(board, plan, moves, random)
    winner = None if board.lines() else only_winning_line(board, moves)
    if not winner or band_of(rating_for(winner, set())) < band:
        return None
    traps = grade(board, winner).themes & _TRAPS
    if _is_dull(winner, traps):
        return None
    board, winner = _thinned(board, winner, traps, random)
    return grade(board, winner) if _ball_count(board) <= _MOST_BALLS else None


def _is_dull(winner: WinningLine, traps: Set[str]) -> bool:
    """Whether a puzzle is not worth solving. One with no trap needs a quiet move and a decoy.

    Without a quiet move, solving it is mere counting. Without a decoy, moving any ball of the wall
    that blocks the way will do.
    """
    return not traps and not (winner.quiet and winner.decoys)


def _without_rivals(board: Board, plan: Plan, moves: int, random: Random) -> Board:
    """Spoil the other lines that work by recolouring a ball of each, which changes no path."""
    for rival in plans(board, LINE, moves):
        balls = list(cells_of(rival.shape & board.balls[rival.colour] & ~plan.shape))
        if balls and not same_line(rival, plan) and works(rival, board, moves):
            cell = random.choice(balls)
            colour = random.choice([c for c in COLOURS if c not in (plan.colour, rival.colour)])
            board = board.without(BIT[cell]).with_ball(cell, colour)
    return board


def _thinned(
    board: Board, winner: WinningLine, traps: Set[str], random: Random
) -> tuple[Board, WinningLine]:
    """Take balls off for as long as the puzzle keeps its line, its length, its traps and decoys."""
    balls = list(
        cells_of(sum(board.balls.values()) & ~winner.plan.shape & ~_decoy_balls(board, winner))
    )
    random.shuffle(balls)
    enough = _ENOUGH_BALLS[winner.moves] + random.randrange(5)
    # Most balls don't matter, so try taking three off at a time before trying them singly.
    handfuls = [balls[start : start + 3] for start in range(0, len(balls), 3)]
    while handfuls and _ball_count(board) > enough:
        handful = handfuls.pop()
        thinner = board.without(bitboard_of(handful))
        kept = only_winning_line(thinner, winner.moves)
        same = kept and kept.plan == winner.plan and not _is_dull(kept, traps)
        if kept and same and (not traps or traps <= grade(thinner, kept).themes):
            board, winner = thinner, kept
        elif len(handful) > 1:
            handfuls[:0] = [[ball] for ball in handful]
    return board, winner


def _decoy_balls(board: Board, winner: WinningLine) -> Bitboard:
    balls = 0
    for decoy in winner.decoys:
        balls |= decoy.shape & board.balls[decoy.colour]
    return balls


def _ball_count(board: Board) -> int:
    return len(CELLS) - board.free
