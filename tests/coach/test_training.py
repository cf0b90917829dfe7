"""The trainer has its own twins of the rules and the player, which must agree with them."""

import importlib
import zlib
from unittest import mock

import pytest

from colorlines import Game, best_move
from colorlines.coach import weights
from colorlines.coach.network import UNIT, value
from colorlines.coach.shortlist import shortlist
from colorlines.engine.events import Landed

np = pytest.importorskip("numpy", reason="the trainer's packages are not installed")
pytest.importorskip("numba", reason="the trainer's packages are not installed")

# Compiling takes most of a minute, so the same source runs as plain Python here.
with mock.patch("tools.training.jit.compiled", lambda function: function):
    trainer = importlib.import_module("tools.training.__main__")
    from tools.training import inputs, network, ranker, rollouts, rules, storage


@pytest.fixture(scope="module")
def model():
    return storage.decode(storage.SHIPPED.read_bytes())


@pytest.fixture(scope="module")
def boards(coached_moves, scattered_boards):
    return [game.board for game, _ in coached_moves[::10]] + scattered_boards[::2]


def test_the_shipped_file_has_the_trainers_layout(model):
    assert zlib.decompress(storage.encode(model)) == zlib.decompress(storage.SHIPPED.read_bytes())


def test_the_two_networks_agree(model, boards):
    preview = rollouts.as_digits("RRB")
    for number, board in enumerate(boards):
        to_move = number % 2 == 0
        twin = network.value(model.network, rollouts.as_array(board), preview, to_move)
        assert value(board, None if to_move else "RRB") / UNIT == pytest.approx(twin, abs=0.002)


def test_the_shortlist_follows_the_exact_ranks_of_all_legal_moves(model, boards):
    agreed = 0
    for board in boards:
        moves, ranks = ranker.rank_moves(model.ranker, rollouts.as_array(board))
        exact = {divmod(move, 81): rank for move, rank in zip(moves, ranks, strict=True)}
        assert list(exact) == board.legal_moves()
        listed = [exact[move] for move in shortlist(board, 16)]
        assert listed == sorted(listed, reverse=True)
        agreed += listed[0] == ranks[ranker.highest(ranks, 3)[0]] == ranks.max()
    assert agreed >= 0.95 * len(boards)


def test_the_trainers_move_and_drop_are_the_engines(coached_moves):
    for game, move in coached_moves:
        after, events = game.turn(move)
        landed = [ball for event in events if isinstance(event, Landed) for ball in event.balls]
        board = rollouts.as_array(game.board)
        if not rules.play(board, move.source * 81 + move.target):
            with mock.patch.object(np.random, "randint", side_effect=[cell for cell, _ in landed]):
                rules.drop(board, rollouts.as_digits("".join(game.preview)))
        assert list(board) == list(rollouts.as_array(after.board))


def test_the_gradient_is_the_slope_of_the_error(boards):
    learned = network.new_network(seed=1).astype(np.float64)
    board, preview = rollouts.as_array(boards[5]), rollouts.as_digits("RGB")
    gradient = np.zeros_like(learned)
    network.add_gradient(learned, gradient, inputs.find_inputs(board, preview, False), 3.0)

    def error(changed):
        return (network.value(changed, board, preview, False) - rules.room(board) - 3.0) ** 2 / 2

    step = np.random.default_rng(1).normal(0, 2e-5, learned.shape)
    slope = (error(learned + step) - error(learned - step)) / 2
    assert slope == pytest.approx((gradient * step).sum(), rel=0.02)


def test_training_writes_weights_that_the_player_can_use(tmp_path, monkeypatch, capsys):
    for name in ("GAMES", "STEPS", "LESSONS_A_STEP"):
        monkeypatch.setattr(trainer, name, 1)
    monkeypatch.setattr(weights._Current, "weights", None)
    trainer.train(rounds=2, seed=1, output=tmp_path / "weights.bin")
    list(weights.load((tmp_path / "weights.bin").read_bytes()))
    board = Game.new(1).board
    assert best_move(board, "RGB") in board.legal_moves()
    assert "round       2 of 2" in capsys.readouterr().out
