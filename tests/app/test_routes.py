"""Back, a reload, and what a start loads."""

import subprocess
import sys

import pytest

from tests.app.rig import Tab
from tests.app.veteran import SHEETS, veteran
from tests.positions import long_record, played

REPLAY = f"game={played(3).encode()}"
START = """
import sys
from colorlines.app.app import App
class Browser:
    keys = list
    get = today = now = catalogue = painted_seed = put = staticmethod(lambda *_: None)
    random_number = now = staticmethod(lambda: 1)
    apply_settings = staticmethod(lambda _: "en")
app = App(Browser(), Browser(), Browser())
app.follow("")
app.view()
print(*(name for name in sys.modules if name.startswith("colorlines.")))
"""


def shown(tab):
    return tab.scene.title, tab.view.dialog and tab.view.dialog.name


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_reload_keeps_a_sheet_and_back_closes_it_without_reopening_the_menu(sheet):
    tab = Tab().play(3).do("menu").open(sheet)
    assert shown(tab.reloaded()) == shown(tab) != ("Color Lines", None)
    for back in (tab.reloaded().back(), tab.back()):
        assert (back.view.history, back.view.dialog, back.game) == (("#",), None, played(3, 3))


def test_back_leaves_watch_for_the_game_that_was_open():
    tab = Tab(fragment="seed=7").play(2).do("menu").press("Watch the coach").reloaded()
    assert shown(tab) == ("The coach plays", None)
    assert (tab.back().game, tab.view.history) == (played(7, 2), ("#seed=7",))


@pytest.mark.parametrize("reload", [False, True])
def test_back_goes_from_try_again_to_its_review_and_on_to_where_that_was_opened(reload):
    tab = veteran().do("menu").press("Hall of Fame").press("Replay the game that scored 40")
    game = tab.slide(9).press("Play from here").game
    tab = tab.reloaded() if reload else tab
    assert (shown(tab), tab.game) == (("Practice", None), game)
    assert shown(tab.back()) == ("Review", None)
    assert shown(tab.back()) == ("Color Lines", "FameSheet")
    assert tab.back().view.history == ("#",)


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize(
    ("sheet", "link"), [("puzzles", "puzzles"), ("lessons", "lesson=blocked"), ("recent", REPLAY)]
)
def test_closing_a_sheet_returns_to_the_screen_that_it_was_opened_over(sheet, link, reload):
    tab = Tab().open(sheet).link(link).work()
    before = shown(tab), tab.game, tab.view.history
    tab = (tab.reloaded().work() if reload else tab).open(sheet)
    assert (tab.view.dialog is not None, tab.game) == (True, before[1])
    assert (shown(tab.do("dismiss")), tab.game, tab.view.history) == before


def test_choosing_from_a_list_again_and_again_does_not_lengthen_the_history():
    tab = Tab()
    for seed in range(4):
        tab.open("recent").link(f"game={played(seed, 5).encode()}")
    assert tab.view.history[:-1] == ("#", "recent")
    assert shown(tab.reloaded().back()) == ("Color Lines", "RecentSheet")


def test_the_final_score_is_a_step_of_its_own():
    tab = Tab().play(20).do("new")
    assert "Final score" in tab.press("Review").reloaded().back().text
    assert "Final score" in tab.back().press("Share").back().text
    assert (tab.back().view.history, tab.reloaded().view.dialog) == (("#",), None)


def test_my_game_leaves_nothing_for_back_to_reopen():
    tab = Tab().do("menu").press("Daily game").press("Play today's game").link(REPLAY)
    assert tab.view.history == ("#", "#daily", f"#{REPLAY}")
    assert tab.do("leave").view.history == ("#",)


def test_closing_a_review_that_a_link_opened_leads_to_the_game():
    assert Tab(fragment=REPLAY).press("Close the review").view.history == ("#",)


def test_try_again_deep_in_a_long_game_is_reached_in_steps():
    tab = Tab(fragment=f"game={long_record()}&try=2001")
    assert tab.work().game.move_count == 2000
    assert "cut short" in Tab(fragment=f"{REPLAY}&try=47").message


def test_a_route_from_a_later_release_gives_way_to_the_game():
    tab = Tab(trail=["#", "#portals"])
    assert (tab.view.history, "newer release" in tab.message) == (("#",), True)


def test_an_unknown_intent_raises():
    with pytest.raises(ValueError, match="undoo"):
        Tab().do("undoo")


def test_a_start_loads_only_the_ordinary_game():
    loaded = subprocess.check_output([sys.executable, "-c", START], encoding="utf-8").split()
    optional = (".app.screens.", ".app.coaching", ".coach.", ".puzzles", ".storage.backup")
    needed = ("colorlines.app.screens.ordinary", "colorlines.coach.smart")
    assert set(needed) <= set(loaded)
    assert [n for n in loaded if any(map(n.count, optional)) and not n.startswith(needed)] == []
