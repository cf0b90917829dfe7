import argparse
import json
import multiprocessing
import os
import signal
import statistics
import subprocess
import sys

import pytest

from colorlines import Game, match, smart_move
from tools.project import ROOT

SHORT = ["--games", "2", "--max-moves", "8"]
TWO_BOTS = """
choose = lambda board, preview: board.legal_moves()[0]
smart = lambda board, preview, rules: print("thinking") or smart_move(board, rules)
"""


@pytest.fixture
def play(tmp_path, monkeypatch, capfd):
    """Write a bot into the current directory and run a match: gives the status and the output."""
    monkeypatch.chdir(tmp_path)

    def run(source, *options, name="mybot:choose"):
        (tmp_path / "mybot.py").write_text(
            f"from colorlines import *\n{source}\n", encoding="utf-8"
        )
        parser = argparse.ArgumentParser()
        match.configure(parser)
        return match.run(parser.parse_args([*name.split(), *options])), *capfd.readouterr()

    return run


def smart_games(seeds, rules="classic", moves=1000):
    games = []
    for seed in seeds:
        game = Game.new(seed, rules)
        while not game.over and game.move_count < moves:
            game = game.play(smart_move(game.board, rules))
        games.append(game)
    return games


def test_the_table_has_the_figures_of_the_games_on_the_seeds_asked_for(play):
    scores = [game.score for game in smart_games((5, 6, 7), "easy", 30)]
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
    assert play(source, "--rules", "forecast", "--no-coach", *SHORT)[0] == 0


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("mybot", "", "name the bot as module:function"),
        ("absent:choose", "", "cannot import absent: ModuleNotFoundError"),
        ("mybot:choose", "", "mybot has no function choose"),
        ("mybot.py:choose", "choose = 1", "has no function choose"),
        ("bots/absent.py:choose", "", "there is no file bots/absent.py"),
        ("mybot:choose mybot:other", "choose = id", "mybot has no function other"),
        ("./mybot.py:choose", "1 / 0", "division by zero (mybot.py, line 2)"),
        ("mybot:choose", "import os; os._exit(0)", "mybot:choose ended the process"),
        ("mybot:choose", "def choose(", "cannot import mybot: SyntaxError"),
        ("mybot:choose", "1 / 0", "division by zero (mybot.py, line 2)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gets_one_line(play, name, source, message):
    status, out, err = play(source, "--no-coach", name=name)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        ("{}['x']", "raised KeyError: 'x' (mybot.py, line 3)"),
        ("__import__('sys').exit(3)", "raised SystemExit: 3"),
        ("__import__('os')._exit(0)", "ended the process that it was playing in, with status 0"),
        ("None", "returned None, which is not a move"),
        ("Move('a1', 'a2')", "returned ('a1', 'a2'), which is not a move"),
        ("'north'", "played an illegal move: “no” is not a cell"),
        ("Move(0, 99)", "played an illegal move: The move leaves the board"),
    ],
)
def test_a_bot_that_fails_gets_the_cause_the_seed_and_the_record(play, failure, message):
    source = f"def choose(board, _):\n return smart_move(board) if board.free > 70 else {failure}"
    status, out, err = play(source, "--seed", "9", "--no-coach")
    assert (status, out) == (1, "")
    assert message in err
    assert "Seed 9, move 3." in err
    assert Game.decode(err.split()[-1]).board.free == 70


@pytest.mark.parametrize(
    "option", ["--games=0", "--max-moves=x", "--seed=-1", "--rules=hard", "--jobs=0", "--jobs=62"]
)
def test_bad_options_are_refused(play, capfd, option):
    with pytest.raises(SystemExit):
        play("", option)
    assert f"argument {option.partition('=')[0]}" in capfd.readouterr().err


def test_several_bots_are_compared_with_the_first_seed_by_seed(play):
    options = ["--games", "3", "--max-moves", "20"]
    _, out, _ = play(TWO_BOTS, *options, "--json", name="mybot:smart mybot:choose")
    players = json.loads(out)["players"]
    first, *others = ([game["score"] for game in player["games"]] for player in players)
    assert first == [game.score for game in smart_games((1, 2, 3), moves=20)]
    expected = [["-", "-"]]
    for player, scores in zip(players[1:], others, strict=True):
        gaps = [score - other for score, other in zip(scores, first, strict=True)]
        figures = [statistics.mean(gaps), statistics.stdev(gaps) / 3**0.5]
        assert [player["difference"], player["difference_error"]] == pytest.approx(figures)
        expected.append([f"{figure:.1f}" for figure in figures])
    # Smart Move's scores vary, but never from those of its copy.
    assert players[2]["error"] > players[2]["difference_error"] == 0
    _, out, _ = play(TWO_BOTS, *options, name="mybot:smart mybot:choose")
    assert [line.split()[-2:] for line in out.splitlines()[-4:]] == expected


@pytest.mark.parametrize("rules", ["squares", "blocks"])
def test_rules_without_a_coach_have_smart_move_and_lost_games_replay(play, rules):
    _, out, _ = play(TWO_BOTS, "--rules", rules, "--games", "2", "--print-lost")
    links = [line for line in out.splitlines() if "points: #game=" in line]
    games = [Game.decode(link.partition("#game=")[2]) for link in links]
    assert "coach" not in out
    assert [game.over for game in games] == [True] * 4
    assert games[2:] == smart_games((1, 2), rules)
    assert links[3].startswith(f"Smart Move, seed 2, {games[3].score} points")


