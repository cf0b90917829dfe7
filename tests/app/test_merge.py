"""Two devices that have both played on, and files that arrive late."""

from itertools import permutations

import pytest

from colorlines import Game
from tests.app.rig import Storage, Tab
from tests.positions import played

DAY = 20261225


def stray(tab):
    """A move that Smart Move would not make."""
    return tab.move(tab.game.board.legal_moves()[-1])


def scores(tab, sheet):
    found = sorted(int(row.split()[-1]) for row in tab.open(sheet).rows())
    tab.do("dismiss")
    return found


def go_on(tab):
    tab.open("recent")
    return tab.press(next(name for name in tab.buttons if name.startswith("Continue")))


def finish_fifty(tab):
    for seed in range(100, 150):
        Tab.resuming(played(seed), tab.storage).do("new").press("New")
    return Tab(tab.storage)


@pytest.fixture
def pair():
    """A game at 20 points on two devices."""
    first = Tab().play(20)
    return first, Tab(seed=9).import_file(first.export())


def test_games_that_have_diverged_are_two_and_both_can_be_played_on(pair):
    first, second = pair
    own = stray(second).game
    second.import_file(first.play(10).export())
    assert (second.game, second.message) == (
        own,
        "Imported. 1 unfinished game waits under Recent games.",
    )
    assert go_on(second).play(1).game == played(3, 31)
    assert go_on(second.reloaded()).game == own


def test_games_that_have_diverged_and_ended_are_two_results(pair):
    first, second = pair
    stray(second).do("new").save_as("Second").press("New")
    first.play().save_as("First").press("New")
    for tab, other in (pair, pair[::-1]):
        tab.import_file(other.export())
        assert scores(tab, "fame") == scores(tab, "recent") == [20, 40]
        assert "Games 2 Mean 30" in tab.open("statistics").text


def test_a_copy_gives_way_to_the_same_game_finished(pair):
    first, second = pair
    beside = Tab(second.storage)
    second.import_file(first.play().save_as("First").press("New").export())
    assert second.message == "Imported. A game that was open here was finished elsewhere."
    assert (second.game.move_count, beside.do("deselect").game) == (0, second.game)
    assert scores(first.import_file(second.export()), "recent") == [40]


def test_an_old_backup_brings_back_no_finished_game_even_after_fifty_more():
    tab = Tab().play(12)
    old = tab.export()
    tab = finish_fifty(tab.play(3).do("new").press("New"))
    assert tab.import_file(old).game.move_count == 0
    assert not [name for name in tab.open("recent").buttons if name.startswith("Continue")]


def test_a_game_that_has_no_board_is_not_trimmed_with_the_results():
    old = Tab().play(20).export()
    tab = finish_fifty(Tab()).play(1).import_file(old)
    assert go_on(tab).game == played(3, 20)


def test_a_finished_game_here_gives_up_the_board_and_keeps_its_result():
    tab = Tab(seed=1).play().save_as("Here").import_file(Tab().play(20).export())
    assert (tab.message, tab.game) == ("Imported. The file's game is on the board.", played(3, 20))
    assert scores(tab, "fame") == [played(1).score]


def test_a_full_board_that_has_no_place_still_enters():
    file = Tab().play().type_name("Ada").export()
    assert Tab(seed=1).play(1).import_file(file).open("fame").rows()[0].startswith("Ada 46 moves")


def test_the_message_tells_of_progress_and_of_nothing_new(pair):
    first, second = pair
    file = first.play(5).export()
    assert "further on in the file" in second.import_file(file).message
    assert second.import_file(file).message == "Imported. The file held nothing new."


def test_a_backup_does_not_reopen_a_finished_daily_game():
    tab = Tab(fragment="daily").play(20)
    old = tab.export()
    tab = Tab(tab.play().storage, "daily", "2026-12-28").import_file(old)
    assert tab.link("daily=2026-12-25").game == Game.new(DAY)
    assert tab.message == "This attempt does not count."
    assert scores(tab, "recent") == [played(DAY).score]


