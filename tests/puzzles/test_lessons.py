"""Each board can be solved, not in fewer moves, and not without its lesson's idea."""

import pytest

from colorlines import Move
from colorlines.coach.steps import finished
from colorlines.engine.grid import BIT, cells_of
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.lessons import LESSONS
from colorlines.puzzles.line_search import carry_out
from colorlines.puzzles.shapes import crosses, plans, runs
from colorlines.puzzles.solver import solve
from colorlines.puzzles.sweep_search import clearing_moves
from colorlines.puzzles.themes import THEMES


def solvable(puzzle, *played):
    return finished(solve(Attempt.of(puzzle, *played))).verdict == "solvable"


def winning_plans(puzzle):
    board, _, moves, at_once = puzzle
    candidates = plans(board, at_once, moves)
    return [plan for plan in candidates if finished(carry_out(plan, board, moves, at_once))]


def moves_into(board, plan):
    spares = board.balls[plan.colour] & ~plan.shape
    return [m for m in board.legal_moves() if BIT[m.source] & spares and BIT[m.target] & plan.shape]


def only_fills(puzzle, plan):
    return plan.cost == puzzle.moves and len(moves_into(puzzle.board, plan)) >= puzzle.moves


def has_a_hole(puzzle, plan):
    return any(not puzzle.board[cell] for cell in list(cells_of(plan.shape))[1:-1])


def is_diagonal(_puzzle, plan):
    first, second, *_ = cells_of(plan.shape)
    return second - first in (8, 10)


def a_clear_has_no_path(puzzle, _plan):
    board = puzzle.board
    flights = {Move(s, t) for s in range(81) if board[s] for t in cells_of(board.empty)}
    return any(board.moved(move).lines() for move in flights - set(board.legal_moves()))


def needs_a_quiet_move(puzzle, plan):
    return plan.cost < puzzle.moves and not moves_into(puzzle.board, plan)


def has_a_blocker(puzzle, plan):
    return plan.shape & ~puzzle.board.empty & ~puzzle.board.balls[plan.colour]


def a_fill_loses(puzzle, plan):
    return not all(solvable(puzzle, move) for move in moves_into(puzzle.board, plan))


def one_place_to_park(puzzle, plan):
    (winning,) = [move for move in puzzle.board.legal_moves() if solvable(puzzle, move)]
    return (puzzle.board.reach(winning.source) & ~plan.shape).bit_count() >= 4


def a_five_fails(puzzle):
    failures = (Attempt.of(puzzle, move).failure for move, _ in clearing_moves(puzzle.board))
    return any(failure and failure.kind == "too_small" for failure in failures)


def fours_of_other_colours(puzzle, plan, length):
    """The boards where a first move has put four of another colour within `length` cells."""
    for move in puzzle.board.legal_moves():
        after, colour = puzzle.board.moved(move), puzzle.board[move.source]
        own = after.balls[colour]
        for run in runs(length) if colour != plan.colour else ():
            if run & BIT[move.target] and (run & own).bit_count() == 4:
                yield after, own, run


def a_straight_three_misleads(puzzle, plan):
    straight = [run for run in runs(3) if not is_diagonal(puzzle, plan._replace(shape=run))]
    others = [own for colour, own in puzzle.board.balls.items() if colour != plan.colour]
    return is_diagonal(puzzle, plan) and any(run & own == run for run in straight for own in others)


def a_four_has_no_room(puzzle, plan):
    return any(
        all(five & ~own & ~after.empty for five in runs(5) if five & four == four)
        for after, own, four in fours_of_other_colours(puzzle, plan, 4)
    )


def a_four_is_out_of_reach(puzzle, plan):
    return any(
        five & after.empty and own & ~five and not any(clearing_moves(after))
        for after, own, five in fours_of_other_colours(puzzle, plan, 5)
    )


NEEDS = {
    "first": only_fills,
    "gap": has_a_hole,
    "diagonal": is_diagonal,
    "blocked": a_clear_has_no_path,
    "path": needs_a_quiet_move,
    "unblock": has_a_blocker,
    "order": a_fill_loses,
    "open": one_place_to_park,
    "spot": a_straight_three_misleads,
    "room": a_four_has_no_room,
    "reach": a_four_is_out_of_reach,
    "six": lambda puzzle, plan: plan.shape in runs(puzzle.at_once) and a_five_fails(puzzle),
    "cross": lambda puzzle, plan: plan.shape in crosses() and a_five_fails(puzzle),
}
BOARDS = [
    pytest.param(key, puzzle, id=f"{key}-{number}")
    for key, lesson in LESSONS.items()
    for number, puzzle in enumerate(lesson.boards)
]


@pytest.mark.parametrize(("key", "puzzle"), BOARDS)
def test_a_board_needs_all_its_moves_and_its_idea(key, puzzle):
    assert not puzzle.board.lines()
    moves = finished(solve(Attempt.of(puzzle))).moves
    assert len(moves) == puzzle.moves
    assert Attempt.of(puzzle, *moves).solved
    if key in ("spare", "jobs"):
        # The same cell wins with one ball, and loses with another.
        wins = {move: solvable(puzzle, move) for move, _ in clearing_moves(puzzle.board)}
        assert {m.target for m in wins if wins[m]} & {m.target for m in wins if not wins[m]}
    else:
        assert {bool(NEEDS[key](puzzle, plan)) for plan in winning_plans(puzzle)} == {True}


def test_a_double_fails_on_a_move_that_clears_nothing_or_leaves_nothing_to_clear():
    puzzle = LESSONS["jobs"].boards[1]

    def failure(*moves):
        return Attempt.of(puzzle, *map(Move.parse, moves)).failure

    assert failure("e8-f1").kind == "stuck"
    assert failure("e6-e7").kind == failure("e6-f1", "a8-a7").kind == "no_clear"
    assert failure("e6-f1") is None
    assert not Attempt.of(puzzle, Move.parse("e6-f1")).solved


def test_lessons_lead_to_real_themes():
    assert {lesson.theme for lesson in LESSONS.values()} - {None} <= THEMES.keys()
