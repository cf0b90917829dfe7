"""The trainer's compiled twins of the rules and the player must agree with them.

Compiling them takes about half a minute, which is nearly all the time that these tests take.
"""

import sys
import zlib
from importlib.util import find_spec

import pytest

from colorlines import Game, best_move
from colorlines.coach import weights
from colorlines.coach.features import SCALE
from colorlines.coach.network import UNIT, value
from colorlines.coach.shortlist import RANK_CUTOFF, shortlist
from colorlines.engine.events import Landed
from tests.programs import need

need("Numba", find_spec("numba"))

import numpy as np  # noqa: E402

from tools.training import __main__ as trainer  # noqa: E402
from tools.training import inputs, network, player, plot, ranker, rules, run, storage  # noqa: E402
from tools.training.rollouts import as_array, as_digits  # noqa: E402


@pytest.fixture(scope="module")
def model():
    return storage.decode(storage.SHIPPED.read_bytes())


@pytest.fixture(scope="module")
def boards(coached_moves, scattered_boards):
    return [game.board for game, _ in coached_moves[::4]] + scattered_boards


def test_the_shipped_file_has_the_trainers_layout(model):
    assert zlib.decompress(storage.encode(model)) == zlib.decompress(storage.SHIPPED.read_bytes())


def test_the_two_networks_agree(model, boards):
    for number, board in enumerate(boards):
        to_move = number % 2 == 0
        twin = network.value(model.network, as_array(board), as_digits("RRB"), to_move)
        # The player rounds its first hidden layer down.
        assert value(board, None if to_move else "RRB") / UNIT == pytest.approx(twin, abs=0.08)


def test_the_two_shortlists_agree(model, boards):
    agreed = 0
    for board in boards:
        moves, ranks = ranker.shortlist(model.ranker, as_array(board), 4000)
        exact = {divmod(move, 81): rank for move, rank in zip(moves, ranks, strict=True)}
        assert sorted(exact) == board.legal_moves()
        listed = [exact[move] for move in shortlist(board, 16)]
        assert listed == sorted(listed, reverse=True)
        _, twins = ranker.shortlist(model.ranker, as_array(board), 16)
        agreed += listed == list(twins[twins > twins[0] - RANK_CUTOFF / SCALE])
        assert divmod(rules.random_move(as_array(board)), 81) in exact
    # They break ties differently.
    assert agreed >= 0.95 * len(boards)


def test_the_trainers_move_and_drop_are_the_engines(coached_moves, scattered_boards):
    crowded = [Game.from_position(board, "RRO") for board in scattered_boards[5:]]
    turns = [(game, move) for game in crowded for move in game.board.legal_moves()[::30]]
    for game, move in coached_moves + turns:
        after, events = game.turn(move)
        landed = [cell for event in events if isinstance(event, Landed) for cell, _ in event.balls]
        board = as_array(game.board)
        if not rules.play(board, move.source * 81 + move.target):
            assert sorted(rules.shuffled_room(board)) == list(np.flatnonzero(board[:81] == 0))
            rules.land(board, as_digits(game.preview), np.array(landed))
        assert list(board) == list(as_array(after.board))


@pytest.mark.parametrize("layer", range(5), ids=["wide", "cells", "first", "second", "output"])
def test_the_gradient_is_the_slope_of_the_error(boards, layer):
    learned, board, preview = network.new_network(seed=1), as_array(boards[15]), as_digits("RGB")
    gradient, found = np.zeros_like(learned), inputs.find_inputs(board, preview, False)
    network.add_gradient(learned, gradient, board, found, 3.0)

    def error(changed):
        return (network.value(changed, board, preview, False) - 3.0) ** 2 / 2

    starts = [0, storage.WIDE_ROWS, network.FIRST_LAYER, network.SECOND_LAYER, network.OUTPUT, None]
    rows, chance = slice(*starts[layer : layer + 2]), np.random.default_rng(1)
    measured, expected = [], []
    for _ in range(8):
        step = np.zeros_like(learned)
        step[rows] = chance.normal(0, 1e-5, step[rows].shape)
        measured.append((error(learned + step) - error(learned - step)) / 2)
        expected.append((gradient * step).sum())
    assert measured == pytest.approx(expected, abs=0.05 * np.std(measured))


@pytest.fixture
def train(tmp_path, monkeypatch):
    """Run the command with a small memory and frequent reports: gives the weights."""
    monkeypatch.setattr(run, "LESSONS_KEPT", 5000)
    monkeypatch.setattr(trainer, "ROUNDS_A_REPORT", 50)

    def command(*options):
        files = ["--output", f"{tmp_path}/weights.bin", "--checkpoint", f"{tmp_path}/run.npz"]
        monkeypatch.setattr(sys, "argv", ["train", *files, *options])
        trainer.main()
        return (tmp_path / "weights.bin").read_bytes()

    return command


def test_training_learns_and_a_run_that_was_broken_off_ends_the_same(train, monkeypatch, capsys):
    with pytest.raises(SystemExit):
        train("--resume")
    whole = train("--rounds", "150")
    reports = capsys.readouterr().out
    assert "24,000 of 24,000 drops" in reports
    points = plot.points_in(reports)
    assert [point.millions for point in points] == [0.008, 0.016, 0.024]
    assert points[-1].life == 800 / int(reports.split()[-6])
    assert plot.picture(points).count("<circle") == 3

    untrained = player.games_lost(run.Run(1).model, 3000, 16)
    assert 0 < player.games_lost(storage.decode(whole), 3000, 16) < untrained / 1.5

    with monkeypatch.context() as patch:
        patch.setattr(trainer, "games_lost", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            train("--rounds", "150")
    assert train("--rounds", "150", "--resume") == whole
    assert capsys.readouterr().out.split()[0] == "16,000"

    monkeypatch.setattr(weights._Current, "weights", None)
    list(weights.load(whole))
    board = Game.new(1).board
    assert best_move(board, "RGB") in board.legal_moves()
