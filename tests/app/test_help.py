"""What keeps a stray tap on Undo or Coach from spoiling a record."""

import pytest

from colorlines.app.ui.shell import shell
from tests.app.rig import Tab
from tests.positions import played

QUESTION, GAME = "Use help in this game?", played(3, 30)


@pytest.mark.parametrize("intent", ["undo", "coach"])
def test_help_in_a_game_that_is_well_under_way_waits_for_an_answer(intent):
    tab = Tab.resuming(GAME)
    for refuse in (lambda: tab.press("Cancel"), tab.back, tab.reloaded):
        assert QUESTION in tab.do(intent).text
        after = refuse().work()
        assert (after.view.dialog, after.game, after.hint) == (None, GAME, None)
        assert not after.assisted


def test_it_is_asked_once_in_a_game():
    tab = Tab.resuming(GAME).play(2).do("undo").press("Undo")
    assert (tab.game, tab.assisted) == (played(3, 31), True)
    assert tab.reloaded().do("undo").game == GAME
    tab = Tab.resuming(GAME).do("coach").press("Ask the coach").work()
    assert (bool(tab.hint), tab.assisted, tab.do("undo").game) == (True, True, played(3, 29))


def test_it_is_not_asked_early_in_a_game_nor_where_no_record_is_at_stake():
    assert Tab.resuming(played(3, 29)).do("undo").game == played(3, 28)
    assert Tab(fragment="seed=3").play(30).do("undo").game == played(3, 29)


def test_the_question_can_be_turned_off_and_on_again():
    tab = Tab.resuming(GAME).do("undo").choose("Don't ask again").press("Cancel")
    assert Tab.resuming(played(4, 30), tab.storage).do("undo").game == played(4, 29)
    Tab(tab.storage).open("settings").choose("Ask before Undo or Coach")
    assert QUESTION in Tab.resuming(played(5, 30), tab.storage).do("undo").text


def test_an_answer_does_not_reach_a_game_that_another_tab_has_changed():
    tab = Tab.resuming(GAME).do("undo")
    Tab(tab.storage).do("new").press("New").play(2)
    tab.app.refresh()
    assert (tab.press("Undo").game.move_count, tab.assisted) == (2, False)


def test_without_help_its_buttons_are_hidden_and_its_keys_do_nothing():
    tab = Tab().play(20).open("settings").choose("Play without Undo or hints").do("dismiss")
    for name in ("undo", "redo", "smart", "coach"):
        assert shell(tab.view)[f"{name} hidden"]
        tab.do(name).work()
        assert (tab.game, tab.hint, tab.assisted) == (played(3, 20), None, False)
    assert "Review" not in tab.do("new").buttons
    buttons = tab.press("Back to the game").play().buttons
    assert ("Review" in buttons, "Take back a move" in buttons) == (True, False)


def test_closing_a_review_marks_nothing_until_a_move_is_made():
    def reviewed():
        return Tab().play(20).do("new").press("Review").work().back().press("Back to the game")

    assert "assisted" not in reviewed().reloaded().do("new").save_as("Ada").rows()[0]
    tab = reviewed().play(1)
    assert (tab.assisted, tab.message) == (True, "This game now counts as assisted.")
