"""What a daily score is compared with, and how it is shared."""

import pytest

from colorlines.app.screens.daily.yardsticks import medal_row
from tests.app.rig import Tab, find, text_of
from tests.positions import played

SMART = played(20261225)
LUCKY_DAY = "2027-01-23"  # Smart Move wins a medal on it


def given_up():
    return Tab(fragment="daily").play(30).do("new").press("End the attempt")


def test_smart_move_plays_the_same_deal_in_a_job_once_the_attempt_has_ended():
    assert "Smart Move" not in Tab(fragment="daily").play(30).do("new").work().text
    tab = given_up()
    assert "Smart Move on this deal: …" in tab.text
    assert tab.game.score != SMART.score
    assert f"Smart Move on this deal: {SMART.score} points" in tab.work().text


def test_smart_move_goes_on_after_its_job_was_dropped():
    tab, steps = given_up(), iter(range(12, -1, -1))
    assert "Smart Move on this deal: …" in tab.work(until=lambda: not next(steps)).text
    assert f"this deal: {SMART.score} points" in tab.press("Review").back().work().text


@pytest.mark.parametrize(("score", "won"), [(99, 0), (100, 1), (249, 1), (250, 2), (500, 3)])
def test_medals_are_won_at_fixed_scores(score, won):
    medals = [text_of(name) for name in find(medal_row(score), "span")]
    names = {"Bronze": 100, "Silver": 250, "Gold": 500}
    assert medals[:won] == [f"{name} medal: won" for name in names][:won]
    assert medals[won:] == [f"{n} medal: needs {at} points" for n, at in names.items()][won:]


def test_the_result_is_a_few_lines_with_no_spoilers():
    tab = Tab(fragment="daily").play().press("Share the result")
    title, score, squares, rival, streak, link = tab.device.shared[0].splitlines()
    assert title == "Color Lines · Daily game · 2026-12-25"
    assert score == f"{SMART.score} points · {SMART.move_count} moves"
    assert (len(squares), squares[0], squares[-1]) == (10, "🟩", "🟥")
    assert rival == f"Smart Move on this deal: {SMART.score} points"
    assert (streak, link) == (
        "Days in a row: 1",
        f"https://example.org/lines/#race={SMART.encode()}",
    )


def test_a_medal_is_shown_and_shared():
    tab = Tab(fragment="daily", day=LUCKY_DAY).play()
    assert "Bronze medal: won" in tab.text
    shared = tab.press("Share the result").device.shared[0]
    assert shared.splitlines()[1].startswith(f"🥉 {tab.game.score} points")
