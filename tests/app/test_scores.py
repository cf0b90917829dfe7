"""The final score, the Hall of Fame, recent games and the statistics."""

import json
import statistics

import pytest

from colorlines import Game
from colorlines.app.storage.log import LOGS, LoggedGame
from colorlines.app.storage.results import RESULTS, Result
from colorlines.app.ui.shell import shell
from tests.app.rig import Storage, Tab, find, size
from tests.positions import played, position_link

BLANK = Game.new(1).encode()


def with_fame(scores, assisted=False):
    tab = Tab()
    rows = {
        f"{place:012x}": Result(
            True, assisted, f"P{place}", place, "2026-01-01", "classic", score, 0, 0, False, BLANK
        )
        for place, score in enumerate(scores)
    }
    RESULTS.merge(tab.context.store, rows)
    return tab


def test_new_with_points_shows_the_score_and_a_way_back():
    tab = Tab().play(20).do("new").do("new")
    assert tab.buttons == ["Save", "Review", "Share", "Back to the game", "New"]
    tab = tab.reloaded().press("Back to the game")
    assert (tab.view.dialog, tab.game, tab.assisted) == (None, played(3, 20), False)


def test_saving_enters_once_and_closes_the_game():
    tab = Tab().play(20).do("new")
    form = next(find(tab.screen, "form"))
    tab.use(form, "  Ада   <b>  ").use(form, "Again")
    entry = f"Ада <b> 20 moves · 2026-12-25 {tab.game.score}"
    assert tab.rows() == tab.reloaded().rows() == [entry]
    assert not {"Save", "Back to the game", "Take back a move"} & set(tab.buttons)
    assert tab.do("dismiss").do("undo").play(1).game == played(3, 20)
    assert tab.press("New").game.move_count == 0
    assert tab.open("fame").rows() == [entry]
    assert tab.device.asked_to_keep


def test_a_full_board_shows_the_same_screen_and_can_be_undone():
    tab = Tab().play()
    assert tab.buttons == ["Save", "Review", "Share", "Take back a move", "New"]
    assert (tab.press("Take back a move").press("Undo").view.dialog, tab.game.over) == (None, False)
    assert "Games 1 " in tab.play().open("statistics").text


def test_a_score_of_nothing_never_enters():
    tab = Tab(seed=0)
    while not tab.game.over:
        tab.move(tab.game.board.legal_moves()[0])
    assert (tab.game.score, "Save" in tab.buttons) == (0, False)
    assert tab.press("New").open("fame").rows() == []


def test_the_earlier_entry_wins_a_tie():
    score = played(3, 20).score
    assert "Save" not in with_fame([score] * 10).play(20).do("new").buttons
    rows = with_fame([score] * 9 + [1]).play(20).do("new").save_as("Late").rows()
    assert [row.split()[0] for row in rows] == [*(f"P{place}" for place in range(9)), "Late"]


def test_an_unassisted_game_has_a_top_ten_of_its_own():
    tab = with_fame([900] * 10, assisted=True).play(20).do("new").save_as("")
    assert [row.split()[0] for row in tab.rows()] == ["Anonymous"]
    rows = tab.open("fame").rows()
    assert (len(rows), all("assisted" in row for row in rows)) == (10, True)
    assert len(tab.choose("Unassisted games only").rows()) == 1


def test_linked_games_count_for_nothing():
    for link in ("seed=3", position_link(played(3, 10).board), "daily=2026-12-01"):
        tab = Tab(fragment=link).play()
        assert (tab.game.score > 0, tab.context.best, "Save" in tab.buttons) == (True, {}, False)
        assert tab.press("New").open("fame").rows() == []
        assert "No finished games" in tab.open("statistics").text


def test_each_rule_set_has_its_own_hall_and_statistics():
    tab = Tab().choose_rules("Easy").play(25).do("new").save_as("Easy")
    assert len(tab.open("fame").rows()) == 1
    assert tab.choose("Classic").rows() == []
    assert "Games 1 " in tab.open("statistics").text
    assert "No finished games" in tab.choose("Forecast").text


def test_statistics_are_those_of_the_games():
    storage, games = Storage(), [played(seed) for seed in (1, 2, 3, 4)]
    for game in games:
        Tab.resuming(Game(game.deal), storage).play().press("New")
    scores, sizes, clearing = [game.score for game in games], [], 0
    for whole in games:
        game = Game(whole.deal)
        for move in whole.moves:
            game, events = game.turn(move)
            sizes += [len(event.balls) for event in events if hasattr(event, "points")]
            clearing += hasattr(events[1], "points")
    text = Tab(storage).open("statistics").text
    mean, median = (int(f(scores) + 0.5) for f in (statistics.mean, statistics.median))
    assert f"Games 4 Mean {mean} Median {median} Best {max(scores)}" in text
    assert f"Balls removed at once 5 {sizes.count(5)} 6 {sizes.count(6)} 7 {sizes.count(7)}" in text
    assert f"{clearing / sum(game.move_count for game in games):.0%} of your moves remove" in text


