import argparse
import json
import multiprocessing
import statistics
import sys

import pytest

from colorlines import Game, match, smart_move

SHORT = ["--games", "2", "--max-moves", "8"]
TWO_BOTS = """
choose = lambda board, preview: board.legal_moves()[0]
smart = lambda board, preview, rules: print("thinking") or smart_move(board, rules)
"""


@pytest.fixture
def play(tmp_path, monkeypatch, capfd):
    """Write a bot into the current directory and run a match: gives the status and the output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(source, *options, name="mybot:choose"):
        (tmp_path / "mybot.py").write_text(
            f"from colorlines import *\n{source}\n", encoding="utf-8"
        )
        parser = argparse.ArgumentParser()
        match.configure(parser)
        return match.run(parser.parse_args([*name.split(), *options])), *capfd.readouterr()

    yield run
    for name in ("mybot", "bot", "helper"):
        sys.modules.pop(name, None)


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
    assert play(source, "--rules", "forecast", *SHORT)[0] == 0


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


def test_files_of_one_name_in_two_folders_each_get_their_own_helpers(play, tmp_path):
    for folder, index in (("old", 0), ("new", -1)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "helper.py").write_text(f"INDEX = {index}", encoding="utf-8")
        source = "import helper\nchoose = lambda board, _: board.legal_moves()[helper.INDEX]"
        (tmp_path / folder / "bot.py").write_text(source, encoding="utf-8")
    options = ["--games", "1", "--rules", "blocks", "--json", "--print-lost"]
    _, out, _ = play("", *options, name=f"./old/bot.py:choose {tmp_path}/new/bot.py:choose")
    old, new, _ = (Game.decode(p["games"][0]["record"]) for p in json.loads(out)["players"])
    legal = Game.new(1, "blocks").board.legal_moves()
    assert (old.moves[0], new.moves[0]) == (legal[0], legal[-1])


def test_jobs_give_the_same_games_and_keep_a_bots_prints_out_of_the_json(play):
    def games(jobs):
        options = ["--games", "3", "--max-moves", "25", "--json", "--jobs", jobs]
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
    status, out, err = play(source, "--jobs", "2")
    assert (status, out) == (1, "")
    assert message in err
    assert not multiprocessing.active_children()
