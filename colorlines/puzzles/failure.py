"""Why an attempt has failed, as facts for a screen to word and to mark."""

from typing import Literal, NamedTuple

from colorlines.engine.board import Board
from colorlines.engine.grid import BIT, Bitboard, Cell, bitboard_of, cells_of, first_cell
from colorlines.engine.move import Move
from colorlines.engine.paths import flood
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.shapes import Plan, plans
from colorlines.puzzles.sweep_search import clearing_moves, stranded

Kind = Literal[
    "blocked", "cut_off", "unfinished", "too_small", "no_clear", "stranded", "stuck", "out_of_moves"
]
# A line that needs more moves than this is not the one that the player was building.
_NEARLY = 3


class Failure(NamedTuple):
    """The reason why an attempt failed, the cells to mark, and a colour if the kind names one.

    blocked       out of moves, and the balls on `cells` stand in the nearest line of `colour`
    cut_off       out of moves, and no spare ball of `colour` can get to `cells` in that line
    unfinished    out of moves, and the nearest line of `colour` still lacks `cells`
    too_small     the balls of `colour` on `cells` were cleared, fewer than were asked for
    no_clear      in a sweep, the ball of `colour` that went to `cells` cleared nothing
    stranded      in a sweep, the balls on `cells` are the last of `colour`, and fewer than five
    stuck         in a sweep, no move clears the balls on `cells`
    out_of_moves  none of these; `cells` holds the balls that a sweep has left
    """

    kind: Kind
    cells: tuple[Cell, ...] = ()
    colour: str = ""


def line_failure(puzzle: Puzzle, moved: Board, played: tuple[Move, ...]) -> Failure | None:
    """Why an unsolved line puzzle has failed, if it has. `moved` is before any clear."""
    if lines := moved.lines():
        return _failure("too_small", lines, moved.cells[first_cell(lines)])
    if len(played) < puzzle.moves:
        return None
    plan = _attempted(plans(moved, puzzle.at_once, _NEARLY), moved, played)
    if plan is None:
        return Failure("out_of_moves")
    return _what_is_left(plan, moved)


def sweep_failure(puzzle: Puzzle, moved: Board, played: tuple[Move, ...]) -> Failure | None:
    """Why an unsolved sweep has failed, if it has. `moved` is before any clear."""
    lines, target = moved.lines(), played[-1].target
    if not lines:
        return _failure("no_clear", BIT[target], moved.cells[target])
    board = moved.without(lines)
    balls = sum(board.balls.values())
    if last := stranded(board):
        return _failure("stranded", last, board.cells[first_cell(last)])
    if len(played) == puzzle.moves:
        return _failure("out_of_moves", balls)
    return None if any(clearing_moves(board)) else _failure("stuck", balls)


def _attempted(nearest: list[Plan], board: Board, played: tuple[Move, ...]) -> Plan | None:
    """The plan that the player was nearest to finishing.

    A plan that one more move would finish comes first, above all if it is for the ball that moved
    last. Among the rest, a plan that the player worked on comes before one that merely stood there.
    """
    vacated = bitboard_of({move.source for move in played}) & board.empty
    arrived = bitboard_of({move.target for move in played})

    def nearness(plan: Plan) -> tuple[int, ...]:
        one_move_away = plan.cost == 1 and _what_is_left(plan, board).kind == "unfinished"
        effort = (plan.shape & (vacated | arrived & board.balls[plan.colour])).bit_count()
        just_missed = one_move_away and plan.colour == board.cells[played[-1].target]
        return just_missed, one_move_away, effort > 0, -plan.cost, effort

    return max(nearest, key=nearness, default=None)


def _what_is_left(plan: Plan, board: Board) -> Failure:
    own = board.balls[plan.colour]
    missing = plan.shape & ~own
    if blockers := missing & ~board.empty:
        return _failure("blocked", blockers, plan.colour)
    if cut_off := missing & ~flood(own & ~plan.shape, board.empty):
        return _failure("cut_off", cut_off, plan.colour)
    return _failure("unfinished", missing, plan.colour)


def _failure(kind: Kind, cells: Bitboard, colour: str = "") -> Failure:
    return Failure(kind, tuple(cells_of(cells)), colour)
