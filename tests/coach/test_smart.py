from hypothesis import given, settings

from colorlines import Game, smart_move
from tests.engine import slow
from tests.positions import CROWD, board_with
from tools.bench.plain import plain_smart_move


def target(board):
    return str(smart_move(board))[3:]


def test_the_bigger_clear_comes_first():
    assert target(board_with(R="a9 b9 c9 d9 i7", G="a1 b1 c1 e1 f1 i5")) == "d1"


def test_a_run_that_grows_beats_sliding_a_ball_along_a_longer_one():
    assert str(smart_move(board_with(R="a9 b9 c9 d9", G="a1 i1"))) == "a1-h2"


def test_when_nothing_grows_the_longest_run_is_made():
    assert str(smart_move(board_with(R="a9 b9 c9", G="a1"))) == "a9-d9"


def test_the_ball_is_lifted_before_it_is_counted():
    board = board_with(R="a1 b1 c1 d1")
    assert not board.moved(smart_move(board)).lines()


def test_no_move_no_hint():
    assert smart_move(board_with(CROWD)) is None
    assert smart_move(board_with()) is None


@settings(max_examples=60)
@given(slow.boards())
def test_agrees_with_weighing_every_move(board):
    assert smart_move(board) == slow.smart_move(slow.balls_of(board))


def test_the_benchmarks_plain_method_gives_the_same_moves():
    for seed in range(8):
        game = Game.new(seed)
        while not game.over:
            move = smart_move(game.board)
            assert move == plain_smart_move(game.board)
            game = game.play(move)
