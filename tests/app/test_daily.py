import pytest

from colorlines import Game
from tests.app.rig import Storage, Tab
from tests.positions import played

DAY = 20261225


def daily(storage=None, day="2026-12-25"):
    return Tab(storage, "daily", day)


def calendar(tab):
    return tab.open("calendar")


def test_everyone_gets_the_dates_deal():
    assert daily().game == daily().game == Game.new(DAY)
    assert daily(day="2026-12-26").game.board != Game.new(DAY).board


def test_there_is_no_undo_and_no_coach():
    tab = daily().play(3)
    assert (tab.scene.can_undo, tab.scene.can_coach) == (False, False)
    for intent in ("undo", "coach"):
        assert tab.do(intent).message == "The daily game has no Undo and no Coach."
    assert (tab.work().game, tab.hint) == (played(DAY, 3), None)
    assert "Take back a move" not in tab.play().buttons


def test_only_the_first_attempt_counts():
    tab = daily().play(20).do("new").press("New")
    first = f"2026-12-25, {played(DAY, 20).score} points"
    assert tab.link("daily").game == played(DAY, 20)
    assert tab.press("Play again").message == "This attempt does not count."
    assert tab.play().game == played(DAY)
    assert tab.reloaded().scene.title == "Practice, 2026-12-25"
    assert tab.link("daily").press("Play again").game == Game.new(DAY)
    assert first in calendar(tab).buttons


def test_leaving_does_not_give_a_second_attempt():
    tab = daily().play(2).do("new")
    assert tab.link("daily").game == played(DAY, 2)


def test_the_review_waits_until_the_attempt_has_been_ended():
    tab = daily().play(20).do("new")
    assert tab.buttons == ["New", "Back to the game", "End the attempt"]
    tab.press("End the attempt").press("Review").press("Close the review")
    assert (tab.game, "Back to the game" in tab.buttons) == (played(DAY, 20), False)


def test_the_streak_and_earlier_days():
    storage = Storage()
    for day in ("2026-11-28", "2026-11-30", "2026-12-01", "2026-12-02"):
        daily(storage, day).play().press("New")
    assert "Days in a row 3 Days played 4" in calendar(Tab(storage, day="2026-12-03")).text
    tab = calendar(Tab(storage, day="2026-12-04"))
    assert "Days in a row 0" in tab.text
    assert "2026-12-05" not in tab.buttons
    assert tab.press("2026-12-03").play().game == played(20261203)
    assert "Days in a row 0 Days played 4" in calendar(tab).text
    assert f"2026-11-28, {played(20261128).score} points" in tab.press("Previous month").buttons
    assert len(tab.context.store.names("game:daily")) == 1


def test_a_game_belongs_to_the_day_on_which_it_began():
    tab = daily().play(5)
    tab.device.day = "2026-12-26"
    tab = tab.play(1).reloaded()
    assert tab.game == played(DAY, 6)
    tab = tab.play().reloaded().press("Review").press("Close the review").press("Share the result")
    assert "2026-12-25" in tab.device.shared[0]
    buttons = calendar(tab).buttons
    assert {f"2026-12-25, {played(DAY).score} points", "2026-12-26"} <= set(buttons)


def test_a_fresh_link_opens_today_and_yesterdays_game_waits():
    tab = daily(daily().play(2).storage, "2026-12-26")
    assert tab.reloaded().game == Game.new(20261226)
    assert calendar(tab).press("2026-12-25, 0 points, unfinished").game == played(DAY, 2)
    assert "Share the result" in tab.play().reloaded().buttons


def test_a_board_that_was_only_looked_at_gives_way_at_midnight():
    tab = daily().tap("a1").wait(days=1)
    assert (tab.game, tab.message) == (Game.new(DAY + 1), "A new day: this is today's game.")
    assert {"2026-12-25", "2026-12-26, 0 points, unfinished"} <= set(calendar(tab.play(1)).buttons)


def test_a_tab_that_slept_through_midnight_does_not_play_for_yesterday():
    tab = daily()
    source, target = str(played(DAY, 1).moves[0]).split("-")
    tab.tap(source).device.day = "2026-12-26"
    assert tab.tap(target).game == Game.new(DAY + 1)
    assert "Days played 0" in calendar(tab).text