def test_the_last_fifty_and_the_famous_can_be_replayed():
    tab = Tab().play().save_as("First").press("New")
    for seed in range(100, 160):
        tab = Tab.resuming(played(seed, 22), tab.storage).do("new")
        if tab.view.dialog:
            tab.press("New")
            last = played(seed, 22)
    assert len(tab.open("recent").rows()) == 50
    assert tab.press(f"Replay the game that scored {last.score}").work().whole_game == last
    first = played(3)
    assert (
        tab.open("fame").press(f"Replay the game that scored {first.score}").work().whole_game
        == first
    )


@pytest.mark.parametrize(
    ("key", "row"),
    [
        ("a0000000000!", [1] * 10),
        ("a0", [1] * 10),
        ("a00000000002", [1] * 9),
        ("a00000000002", [1] * 9 + [-1]),
        ("a00000000002", [1] * 9 + [True]),
        ("a00000000002", "0123456789"),
        ("a00000000002", None),
    ],
)
def test_statistics_set_a_damaged_game_aside_and_count_the_rest(key, row):
    tab = Tab()
    tab.context.store.write("log:classic:a", {"a00000000001": [0, 40] + [1] * 8, key: row}, None)
    assert "Games 1 Mean 40 " in tab.open("statistics").text
    assert "set aside" in tab.message


def test_ten_thousand_games_fit_and_cost_a_start_nothing():
    tab = Tab()
    rows = {}
    for number in range(10_000):
        key = f"{tab.device.random_number():012x}"
        rows.setdefault(key[0], {})[key] = LoggedGame(
            0, 1234, 567, 1_800_000_000 + number, 210, 170, 30, 10, 2, 1
        )
    for digit, entries in rows.items():
        LOGS["classic", digit].merge(tab.context.store, entries)
    assert size(tab.storage.items) < 600_000
    assert "Games 10000 " in tab.open("statistics").text
    sheets = (tab.screen, Tab().open("statistics").screen)
    full, empty = (len(json.dumps(sheet, default=id)) for sheet in sheets)
    assert full - empty < 7_000

    read, get = [], tab.do("dismiss").storage.get
    tab.storage.get = lambda key: read.append(key) or get(key)
    tab = tab.reloaded().play(20)
    assert not [key for key in read if ".log:" in key]
    tab.play().press("New")
    assert len({key for key in read if ".log:" in key}) == 1


def names(tab):
    return [row.split()[0] for row in tab.open("fame").rows()]


@pytest.mark.parametrize("moves", [20, 1000], ids=["with room", "full"])
def test_new_enters_the_score_under_the_name_in_the_field(moves):
    assert names(Tab().play(moves).do("new").type_name(" Ada ").press("New")) == ["Ada"]
    assert names(Tab().play(moves).do("new").press("New")) == ["Anonymous"]


def test_a_typed_name_survives_review_share_a_reload_and_another_tabs_save():
    tab = Tab().play(20).do("new").type_name("Ada")
    tab = tab.press("Review").back().press("Share").back().reloaded()
    Tab(tab.storage).set(rules="easy").do("leave").play(25).do("new").save_as("Bob")
    assert next(find(tab.do("deselect").screen, "input")).attributes["value"] == "Ada"
    assert names(tab.press("New")) == ["Ada"]


def test_the_offered_name_is_not_changed_by_another_tabs_save():
    tab = Tab().set(name="Ada").play(20).do("new")
    Tab(tab.storage).set(rules="easy").do("leave").play(25).do("new").save_as("Bob")
    assert names(tab.press("New")) == ["Ada"]


def test_the_final_score_says_what_will_follow():
    warnings = ["Saving ends this game.", "A move after a review marks the game as assisted."]
    tab = Tab().play(20).do("new")
    assert all(warning in tab.text for warning in warnings)
    assert not any(warning in tab.press("Back to the game").play().text for warning in warnings[:1])
    assert warnings[1] not in tab.text
    assert "more than 900 to enter" in with_fame([900] * 10).play(20).do("new").text


def test_a_finished_board_says_so_when_its_score_has_been_dismissed():
    tab = Tab().play(20).do("new").save_as("Ada").do("dismiss")
    assert tab.scene.finished
    assert tab.reloaded().message == "This game is over. Press New for another."
    assert shell(tab.view)["smart aria-disabled"] == "true"


@pytest.mark.parametrize("moves", [20, 1000], ids=["with room", "full"])
def test_a_game_keeps_the_date_on_which_it_ended(moves):
    tab = Tab().play(moves).do("new").wait(days=3).reloaded().do("new").press("New")
    for sheet in ("fame", "recent"):
        assert "2026-12-25" in tab.open(sheet).rows()[0]


def change_entry(tab):
    tab.open("fame").press("Rename or remove")
    return tab.press(next(name for name in tab.buttons if name.startswith("Change the entry")))


