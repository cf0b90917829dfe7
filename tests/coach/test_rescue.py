"""The coach never gives up, though its network values a lost game like a nearly lost one."""

from itertools import permutations

import pytest

from colorlines import Board, best_move, smart_move
from colorlines.coach.player import LEVELS
from colorlines.coach.position import read_position
from colorlines.coach.rescue import risk_of_filling
from colorlines.coach.review import MISTAKE, judge
from colorlines.coach.steps import finished
from tests.coach.crowded import cleared_by, largest_clear, last_chances, nearly_lost

GIVEN_UP = Board.parse(
    "CRRRRGGGO/BBBRYBCCC/GGYYPYBRR/YYYY.YPOR/CYBORBOOB/GGGRCCBYB/ROYCOOOBO/BCGPGGBGB/.GOBRBROR"
)


def seen(game):
    return read_position(game.board, game.preview, game.rules, game.landing)


def coach(game, level="quick"):
    return best_move(game.board, game.preview, level, rules=game.rules, landing=game.landing)


@pytest.mark.parametrize("level", LEVELS)
def test_it_clears_where_the_network_alone_lets_the_board_fill(level):
    assert cleared_by(GIVEN_UP, best_move(GIVEN_UP, "PCY", level)) == largest_clear(GIVEN_UP) > 0


@pytest.mark.parametrize("level", LEVELS)
def test_on_a_nearly_full_board_it_takes_the_largest_clear(level):
    assert len(nearly_lost()) > 100
    for game in nearly_lost():
        assert cleared_by(game.board, coach(game, level)) == largest_clear(game.board)


def test_the_review_offers_the_largest_clear_and_never_faults_it():
    for game in nearly_lost()[::2]:
        board = game.board
        for move in (smart_move(board), *board.legal_moves()[:2]):
            found = finished(judge(seen(game), move, thorough=True))
            assert cleared_by(board, found.better) == largest_clear(board)
            assert found.loss >= 0
        assert finished(judge(seen(game), coach(game))).loss == 0


def test_letting_the_board_fill_beside_a_clear_is_always_a_blunder():
    fatal = [
        (game, move)
        for game in nearly_lost()
        if game.board.free <= 3
        for move in game.board.legal_moves()[:3]
        if game.play(move).over
    ]
    assert len(fatal) > 20
    for game, move in fatal:
        found = finished(judge(seen(game), move))
        assert found.band == "blunder"
        assert found.loss > MISTAKE


def saving_drops(game, move):
    """How many of the orders in which the preview can land make a line."""
    moved = game.board.moved(move)
    count = 0
    for cells in permutations(cell for cell in range(81) if not moved[cell]):
        landed = moved
        for cell, colour in zip(cells, game.preview, strict=False):
            landed = landed.with_ball(cell, colour)
        count += bool(landed.lines())
    return count


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_clear_it_plays_for_the_likeliest_line_from_the_last_drop(level):
    saved = 0
    for game in last_chances("classic"):
        if most := max(saving_drops(game, move) for move in game.board.legal_moves()):
            saved += 1
            assert saving_drops(game, coach(game, level)) == most
    assert saved >= 3


def test_where_the_landing_is_shown_it_survives_whenever_it_surely_can():
    saved = 0
    for game in last_chances("forecast"):
        risks = {move: risk_of_filling(seen(game), move) for move in game.board.legal_moves()}
        assert all(game.play(move).over == risk for move, risk in risks.items())
        saved += not all(risks.values())
        assert game.play(coach(game)).over == all(risks.values())
    assert saved >= 3
