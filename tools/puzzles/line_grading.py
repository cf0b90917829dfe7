"""Finds the solution, the themes and the rating of a puzzle whose goal is to make one line."""

from collections.abc import Set
from math import log2
from typing import NamedTuple

from colorlines.coach.steps import finished
from colorlines.engine.board import Board
from colorlines.engine.grid import BIT, SIZE, Bitboard, cells_of
from colorlines.engine.lines import LINE
from colorlines.engine.move import Move
from colorlines.puzzles.line_search import carry_out, promising_moves
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.shapes import Plan, plans
from tools.puzzles.graded import GradedPuzzle

# A move has the theme "parking" if at most this share of the ball's places win.
_FEW_PLACES = 1 / 3


class WinningLine(NamedTuple):
    """The only line that can be made in `moves`, with its decoys: lines that only seem to work."""

    plan: Plan
    moves: int
    decoys: list[Plan]

    @property
    def quiet(self) -> int:
        """How many moves neither fill a cell of the line nor take a blocker off it."""
        return self.moves - self.plan.cost


def only_winning_line(board: Board, moves: int) -> WinningLine | None:
    """Find the line, if exactly one can be made in this many moves and none in fewer."""
    candidates = plans(board, LINE, moves)
    if any(works(plan, board, moves - 1) for plan in candidates):
        return None
    winners = (plan for plan in candidates if works(plan, board, moves))
    first = next(winners, None)
    if not first or not all(same_line(plan, first) for plan in winners):
        return None
    lines = [first]
    for plan in candidates:
        if not any(same_line(plan, line) for line in lines):
            lines.append(plan)
    return WinningLine(first, moves, lines[1:])


def grade(board: Board, winner: WinningLine) -> GradedPuzzle:
    """Grade a puzzle by following the solution that leaves the most room for error."""
    puzzle, plan = Puzzle(board, "line", winner.moves), winner.plan
    themes, solution = set(), []
    for left in range(winner.moves, 0, -1):
        winning = _winning_moves(plan, board, left)
        move = max(winning, key=lambda move: _share_of_winning_places(plan, board, move, winning))
        themes |= _themes_of_move(plan, board, move, winning)
        solution.append(move)
        board = board.moved(move)
    themes |= themes_of_clear(board.lines(), solution[-1])
    return GradedPuzzle(puzzle, tuple(solution), rating_for(winner, themes), frozenset(themes))


def themes_of_clear(line: Bitboard, move: Move) -> set[str]:
    """The themes of a move that completes a straight line."""
    first, *between, last = cells_of(line)
    slanted = first // SIZE != last // SIZE and first % SIZE != last % SIZE
    return _true_themes(diagonal=slanted, gap=move.target in between)


def rating_for(winner: WinningLine, themes: Set[str]) -> int:
    lure = any(decoy.cost < winner.plan.cost for decoy in winner.decoys)
    traps = len(themes & {"parking", "order"})
    difficulty = winner.moves + winner.quiet + log2(1 + len(winner.decoys)) / 2 + lure + traps / 2
    return round(100 + 225 * difficulty)


def _themes_of_move(plan: Plan, board: Board, move: Move, winning: list[Move]) -> set[str]:
    own, ball = board.balls[plan.colour], BIT[move.source]
    parks = not BIT[move.target] & plan.shape
    fillable = {
        gap
        for spare in cells_of(own & ~plan.shape)
        for gap in cells_of(board.reach(spare) & plan.shape)
    }
    return _true_themes(
        unblock=ball & plan.shape & ~own,
        path=parks and not ball & plan.shape & ~own,
        slide=not parks and ball & plan.shape & own,
        parking=_share_of_winning_places(plan, board, move, winning) <= _FEW_PLACES,
        order=not parks and ball & own and fillable - {other.target for other in winning},
    )


def _share_of_winning_places(plan: Plan, board: Board, move: Move, winning: list[Move]) -> float:
    """For a ball that is moved aside, the share of its places off the line that still win."""
    if BIT[move.target] & plan.shape:
        return 1
    good = sum(m.source == move.source and not BIT[m.target] & plan.shape for m in winning)
    return good / (board.reach(move.source) & ~plan.shape).bit_count()


def _winning_moves(plan: Plan, board: Board, moves: int) -> list[Move]:
    tried = (
        Move(source, target)
        for source, targets in promising_moves(plan, board, moves)
        if board.cells[source] == plan.colour or works(plan, board.without(BIT[source]), moves - 1)
        for target in cells_of(board.reach(source) & targets)
    )
    return [
        move
        for move in tried
        if (works(plan, board.moved(move), moves - 1) if moves > 1 else board.moved(move).lines())
    ]


def works(plan: Plan, board: Board, moves: int) -> bool:
    """Whether the planned line can be made in this many moves."""
    return bool(finished(carry_out(plan, board, moves, LINE)))


def same_line(one: Plan, other: Plan) -> bool:
    """Whether two plans are for one line: they have one colour and share two cells or more."""
    return one.colour == other.colour and (one.shape & other.shape).bit_count() > 1


def _true_themes(**themes: object) -> set[str]:
    return {theme for theme, holds in themes.items() if holds}