def test_the_coach_plays_lines_98(play):
    _, out, _ = play(TWO_BOTS, "--rules", "lines98", "--games", "1", "--max-moves", "20", "--json")
    _, smart, coach = json.loads(out)["players"]
    assert smart["best"] == smart_games([1], "lines98", 20)[0].score
    assert (coach["name"], coach["best"] >= 10) == ("coach (quick)", True)


def test_only_lost_games_get_a_record(play):
    _, out, _ = play(TWO_BOTS, "--games", "1", "--max-moves", "30", "--json", "--print-lost")
    lost, _, stopped = (player["games"][0] for player in json.loads(out)["players"])
    assert Game.decode(lost["record"]).move_count == lost["moves"] < 30
    assert (stopped["lost"], stopped["moves"], "record" in stopped) == (False, 30, False)
    assert play(TWO_BOTS, *SHORT, "--print-lost")[1].endswith("No game was lost.\n")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_files_of_one_name_in_two_folders_each_get_their_own_helpers(play, tmp_path, jobs):
    source = "def choose(board, _):\n import helper\n return board.legal_moves()[helper.INDEX]"
    for folder, index in (("old", 0), ("new", -1)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "helper.py").write_text(f"INDEX = {index}", encoding="utf-8")
        (tmp_path / folder / "bot.py").write_text(source, encoding="utf-8")
    options = ["--games", "2", "--rules", "blocks", "--json", "--print-lost", "--jobs", jobs]
    _, out, _ = play("", *options, name=f"./old/bot.py:choose {tmp_path}/new/bot.py:choose")
    old, new, _ = (Game.decode(p["games"][0]["record"]) for p in json.loads(out)["players"])
    legal = Game.new(1, "blocks").board.legal_moves()
    assert (old.moves[0], new.moves[0]) == (legal[0], legal[-1])


def test_nothing_that_a_bot_prints_reaches_the_json(play):
    source = """
import atexit, os, subprocess, sys
print("loading")
atexit.register(print, "leaving")
def choose(board, _):
    os.write(1, b"descriptor")
    print("original", file=sys.__stdout__)
    subprocess.run([sys.executable, "-Sc", "print('child')"])
    return smart_move(board)
"""
    _, out, err = play(source, "--games", "1", "--max-moves", "1", "--json", "--no-coach")
    match_played = json.loads(out)
    assert [player["name"] for player in match_played["players"]] == ["mybot:choose", "Smart Move"]
    assert match_played["interrupted"] is False
    assert all(word in err for word in ("loading", "descriptor", "original", "child", "leaving"))


def test_numpys_integers_serve_as_cells(play):
    pytest.importorskip("numpy")
    source = "import numpy\nchoose = lambda board, _: Move(*numpy.array(smart_move(board), 'int8'))"
    _, out, _ = play(source, "--games", "1", "--json", "--no-coach", "--print-lost")
    bot, smart = json.loads(out)["players"]
    assert bot["games"] == smart["games"]


def test_the_time_of_a_move_includes_waiting(play):
    source = "import time\nchoose = lambda board, _: time.sleep(0.05) or smart_move(board)"
    _, out, _ = play(source, "--games", "1", "--max-moves", "2", "--json", "--no-coach")
    assert json.loads(out)["players"][0]["ms_a_move"] >= 50


@pytest.mark.skipif(os.name != "posix", reason="the test sends the signal of Ctrl+C")
@pytest.mark.parametrize("as_json", [False, True])
def test_an_interrupted_match_prints_the_games_that_were_finished(tmp_path, as_json):
    source = """
import sys, time
from colorlines import *
def first(board, _):
    return board.legal_moves()[0]
def stuck(board, _):
    if board == Game.new(3).board:
        print("stuck", file=sys.stderr)
        time.sleep(1000)
    return smart_move(board)
"""
    (tmp_path / "bot.py").write_text(source, encoding="utf-8")
    bots = [f"{tmp_path}/bot.py:{name}" for name in ("first", "stuck")]
    command = [sys.executable, "-m", "colorlines", "match", *bots, "--games", "3", "--no-coach"]
    with subprocess.Popen(
        command + ["--json"] * as_json,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        # A shell's background job, which a test run may be, starts with the signal ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        assert "stuck\n" in process.stderr
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, "Traceback" in err) == (130, False)
    scores = [game.score for game in smart_games((1, 2))]
    if as_json:
        first, stuck = json.loads(out)["players"]
        assert (json.loads(out)["interrupted"], len(first["games"])) == (True, 3)
        assert [game["score"] for game in stuck["games"]] == scores
    else:
        *_, row, note = out.splitlines()
        assert row.split()[:2] == [bots[1], f"{statistics.mean(scores):.1f}"]
        assert note == f"Interrupted. Games finished, of 3: {bots[1]} 2, Smart Move 0"


def test_jobs_give_the_same_games_and_keep_a_bots_prints_out_of_the_json(play):
    def games(jobs):
        options = ["--games", "3", "--max-moves", "25", "--json", "--no-coach", "--jobs", jobs]
        _, out, err = play(TWO_BOTS, *options, name="./mybot.py:smart")
        assert err.count("thinking") == 75
        return [player["games"] for player in json.loads(out)["players"]]

    assert games("2") == games("1")


@pytest.mark.parametrize(
    ("failure", "message"),
    [("1 / 0", "(mybot.py, line 4)\nSeed 1, move 1."), ("os._exit(1)", "ended the process")],
)
def test_a_failure_in_one_job_ends_the_others(play, failure, message):
    source = (
        "import os, time\ndef choose(board, _):\n"
        f" return {failure} if board == Game.new(1).board else time.sleep(1000)"
    )
    status, out, err = play(source, "--jobs", "2", "--no-coach")
    assert (status, out) == (1, "")
    assert message in err
    assert not multiprocessing.active_children()