def test_yesterdays_result_is_dated_leads_to_today_and_does_not_outlive_a_reload():
    tab = daily().play()
    assert "Play today's game" not in tab.buttons
    assert "2026-12-25" in tab.wait(days=1).text
    assert tab.reloaded().game == Game.new(DAY + 1)
    assert tab.press("Play today's game").game == Game.new(DAY + 1)


def test_an_open_calendar_notices_midnight():
    tab = calendar(daily(day="2026-12-31"))
    assert "2027-01-01" in tab.wait(days=1).buttons
    assert tab.do("dismiss").game == Game.new(20270101)


def test_a_shared_result_gives_a_friend_the_same_deal_on_any_day():
    link = daily().play().press("Share the result").work().device.shared[0].rpartition("#")[2]
    assert Tab(fragment=link, day="2026-12-26").game == Game.new(DAY)
    assert Tab(fragment=link).scene.title == "Race against a friend"


def test_the_oldest_of_too_many_unfinished_attempts_ends_and_its_result_stays():
    tab = daily().play(20)
    for _ in range(29):
        tab.wait(days=1).link("daily").play(1)
    assert tab.link("daily=2026-12-25").game == played(DAY, 20)
    assert tab.open("recent").rows() == []
    tab.wait(days=1).link("daily").play(1)
    assert [row.split()[2] for row in tab.open("recent").rows()] == ["20"]


def test_a_wrong_date_ends_no_attempt():
    storage = daily(daily().play(20).storage, "2036-01-01").play(1).storage
    assert daily(storage).play(1).game == played(DAY, 21)


def test_a_second_try_is_still_there_after_another_tab_has_shown_the_result():
    tab = daily().play().press("Play again").play(5)
    daily(tab.storage)
    assert tab.reloaded().game == played(DAY, 5)


def test_playing_again_twice_takes_one_step_of_the_history():
    tab = daily().play().press("Play again").play(3)
    calendar(tab).press("See today's result").press("Play again")
    assert tab.view.history.count("#daily=2026-12-25") == 1


def test_the_menu_shows_the_rules_of_the_game_on_the_board():
    tab = Tab().choose_rules("Squares").link("daily").open("menu")
    assert "Watch the coach" in tab.buttons
    assert "Rules Classic" in tab.buttons


def test_the_first_attempt_counts_for_best_and_the_statistics_and_a_second_does_not():
    tab, score = daily().play(30), played(DAY, 30).score
    assert tab.scene.best == score
    tab.do("new").press("End the attempt").press("Play again").play()
    assert tab.game.score > score == tab.reloaded().context.best["classic"]
    assert f"Games 1 Mean {score} " in tab.open("statistics").text
    assert tab.open("fame").rows() == []


@pytest.mark.parametrize("sent_unfinished", [False, True])
def test_a_date_counts_once_when_two_devices_attempts_meet(sent_unfinished):
    behind, ahead = daily().play(20).do("new").press("New"), daily().play(40)
    if sent_unfinished:
        behind.import_file(ahead.export()).link("daily").play()
    ahead.play().press("New")
    for receiver, sender in ((behind, ahead), (ahead, behind)):
        text = receiver.link("").import_file(sender.export()).open("statistics").text
        assert f"Games 1 Mean {played(DAY).score} " in text


def test_the_calendar_shows_a_medal_and_opens_an_earlier_days_result():
    tab, game = daily(day="2027-01-23").play().press("New"), played(20270123)
    day = f"2027-01-23, {game.score} points, Bronze medal"
    calendar(tab.wait(days=1).link("daily").play(1)).press(day)
    assert f"{game.score} points · {game.move_count} moves" in tab.text
    assert "Bronze medal: won" in tab.text
    assert tab.press("Review").work().whole_game == game
    assert tab.back().press(day).press("Play again").scene.title == "Practice, 2027-01-23"


@pytest.mark.parametrize("link", ["daily", "seed=8"])
def test_new_on_the_result_deals_a_game_in_place_of_one_that_is_over(link):
    tab = Tab().play().type_name("Ada").link(link).play().press("New")
    assert (tab.view.dialog, tab.fragment, tab.game.move_count) == (None, "", 0)
    assert tab.open("fame").rows()[0].startswith("Ada 46 moves")


def test_new_on_the_result_does_not_end_a_game_that_can_go_on():
    tab = Tab().play(20).do("new").link("daily").play().press("New")
    assert (tab.view.dialog, tab.game, tab.message) == (
        None,
        played(3, 20),
        "Back in your own game.",
    )
