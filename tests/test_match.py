import argparse
import statistics
import sys

import pytest

from colorlines import Game, match, smart_move

SHORT = ["--games", "2", "--max-moves", "8"]


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Write a bot into the current directory and run a match: gives the status and the output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(source, *options, name="mybot:choose"):
        (tmp_path / "mybot.py").write_text(f"from colorlines import *\n{source}\n")
        parser = argparse.ArgumentParser()
        match.configure(parser)
        return match.run(parser.parse_args([name, *options])), *capsys.readouterr()

    yield run
    sys.modules.pop("mybot", None)


def test_the_table_has_the_figures_of_the_games_on_the_seeds_asked_for(play):
    scores = []
    for seed in (5, 6, 7):
        game = Game.new(seed, "easy")
        while not game.over and game.move_count < 30:
            game = game.play(smart_move(game.board))
        scores.append(game.score)
    options = ["--games", "3", "--seed", "5", "--rules", "easy", "--max-moves", "30"]
    status, out, err = play("choose = lambda board, preview: smart_move(board)", *options)
    title, _, bot, smart, coach = out.splitlines()
    figures = statistics.mean(scores), statistics.median(scores), statistics.stdev(scores) / 3**0.5
    assert status == 0
    assert title == "3 games from seed 5, easy rules, stopped at move 30"
    assert bot.split()[:5] == ["mybot:choose", *(f"{f:.1f}" for f in figures), str(max(scores))]
    assert smart.split()[2:-1] == bot.split()[1:-1]
    assert coach.startswith("coach (quick)")
    assert "[########................] 1/3 mybot:choose" in err


def test_one_game_has_no_standard_error_and_a_move_may_be_text(play):
    source = "choose = lambda board, preview: str(board.legal_moves()[0])"
    _, out, _ = play(source, "--games", "1", "--max-moves", "2", "--level", "deep")
    assert out.splitlines()[-1].split()[:5] == ["coach", "(deep)", "0.0", "0.0", "-"]


def test_a_terminal_gets_one_line_of_progress_for_each_player(play, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, _, err = play("choose = lambda board, preview: smart_move(board)", *SHORT)
    assert err.count("\n") == 3
    assert err.count("\r") == 9


@pytest.mark.parametrize(
    ("parameters", "check"),
    [
        ("rules, landing", "rules == 'forecast' and len(landing) == 3"),
        ("*, landing", "all(board[cell] is None for cell in landing)"),
        ("**more", "set(more) == {'rules', 'landing'}"),
    ],
)
def test_a_bot_gets_the_keywords_that_it_takes(play, parameters, check):
    source = f"def choose(board, _, {parameters}):\n assert {check}\n return smart_move(board)"
    assert play(source, "--rules", "forecast", *SHORT)[0] == 0


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("mybot", "", "name the bot as module:function"),
        ("absent:choose", "", "cannot import absent: ModuleNotFoundError"),
        ("mybot:choose", "", "mybot has no function choose"),
        ("mybot.py:choose", "choose = 1", "has no function choose"),
        ("mybot:choose", "def choose(", "cannot import mybot: SyntaxError"),
        ("mybot:choose", "1 / 0", "division by zero (mybot.py, line 2)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gets_one_line(play, name, source, message):
    status, out, err = play(source, name=name)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        ("{}['x']", "raised KeyError: 'x' (mybot.py, line 3)"),
        ("__import__('sys').exit(3)", "raised SystemExit: 3"),
        ("None", "returned None, which is not a move"),
        ("Move('a1', 'a2')", "returned ('a1', 'a2'), which is not a move"),
        ("'north'", "played an illegal move: “no” is not a cell"),
        ("Move(0, 99)", "played an illegal move: The move leaves the board"),
    ],
)
def test_a_bot_that_fails_gets_the_cause_the_seed_and_the_record(play, failure, message):
    source = f"def choose(board, _):\n return smart_move(board) if board.free > 70 else {failure}"
    status, out, err = play(source, "--seed", "9")
    assert (status, out) == (1, "")
    assert message in err
    assert "Seed 9, move 3." in err
    assert Game.decode(err.split()[-1]).board.free == 70


@pytest.mark.parametrize("option", ["--games=0", "--max-moves=x", "--seed=-1", "--rules=hard"])
def test_bad_options_are_refused(play, capsys, option):
    with pytest.raises(SystemExit):
        play("", option)
    assert f"argument {option.partition('=')[0]}" in capsys.readouterr().err