def test_an_entry_can_be_renamed_and_removed_and_no_backup_undoes_that():
    tab = Tab().play().save_as("Zoe").press("New")
    old = tab.export()
    other = Tab().import_file(old)
    assert names(change_entry(tab).save_as("Ada").back().import_file(old)) == ["Ada"]
    assert names(other.import_file(tab.export())) == ["Ada"]
    assert names(change_entry(tab).press("Remove").press("Cancel")) == ["Ada"]
    assert change_entry(tab).press("Remove").press("Remove").rows() == []
    assert names(tab.import_file(old)) == names(other.import_file(tab.export())) == []


def test_the_statistics_are_cleared_only_after_a_question():
    tab = Tab().play().press("New").open("statistics")
    assert "Games 1 " in tab.press("Reset the statistics").back().text
    assert "No finished games" in tab.press("Reset the statistics").press("Reset").text
    assert (names(tab), tab.scene.best) == (["Anonymous"], played(3).score)


def test_the_clock_runs_while_the_board_shows_and_is_kept_with_the_result():
    assert Tab().play(1).scene.clock == ""
    tab = Tab().set(clock=True).wait(seconds=99).play(1)
    assert tab.wait(seconds=61).scene.clock == "1:01"
    tab.app.set_hidden(hidden=True)
    assert tab.wait(seconds=999).reloaded().scene.clock == "1:01"
    tab.app.set_hidden(hidden=False)
    assert tab.open("menu").wait(seconds=999).back().scene.clock == "1:06"
    face = tab.play(19).do("new").scene.clock
    assert face == "4:21"  # The rig takes five seconds over each tap.
    assert f"20 moves · {face}" in tab.text
    assert f"20 moves · {face} · " in tab.wait(seconds=999).save_as("Ada").rows()[0]


def test_a_full_board_has_its_place_before_it_is_closed():
    tab = Tab().play().type_name("Ada").do("dismiss")
    assert names(tab) == names(tab.do("dismiss").do("new").press("New")) == ["Ada"]


@pytest.mark.parametrize("link", ["daily", "watch", "puzzles"])
def test_the_clock_keeps_its_time_while_another_screen_has_the_board(link):
    tab = Tab().set(clock=True).play(1).wait(seconds=61)
    assert tab.link(link).wait(seconds=999).do("leave").scene.clock == "1:01"


def test_a_full_board_can_be_renamed_removed_and_cleared_like_any_result():
    def dismissed():
        return Tab().play().type_name("Ann").do("dismiss")

    assert names(change_entry(dismissed()).save_as("Ada").back().do("new").press("New")) == ["Ada"]
    removed = change_entry(dismissed()).press("Remove").press("Remove")
    assert removed.rows() == names(removed.back().do("new").press("New")) == []
    cleared = dismissed().open("statistics").press("Reset the statistics").press("Reset")
    assert "No finished games" in cleared.text
    assert "No finished games" in cleared.back().do("new").press("New").open("statistics").text
    assert names(cleared) == ["Ann"]


def test_after_fifty_games_under_a_future_date_a_new_result_still_comes_first():
    tab = Tab(day="2036-01-01")
    tab.device.time += 10 * 365 * 86400
    while len(tab.open("recent").rows()) < 50:
        tab.do("dismiss").play(25).do("new")
        tab.press("New") if tab.view.dialog else None
    rows = Tab(tab.storage).play().press("New").open("recent").rows()
    assert (len(rows), "2026-12-25" in rows[0]) == (50, True)


def test_time_that_the_device_spent_asleep_is_not_played():
    tab = Tab().set(clock=True).play(1).wait(seconds=30)
    tab.device.time += 8 * 3600
    assert tab.wait(seconds=20).scene.clock == "0:40"  # The ring that woke it is not counted.


def test_clearing_spares_games_that_another_device_has_not_yet_sent():
    other = Tab(seed=1).play().press("New")
    tab = Tab().play().press("New").open("statistics").press("Reset the statistics").press("Reset")
    for receiver, sender in ((other, tab), (tab, other)):
        text = receiver.import_file(sender.export()).open("statistics").text
        assert f"Games 1 Mean {played(1).score} " in text


def test_a_chart_waits_until_it_has_something_to_show():
    tab = Tab()
    for seed in (3, 4, 5):
        assert "Scores over time" not in tab.open("statistics").text
        tab = Tab.resuming(played(seed), tab.storage).do("new").press("New")
    assert "Scores over time" in tab.open("statistics").text
    assert not list(find(Tab().play(20).do("new").press("New").open("statistics").screen, "table"))


@pytest.mark.parametrize("saved", [True, False], ids=["saved", "still on the board"])
def test_a_corrected_name_is_the_one_offered_next(saved):
    tab = Tab().play().type_name("Adda")
    change_entry(tab.press("New") if saved else tab.do("dismiss")).save_as(" Ada ").back()
    if not saved:
        tab.do("new").press("New")
    tab = Tab.resuming(played(3, 20), tab.storage).do("new")
    assert next(find(tab.screen, "input")).attributes["value"] == "Ada"
