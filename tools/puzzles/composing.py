"""Makes sweep puzzles, whose goal is to empty the board.

A sweep is composed backwards from the empty board: lay a line, move one of its balls away, and
repeat. sweep_grading.py defines the luck by which its difficulty is judged.
"""

from collections.abc import Iterator, Set
from random import Random

from colorlines.coach.steps import finished
from colorlines.engine.board import EMPTY_BOARD, Board
from colorlines.engine.grid import BIT, Bitboard, cells_of
from colorlines.engine.lines import LINE
from colorlines.engine.move import Move
from colorlines.engine.rules import COLOURS
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.shapes import crosses, finishing_cells, runs
from colorlines.puzzles.sweep_search import sweep
from tools.puzzles.graded import GradedPuzzle
from tools.puzzles.sweep_grading import LuckCache, grade, luck, rating_for

# For each band: pairs of (moves, highest luck) that give a puzzle in that band or just above it.
_RECIPES = (
    ((3, 1 / 4),),
    ((3, 1 / 5), (4, 1 / 4), (4, 1 / 4)),
    ((4, 1 / 7), (5, 1 / 5)),
    ((4, 1 / 14), (5, 1 / 10), (6, 1 / 7)),
    ((5, 1 / 19), (6, 1 / 14)),
)
_TRIES = 15
# Those recipes give nothing below a rating of 910. These highest lucks give 650 and 800.
_EASY_LUCKS, _EASY_MOVES = (1 / 2, 1 / 3), 3


def sweep_puzzles(random: Random, wanted: Set[int]) -> Iterator[GradedPuzzle]:
    """Yield sweeps for ever, each aimed at one of the bands that are still `wanted`."""
    while True:
        moves, most_luck = random.choice(_RECIPES[random.choice(sorted(wanted))])
        if graded := _sweep(moves, most_luck, random):
            yield graded


def easy_sweeps(random: Random, _wanted: Set[int]) -> Iterator[GradedPuzzle]:
    """Yield sweeps for ever that are easier than any from `sweep_puzzles`, for newcomers."""
    moves, most_luck = _RECIPES[0][0]
    while True:
        graded = _sweep(_EASY_MOVES, random.choice(_EASY_LUCKS), random)
        if graded and graded.rating < rating_for(most_luck, moves):
            yield graded


def _sweep(moves: int, most_luck: float, random: Random) -> GradedPuzzle | None:
    cache: LuckCache = {}
    board = _composed(moves, most_luck, cache, random)
    if board and not _has_shorter_solution(board, moves):
        return grade(Puzzle(board, "sweep", moves), cache)
    return None


def _has_shorter_solution(board: Board, moves: int) -> bool:
    return bool(finished(sweep(board, moves - 1, set())))


def _composed(moves: int, most_luck: float, cache: LuckCache, random: Random) -> Board | None:
    """Try to compose a sweep of this many moves, whose luck is at most `most_luck`."""
    # About two lines for each colour: with only one, there is no wrong ball to take.
    colours = (random.sample(COLOURS, max(2, (moves + random.randrange(2)) // 2)) * 3)[:moves]
    shapes = [runs(LINE)] * moves
    shapes[0] = random.choices((runs(LINE), runs(6), runs(7), crosses()), (20, 2, 1, 2))[0]
    random.shuffle(colours)
    random.shuffle(shapes)
    board = EMPTY_BOARD
    for left, (colour, choices) in enumerate(zip(colours, shapes, strict=True), start=1):
        # The last two clears may be obvious. Each one before them must lower the luck further.
        allowed = 1 if left <= 2 else most_luck ** ((left - 1) / (moves - 1))
        ways = (_one_move_back(board, colour, choices, random) for _ in range(_TRIES))
        earlier = next((way for way in ways if way and luck(way, left, cache) <= allowed), None)
        if earlier is None:
            return None
        board = earlier
    return board


def _one_move_back(
    board: Board, colour: str, shapes: tuple[Bitboard, ...], random: Random
) -> Board | None:
    """A board from which one clear of this colour leads to `board`."""
    gaps = 0
    for own in board.balls.values():
        gaps |= finishing_cells(own) & board.empty
    fitting = [shape for shape in shapes if not shape & ~board.empty]
    if not fitting:
        return None
    # Lines that lie across each other's gaps make the order matter.
    shape = random.choices(fitting, [4 if shape & gaps else 1 for shape in fitting])[0]
    for cell in cells_of(shape):
        board = board.with_ball(cell, colour)
    if board.lines() != shape:
        return None
    lifts = [cell for cell in cells_of(shape) if not board.without(BIT[cell]).lines()]
    if not lifts:
        return None
    last = random.choice(lifts)
    places = list(cells_of(board.reach(last)))
    if not places:
        return None
    place = random.choices(places, [30 if BIT[cell] & gaps else 1 for cell in places])[0]
    earlier = board.moved(Move(last, place))
    return None if earlier.lines() else earlier
