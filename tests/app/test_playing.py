import pytest

from colorlines import Game, smart_move
from colorlines.app.ui.looks import all_looks, attributes, drawing
from colorlines.engine.grid import NAMES, parse_cell
from colorlines.engine.rules import RULE_SETS
from tests.app.rig import Tab
from tests.positions import WALLED_BOARD, board_with, played, position_link


def look(tab, name):
    return all_looks(tab.scene.state, tab.scene.marks)[parse_cell(name)]


def attribute(tab, name, which="aria-label"):
    return attributes(look(tab, name), dots=tab.view.show_moves)[which]


def dots(tab):
    return [name for name in NAMES if attribute(tab, name, "data-reachable") is not None]


@pytest.fixture
def walled():
    return Tab(fragment=position_link(WALLED_BOARD))


def test_selecting_switching_and_deselecting(walled):
    assert [walled.tap(name).selected for name in ("e5", "a1", "b1", "b1")] == [
        None,
        "a1",
        "b1",
        None,
    ]
    assert walled.tap("a1").do("deselect").selected is None


def test_no_path_keeps_the_selection(walled):
    walled.tap("a1", "e5")
    assert (walled.message, walled.selected, walled.game.board) == (
        "No path to that cell",
        "a1",
        WALLED_BOARD,
    )
    assert (walled.tap("a2").message, walled.game.move_count) == ("", 1)


def test_a_second_refusal_is_spoken_again(walled):
    assert walled.tap("a1", "e5", "e6").app.take_feedback().spoken == "No path to that cell"


def test_dots_follow_show_moves_and_labels_do_not(walled):
    assert dots(walled.tap("a1")) == ["a2"]
    assert dots(walled.do("show_moves", "false")) == []
    labels = [attribute(walled, name) for name in ("a1", "a2", "e5")]
    assert labels == ["red", "empty, reachable", "empty, no path"]
    assert not walled.reloaded().view.show_moves


def test_hovering_shows_the_route(walled):
    assert walled.do("hover", "i7").scene.marks.hover == ()
    assert [NAMES[cell] for cell in walled.tap("i9").scene.marks.hover] == ["i9", "i8", "i7"]
    assert walled.do("hover", "a2").scene.marks.hover == ()


def test_a_turn_is_one_sentence():
    board = board_with(R="a1 b1 c1 d1 i9", G="h7")
    tab = Tab(fragment=position_link(board)).move("i9-e1")
    assert tab.app.take_feedback().spoken == (
        "Moved red from i9 to e1; cleared 5 balls, 5 points; next: red, green, blue."
    )
    spoken = tab.move("h7-h6").app.take_feedback().spoken
    red, blue = (NAMES[tab.game.board.cells.index(colour)] for colour in "RB")
    assert spoken.startswith(f"Moved green from h7 to h6; new balls: red on {red}, green on ")
    assert f"blue on {blue}; next: " in spoken


def test_smart_move_points_and_does_not_play():
    tab = Tab().do("smart")
    move = smart_move(Game.new(3).board)
    assert (tab.hint, tab.game) == (str(move), Game.new(3))
    assert [name for name in NAMES if attribute(tab, name).endswith(", hint")] == [
        NAMES[cell] for cell in sorted(move)
    ]
    assert tab.app.take_feedback().spoken.endswith("from {} to {}.".format(*str(move).split("-")))
    assert (tab.move(move).hint, tab.assisted) == (None, False)


def test_undo_and_redo_have_no_limit_and_outlive_a_reload():
    tab = Tab().set(ask_before_help=False).play(40)
    for moves in reversed(range(40)):
        assert tab.do("undo").game.state == played(3, moves).state
    assert (tab.scene.can_undo, tab.do("undo").message) == (False, "There is no move to undo.")
    tab = tab.reloaded()
    for _ in range(41):
        tab.do("redo")
    assert (tab.game.state, tab.scene.can_redo) == (played(3, 40).state, False)


def test_the_same_move_brings_the_same_drop_and_another_ends_redo():
    tab = Tab().play(3).do("undo").do("undo").play(1)
    assert (tab.game, tab.scene.can_redo) == (played(3, 2), True)
    assert not tab.move(tab.game.board.legal_moves()[-1]).scene.can_redo


def test_the_first_undo_says_assisted_and_the_mark_stays():
    tab = Tab().play(20)
    assert tab.do("undo").message == "This game now counts as assisted."
    assert tab.do("undo").message == ""
    assert "assisted" in tab.do("redo").do("redo").reloaded().do("new").text


def test_new_without_points_deals_at_once_and_undo_brings_the_old_game_back():
    tab = Tab().play(2).do("new")
    assert (tab.view.dialog, tab.game.move_count) == (None, 0)
    assert tab.game != Game.new(3)
    tab = tab.reloaded().do("undo")
    assert (tab.game, tab.assisted) == (played(3, 2), False)


def test_the_old_game_is_gone_after_the_first_move():
    tab = Tab().play(2).do("new").play(1).do("undo").do("undo")
    assert tab.game.move_count == 0


@pytest.mark.parametrize(("moves", "pause"), [(0, 0.2), (2, 0.2), (2, 60)])
def test_new_twice_loses_nothing(moves, pause):
    assert Tab().play(moves).do("new").do("new", after=pause).do("undo").game == played(3, moves)


def test_best_rises_in_play_and_survives_undo_and_new():
    tab = Tab().play(20)
    score = tab.game.score
    assert tab.scene.best == score > 0
    for _ in range(20):
        tab.do("undo")
    assert tab.do("new").reloaded().scene.best == score


def test_each_rule_set_keeps_its_own_game_and_best():
    tab = Tab().play(20).choose_rules("Forecast")
    assert (tab.game.rules, tab.game.move_count, tab.scene.best) == ("forecast", 0, 0)
    name = tab.game.landing[0]
    assert drawing(look(tab, name)) == f"{tab.game.preview[0]} small"
    assert attribute(tab, name).endswith("lands here next")
    assert tab.reloaded().game == tab.game
    assert tab.choose_rules("Classic").game == played(3, 20)


def test_every_rule_set_has_a_name_of_its_own():
    names = {Tab(fragment=f"seed=3&rules={rules}").view.name for rules in RULE_SETS}
    assert len(names) == len(RULE_SETS)