def test_of_two_daily_games_one_counts_on_both_devices_and_the_other_can_be_played_on():
    first = Tab(fragment="daily").play(20)
    second = Tab(fragment="daily").import_file(first.export())
    own = stray(second).game
    files = first.play().export(), second.export()
    for tab, file in zip((second, first), files, strict=True):
        tab.import_file(file)
        assert f"2026-12-25, {played(DAY).score} points" in tab.open("calendar").buttons
        assert (go_on(tab).game, tab.scene.title) == (own, "Practice game")


def test_the_order_of_imports_does_not_matter():
    tab = Tab().play(12).set(theme="dark")
    early = tab.export()
    fork = stray(Tab().import_file(early)).export()
    late = tab.play().save_as("Ada").press("New").play(3).set(theme="retro").export()
    outcomes = []
    for order in permutations((early, fork, late)):
        tab = Tab(Storage())
        for file in order:
            tab.import_file(file)
        lists = [tab.open(sheet).rows() for sheet in ("fame", "recent")]
        games = {tab.game, go_on(tab).game}  # Which of them has the board is the device's affair.
        outcomes.append((games, tab.context.settings, lists, tab.open("statistics").text))
    assert outcomes == outcomes[:1] * 6
    assert (len(games), tab.context.settings.theme) == (2, "retro")


def test_an_old_backup_does_not_bring_back_an_old_name():
    tab = Tab().play().save_as("Old").press("New")
    old = tab.export()
    assert tab.play().save_as("New").import_file(old).context.settings.name == "New"


@pytest.mark.parametrize("since", ["play", "undo", "nothing"])
def test_a_backup_gives_a_fresh_game_nothing_and_later_exports_stay_sound(since):
    tab = Tab().play(2).do("undo")
    old = tab.export()
    {"play": lambda: tab.play(1), "undo": lambda: tab.do("undo"), "nothing": list}[since]()
    assert tab.do("new").import_file(old).message == "Imported. The file held nothing new."
    assert (tab.game.move_count, tab.scene.can_redo, tab.assisted) == (0, False, False)
    assert Tab().import_file(tab.export()).message.startswith("Imported.")


def test_a_backup_undoes_no_undo_and_brings_back_no_discarded_game():
    tab = Tab().play(3)
    old = tab.export()
    assert tab.do("undo").import_file(old).game == played(3, 2)
    tab.do("new").play(1).import_file(old)
    assert not [name for name in tab.open("recent").buttons if name.startswith("Continue")]


def test_a_backup_reverts_no_setting_and_brings_back_no_cleared_statistics():
    old = Tab().set(theme="dark", sound=False, shapes=True).play().press("New").export()
    tab = Tab().import_file(old).set(theme="light", sound=True, shapes=False)
    chosen = tab.context.settings
    tab.open("statistics").press("Reset the statistics").press("Reset").import_file(old)
    assert (tab.context.settings, "No finished games" in tab.open("statistics").text) == (
        chosen,
        True,
    )


@pytest.mark.parametrize("same_attempt", [True, False])
def test_the_further_daily_attempt_counts_and_the_import_says_so(same_attempt):
    ahead, behind = Tab(fragment="daily").play(30), Tab(fragment="daily")
    behind.import_file(ahead.export()) if same_attempt else behind.play(30)
    behind.do("new").press("End the attempt")
    score = (ahead if same_attempt else stray(ahead)).play(14).game.score
    assert not ahead.game.over and score > behind.game.score  # noqa: PT018
    files = behind.export(), ahead.export()
    for tab, file in zip((ahead, behind), files, strict=True):
        said = tab.import_file(file).message
        assert f"2026-12-25: the better of two attempts counts, with {score} points." in said
        assert f"2026-12-25, {score} points, unfinished" in tab.open("calendar").buttons
        assert (tab.link("daily").game, tab.scene.finished) == (ahead.game, False)
