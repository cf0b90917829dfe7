"""The browser's history stands in for a phone's Back button."""

import pytest
from playwright.sync_api import expect

from tests.positions import played
from tools.saved_game import stored_form

GAME = played(3, 20)


def settled(player):
    """A sheet that a button has closed leaves the history a moment later."""
    player.page.wait_for_function("() => history.state.depth == history.state.trail.length - 1")
    return player.page


def test_back_closes_one_thing_at_a_time_and_never_reopens_what_was_closed(player):
    page, title = player.resume(GAME).page, player.page.locator("#title")
    player.menu("Settings")
    expect(player.reload().dialog).to_contain_text("Your data")
    page.go_back()
    expect(player.dialog).to_have_count(0)

    player.menu("Watch the coach")
    expect(player.reload().page.locator("#title")).to_have_text("The coach plays")
    page.go_back()
    expect(title).to_have_text("Color Lines")
    player.sees(GAME)

    player.press("New", "Review", "Previous move", "Play from here")
    expect(player.reload().page.locator("#title")).to_have_text("Practice")
    page.go_back()
    expect(title).to_have_text("Review")
    page.go_back()
    expect(player.dialog).to_contain_text("Final score")
    page.go_back()
    expect(player.dialog).to_have_count(0)

    player.menu("Statistics")
    player.press("Close")
    player.menu("Watch the coach")
    player.press("My game")
    assert (settled(player).url, player.dialog.count()) == (player.url, 0)
    page.go_back()
    assert page.url == "about:blank"


def test_the_rating_opens_over_a_reloaded_puzzle_and_closes_onto_it(player):
    player.open().press("Menu", "Puzzles", "Solve puzzles")
    expect(player.page.locator(".goal")).to_be_visible()
    board = player.board()
    player.reload().page.get_by_role("button", name="Rating 800").tap()
    expect(player.dialog).to_contain_text("Practise one idea")
    player.press("Close")
    expect(player.dialog).to_have_count(0)
    assert (player.board(), settled(player).url) == (board, f"{player.url}#puzzles")


def test_a_link_typed_over_a_sheet_and_a_screen_starts_at_its_top(new_player):
    player = new_player((320, 568)).resume(GAME)
    player.press("Menu")
    player.page.goto(f"{player.url}#game={played(3).encode()}")
    expect(player.page.locator("#title")).to_have_text("Review")
    settled(player)
    player.press("Close the review")
    scrolled = "scrollY + document.getElementById('panel').scrollTop"
    assert (settled(player).evaluate(scrolled), player.dialog.count()) == (0, 0)
    player.sees(GAME)


def test_back_does_not_reopen_a_guide_that_was_left_for_the_game(player):
    page = player.resume(GAME).page
    player.menu("Watch the coach")
    settled(player)
    player.press("Menu")
    player.dialog.get_by_role("link", name="How to play").tap()
    page.get_by_role("link", name="Strategy").last.tap()
    page.wait_for_url("**/strategy.html")
    page.reload()
    page.get_by_role("link", name="Back to the game").tap()
    expect(page.locator("#title")).to_have_text("The coach plays")
    expect(player.ready().dialog).to_have_count(0)
    page.go_back()
    player.sees(GAME)
    page.go_back()
    assert page.url == "about:blank"


def open_a_lesson(player):
    player.page.get_by_role("link", name="Lesson:").first.tap()
    player.page.wait_for_url("**/index.html#lesson=*")
    expect(player.ready().page.locator(".goal")).to_be_visible()


@pytest.mark.parametrize("start", ["game", "watch", "guide"])
def test_back_leaves_the_site_after_strategy_a_lesson_and_my_game(player, start):
    page = player.store(stored_form(GAME)).page
    if start == "guide":
        page.goto(f"{player.url}guide/en/strategy.html")
    else:
        player.open()
        if start == "watch":
            player.menu("Watch the coach")
            settled(player)
        player.press("Menu")
        player.dialog.get_by_role("link", name="Guide").tap()
        page.get_by_role("navigation").get_by_role("link", name="Strategy").tap()
    open_a_lesson(player)
    if start == "game":  # Until My game is pressed, Back still leads to the guide.
        page.go_back()
        page.wait_for_url("**/strategy.html")
        open_a_lesson(player)
        player.reload()
    page.evaluate("window.isLessonPage = true")
    player.press("My game")
    page.wait_for_function("() => !window.isLessonPage && history.state?.depth == 0")
    expect(player.ready().page.locator("#title")).to_have_text("Color Lines")
    player.sees(GAME)
    page.go_back()
    assert page.url == "about:blank"
