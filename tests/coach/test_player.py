import ast
import itertools
from pathlib import Path

import pytest

import colorlines
from colorlines import Board, Game, Move, UnreadableError, best_move, smart_move
from colorlines.coach import search
from colorlines.coach.player import LEVELS, think
from colorlines.coach.position import read_position
from colorlines.coach.steps import finished
from colorlines.engine import dice
from colorlines.match.bots import player_named
from tests.coach.crowded import largest_clear
from tests.positions import played

FULL = Board.from_cells(("ROYGCBP" * 12)[:81])
EMPTY = Board.from_cells("." * 81)
OPEN_FOUR = Board.parse(
    "........R/........./..G....../........./RRRR...../........./.....B.../........./Y........"
)


def score(player, seed, moves, rules="classic"):
    game = Game.new(seed, rules)
    while not game.over and game.move_count < moves:
        game = game.play(player(game))
    return game.score


def coach(game):
    return best_move(game.board, game.preview, rules=game.rules, landing=game.landing)


@pytest.mark.parametrize("rules", ["classic", "forecast", "easy", "lines98"])
def test_the_coach_keeps_the_board_level_where_smart_move_loses(rules):
    coached = sum(score(coach, seed, 150, rules) for seed in (1, 2))
    greedy = sum(score(lambda game: smart_move(game.board), seed, 150, rules) for seed in (1, 2))
    assert coached > 450
    assert coached > 1.5 * greedy


def test_quick_moves_are_legal_on_any_board(scattered_boards):
    for board in scattered_boards:
        assert best_move(board, "RGB") in board.legal_moves()


def test_deep_and_forecast_moves_are_legal_on_any_board(scattered_boards):
    for board in scattered_boards[:70:12] + scattered_boards[-8:]:
        landing = [cell for cell in range(81) if not board[cell]][:3]
        assert best_move(board, "RGB", "deep") in board.legal_moves()
        assert best_move(board, "RGB", "deep", landing=landing) in board.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("board", [FULL, EMPTY])
def test_without_a_legal_move_there_is_no_answer(board, level):
    assert best_move(board, "RGB", level) is None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("cells", ["RRRR.R" + "." * 75, "RRRRR" + "." * 76, "R" * 80 + "."])
def test_boards_that_a_move_can_empty_are_handled(cells, level):
    board = Board.from_cells(cells)
    assert best_move(board, "RRR", level) in board.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_it_finds_the_only_move_that_saves_the_game(level):
    board = Board.from_cells("RRRR.R" + FULL.cells[6:80] + ".")
    assert best_move(board, "GGB", level) == Move.parse("f9-e9")


def test_in_forecast_it_sets_up_a_clear_that_needs_the_shown_balls():
    board = Board.parse(
        "........R/........./.G...Y.../........./........./RR......./........./.......B./........."
    )

    def clear_follows(move, landing):
        game = Game.from_position(board, "RRB", 1, "forecast", landing).play(move)
        return largest_clear(game.board) >= 5

    for shown in ("c4", "d4"):
        landing = [shown, "e4", "i1"]
        assert clear_follows(best_move(board, "RRB", rules="forecast", landing=landing), landing)
    assert not clear_follows(best_move(board, "RRB"), ["d4", "e4", "i1"])


def test_the_forms_of_the_arguments_agree():
    by_name = best_move(OPEN_FOUR, "rgb", rules="forecast", landing=("e5", "a9", "i1"))
    text = str(OPEN_FOUR)
    assert by_name == best_move(text, ["R", "G", "B"], rules="forecast", landing=[40, 0, 80])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"board": 7}, "A board is"),
        ({"preview": "RG"}, "three of the letters"),
        ({"preview": "RGX"}, "three of the letters"),
        ({"preview": None}, "three of the letters"),
        ({"preview": [1, 2, 3]}, "three of the letters"),
        ({"level": "fast"}, "quick or deep"),
        ({"rules": "hard"}, "Unknown rules"),
        ({"rules": "squares"}, "only games of lines, not squares"),
        ({"rules": "blocks"}, "only games of lines, not blocks"),
        ({"landing": "c3"}, "not a list of cells"),
        ({"landing": ["z9"]}, "not a cell"),
        ({"landing": [81]}, "not a cell"),
        ({"landing": ["a5"]}, "a5 is occupied"),
        ({"landing": ["c3", "c3"]}, "different cells"),
        ({"landing": ["c1", "c2", "c3", "c4"]}, "at most three"),
    ],
)
def test_bad_input_is_refused_before_any_step_with_its_cause(changes, cause):
    with pytest.raises(UnreadableError, match=cause):
        think(**{"board": OPEN_FOUR, "preview": "RGB"} | changes)


