"""Every reason is checked against the board's text, by code that shares nothing with the coach."""

import random
from collections import Counter
from typing import get_args

import pytest

from colorlines import Board, IllegalMoveError, Move
from colorlines.coach.reasons import Kind, Reason, explain

FIVES = [
    [(row + step * down) * 9 + column + step * across for step in range(5)]
    for row in range(9)
    for column in range(9)
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
    if row + 4 * down < 9 and 0 <= column + 4 * across < 9
]


def beside(cell):
    return [
        other
        for other in (cell - 9, cell - 1, cell + 1, cell + 9)
        if 0 <= other < 81 and (other // 9 == cell // 9 or other % 9 == cell % 9)
    ]


def reach(cells, start):
    queue = [start]
    for cell in queue:
        queue += [other for other in beside(cell) if cells[other] == "." and other not in queue]
    return set(queue[1:])


def largest_area(cells):
    return max(({c} | reach(cells, c) for c in range(81) if cells[c] == "."), key=len)


def open_fives(cells, through, colour, balls):
    wanted = Counter(colour * balls + "." * (5 - balls))
    return [f for f in FIVES if through in f and Counter(cells[c] for c in f) == wanted]


def clears(_before, after, _move, reason):
    lines = [five for five in FIVES if after[five[0]] != "." and len({after[c] for c in five}) == 1]
    return reason.number == len({cell for five in lines for cell in five}) >= 5


def threatens(_before, after, move, reason):
    colour = after[move.target]
    return any(
        reason.cell in five and ball not in five and reason.cell in reach(after, ball)
        for five in open_fives(after, move.target, colour, 4)
        for ball in range(81)
        if after[ball] == colour
    )


def unblocks(before, after, move, reason):
    others = set("ROYGCBP") - {before[move.source]}
    return any(open_fives(after, move.source, colour, reason.number) for colour in others)


def reopens(before, after, _move, reason):
    joined = largest_area(after) - largest_area(before)
    return reason.number == sum(before[cell] == "." for cell in joined) > 0


def lines_up(balls):
    return lambda before, after, move, _reason: any(
        sum(before[cell] == after[move.target] for cell in five) == balls - 1
        for five in open_fives(after, move.target, after[move.target], balls)
    )


def frees(before, after, _move, reason):
    cell = reason.cell
    return before[cell] == after[cell] != "." and not reach(before, cell) and reach(after, cell)


CHECKS = {
    "clears": clears,
    "threatens": threatens,
    "unblocks": unblocks,
    "reopens": reopens,
    "four": lines_up(4),
    "three": lines_up(3),
    "pair": lines_up(2),
    "frees": frees,
}


@pytest.fixture(scope="module")
def explained(coached_moves, scattered_boards):
    chance = random.Random(1)
    cases = [(game.board, move) for game, move in coached_moves]
    cases += [(b, move) for b in scattered_boards for move in chance.choices(b.legal_moves(), k=6)]
    return [(board, move, explain(board, move)) for board, move in cases]


@pytest.mark.parametrize("kind", [kind for kind in get_args(Kind) if kind != "general"])
def test_the_reason_is_true_whenever_it_is_given(explained, kind):
    cases = [case for case in explained if case[2].kind == kind]
    assert cases
    for board, move, reason in cases:
        assert CHECKS[kind](board.cells, board.moved(move).cells, move, reason), (board, move)


def test_the_general_reason_is_rare_for_the_coachs_moves(coached_moves):
    kinds = [explain(game.board, move).kind for game, move in coached_moves]
    assert kinds.count("general") < len(kinds) / 5


def test_sliding_a_ball_along_its_own_line_builds_nothing():
    assert explain(Board.from_cells("RR.R" + "." * 77), Move(3, 2)) == Reason("general")


def test_an_illegal_move_has_no_reason():
    with pytest.raises(IllegalMoveError, match="no ball"):
        explain(Board.from_cells("R" + "." * 80), Move(1, 2))
