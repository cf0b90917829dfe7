import re
import subprocess
import sys

import pytest

from colorlines import Game, UnreadableError, smart_move
from colorlines.engine.rules import RULE_SETS
from tools.project import ROOT

gymnasium = pytest.importorskip("gymnasium", reason="the extra `gym` is not installed")
env_checker = pytest.importorskip("gymnasium.utils.env_checker")


def make(**options):
    return gymnasium.make("colorlines.gym:ColorLines-v0", **options)


def letters(digits):
    return "".join(".ROYGCBP"[digit] for digit in digits.flat)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_passes_gymnasiums_own_check(rules):
    env_checker.check_env(make(rules=rules, render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize("rules", ["classic", "forecast"])
def test_an_episode_is_the_game_of_its_seed(rules):
    env, game = make(rules=rules), Game.new(7, rules)
    seen, info = env.reset(seed=7)
    while not game.over:
        assert letters(seen["board"]) == game.board.cells
        assert letters(seen["preview"]) == "".join(game.preview)
        shown = [f"{'abcdefghi'[n % 9]}{9 - n // 9}" for n in seen["landing"] if n >= 0]
        assert shown == list(game.landing or ())
        legal = [divmod(action, 81) for action in info["action_mask"].nonzero()[0]]
        assert legal == game.board.legal_moves()
        move, before = smart_move(game.board), game.score
        game = game.play(move)
        seen, reward, *ended, info = env.step(81 * move.source + move.target)
        assert seen in env.observation_space
        assert (reward, ended, info["illegal"]) == (game.score - before, [game.over, False], False)
    assert env.unwrapped.game == game
    assert info["score"] == game.score > 0
    assert not env.unwrapped.action_masks().any()


def test_one_seed_gives_one_series_of_different_games():
    def series(env):
        env.reset(seed=3)
        return [letters(env.reset()[0]["board"]) for _ in range(3)]

    assert series(make()) == series(make())
    assert len(set(series(make()))) == 3


def test_a_masked_action_changes_nothing():
    env = make()
    env.reset(seed=1)
    _, *outcome, info = env.step(0)
    assert (outcome, info["illegal"]) == ([0, False, False], True)
    assert env.unwrapped.game == Game.new(1)


def test_a_hundred_masked_actions_in_a_row_truncate_the_episode():
    env = make()
    _, info = env.reset(seed=1)
    assert not any(env.step(0)[3] for _ in range(99))
    env.step(info["action_mask"].argmax())
    assert [env.step(0)[2:4] for _ in range(100)] == [(False, False)] * 99 + [(False, True)]
    env.reset()
    assert not env.step(0)[3]


@pytest.mark.parametrize("action", [-1, 6561, 1.0, None, "a1-a2"])
def test_what_is_no_action_is_refused(action):
    env = make().unwrapped
    env.reset()
    with pytest.raises(UnreadableError, match="from 0 to 6560"):
        env.step(action)


def test_the_text_shows_what_a_player_sees():
    env, game = make(rules="forecast", render_mode="ansi"), Game.new(1, "forecast")
    env.reset(seed=1)
    coming = f"Next: {''.join(game.preview)} at {' '.join(game.landing)}"
    assert env.render() == f"{game.board}\n{coming}\nScore: 0"


@pytest.mark.parametrize("rules", ["classic", "forecast"])
def test_the_picture_shows_the_balls_in_the_sites_colours(rules):
    styles = (ROOT / "static/css/palette/balls.css").read_text(encoding="utf-8")
    colours = {hue: name for name, hue in re.findall(r'"(\w)"\] {\s*--hue: #(\w+)', styles)}
    env, seen = make(rules=rules, render_mode="rgb_array"), set()
    for seed in range(5):
        env.reset(seed=seed)
        game, pixels = env.unwrapped.game, env.render()
        assert (pixels.shape, pixels.dtype) == ((320, 288, 3), "uint8")
        centres = pixels[16::32, 16::32].reshape(-1, 3)
        drawn = "".join(colours.get(pixel.tobytes().hex(), ".") for pixel in centres)
        board = game.board
        for cell, colour in zip(
            game.state.landing if game.landing else (), game.preview, strict=False
        ):
            board = board.with_ball(cell, colour)
        assert drawn == f"...{''.join(game.preview)}...{board.cells}"
        seen.update(drawn)
    assert seen == set(".ROYGCBP")


def test_the_plain_package_needs_no_extra_and_the_environment_names_it():
    script = (
        "import sys; sys.modules.update(gymnasium=None, numpy=None)\n"
        "from colorlines import *; import colorlines.cli; print('imported'); import colorlines.gym"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=False
    )
    assert done.stdout == "imported\n"
    assert "pip install '.[gym]'" in done.stderr