@pytest.mark.parametrize("argument", ["board", "preview", "level", "rules", "landing"])
def test_an_argument_of_any_wrong_kind_is_unreadable(argument):
    odd = [1.5, 10**5000, "{x}", b"deep", [None], [[]], {"?": 1}, object(), len, itertools.count()]
    for value in odd:
        with pytest.raises(UnreadableError) as caught:
            best_move(**{"board": OPEN_FOUR, "preview": "RGB", argument: value})
        assert len(str(caught.value)) < 160


@pytest.fixture(scope="module")
def crowded():
    """Positions on which the deep level races, each with the quick move."""
    games = [played(seed, moves) for seed in range(1, 7) for moves in (20, 24)]
    return [(game, coach(game)) for game in games]


def test_thinking_shows_the_quick_move_first_and_may_improve_on_it_once(crowded):
    changed = 0
    for game, quick in crowded:
        steps = list(think(game.board, game.preview, "deep"))
        shown = steps[steps.index(quick) :]
        assert set(steps[: -len(shown)]) == {None}
        assert set(shown[:-1]) <= {quick}
        changed += shown[-1] != quick
    assert changed


def test_a_crowded_board_has_more_moves_judged_than_an_open_one(scattered_boards):
    def most(boards):
        positions = [read_position(board, "RGB", "classic", None) for board in boards]
        return max(len(finished(search.shortlisted(each, search.BREADTH))) for each in positions)

    assert most(board for board in scattered_boards if board.free >= 46) == 16
    assert most(board for board in scattered_boards if board.free < 34) > 32


def test_a_step_is_one_ranking_or_one_evaluation(crowded, monkeypatch):
    calls = []

    def counted(function):
        return lambda *args: calls.append(function) or function(*args)

    monkeypatch.setattr(search, "value", counted(search.value))
    monkeypatch.setattr(search, "shortlist", counted(search.shortlist))
    work = []
    for game, _ in crowded[:3]:
        for _ in think(game.board, game.preview, "deep"):
            work.append(len(calls))
            calls.clear()
    assert max(work) == 1
    assert sum(work) > 3 * 32


@pytest.mark.parametrize("level", LEVELS)
def test_the_move_is_the_same_whatever_is_to_come_and_whatever_came_before(
    crowded, monkeypatch, level
):
    player = player_named(f"coach ({level})")
    twins = [
        [Game.from_position(game.board, game.preview, seed) for game, _ in crowded]
        for seed in (1, 2**63)
    ]
    monkeypatch.delattr(dice.Dice, "roll")
    assert list(map(player, twins[0])) == list(map(player, reversed(twins[1])))[::-1]


def test_a_board_holds_nothing_but_its_balls():
    board = Game.new(123_456_789).board
    rebuilt = Board.parse(str(board))
    assert not hasattr(board, "__dict__")
    assert all(getattr(board, slot) == getattr(rebuilt, slot) for slot in Board.__slots__)


def test_nothing_that_the_coach_imports_could_lead_to_a_seed():
    root = Path(colorlines.__file__).parents[1]
    modules = ["colorlines.coach.player", "colorlines.coach.review", "colorlines.coach.reasons"]
    outside = set()
    for module in modules:
        for node in ast.walk(
            ast.parse((root / f"{module.replace('.', '/')}.py").read_text(encoding="utf-8"))
        ):
            names = []
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                from_package = (root / node.module.replace(".", "/")).is_dir()
                names = [f"{node.module}.{a.name}" for a in node.names if from_package]
                names = names or [node.module]
            modules += [n for n in names if n.startswith("colorlines") and n not in modules]
            outside |= {name for name in names if not name.startswith("colorlines")}
    engine = {name.rpartition(".")[2] for name in modules if ".coach." not in name}
    seedless = "arguments board errors frozen grid lines move paths rules shapes"
    assert engine == set(seedless.split())
    harmless = (
        "__future__ bisect collections collections.abc enum functools itertools math operator "
        "struct types typing zlib"
    )
    assert {"zlib"} <= outside <= set(harmless.split())
