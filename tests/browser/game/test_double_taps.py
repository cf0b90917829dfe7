"""A tap meant for one screen never lands on the next."""

import pytest
from playwright.sync_api import expect

from colorlines import Game, smart_move
from tests.browser.glass import Glass
from tests.positions import board_with, played

GAME = played(3, 20)
ROWS = "/".join(str(board_with(R="a1 b1 c1 i9 h5")).split())
PUZZLE = f"puzzle={ROWS}&goal=line&moves=2"
SIZES = [(390, 844), (320, 568), (568, 320), (844, 390)]
# Notes whatever gets past the shield, so that no test depends on what a layout puts there.
PRESSES = """window.presses = [];
for (const type of ["pointerdown", "click"]) {
  addEventListener(type, ({ target }) => target.id === "shield" || presses.push(type), true);
}"""


@pytest.fixture
def hasty(player):
    """Time stands still between `halt` and `clock.resume`, so no test races the shield."""
    player.page.add_init_script(PRESSES)
    player.page.clock.install()
    return player


def halt(player):
    expect(player.page.locator("#shield")).to_have_count(0)
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 5"))


def double_tap(player, name):
    """Returns how many of the two taps reached the page."""
    button = player.button(name).first
    button.scroll_into_view_if_needed()
    halt(player)
    point, glass = player.centre(button), Glass(player)
    player.page.evaluate("presses = []")
    glass.tap(point)
    player.page.wait_for_function("() => presses.includes('click')")
    player.page.clock.run_for(450)
    glass.wait(450).tap(point)
    player.page.clock.resume()
    expect(player.page.locator("#shield")).to_have_count(0)
    return player.page.evaluate("presses").count("pointerdown")


def test_a_tap_after_the_last_move_presses_nothing_in_the_final_score(hasty):
    game = played(3, played(3).move_count - 1)
    hasty.resume(game)
    halt(hasty)
    hasty.move(smart_move(game.board))
    expect(hasty.dialog).to_contain_text("Game over")
    hasty.page.clock.run_for(450)
    hasty.page.evaluate("presses = []")
    glass = Glass(hasty)
    for cell in ("h1", "b1", "e3", "a9", "e5"):
        glass.tap(cell).wait(400)
    # This finger is still down when the shield goes.
    glass.down("h1")
    hasty.page.clock.resume()
    expect(hasty.page.locator("#shield")).to_have_count(0)
    glass.up()
    assert (hasty.page.evaluate("presses"), hasty.dialog.count()) == ([], 1)
    hasty.press("New")
    assert hasty.board().free == 76


def test_a_double_tap_that_opens_or_closes_a_sheet_is_one_tap(hasty):
    hasty.resume(GAME)
    for width, height in SIZES:
        hasty.page.set_viewport_size({"width": width, "height": height})
        assert double_tap(hasty, "New") == 1
        expect(hasty.dialog).to_contain_text("Final score")
        assert double_tap(hasty, "Back to the game") == 1
        assert (hasty.dialog.count(), hasty.saved_game()) == (0, GAME)

    hasty.page.set_viewport_size({"width": 390, "height": 844})
    stored = hasty.page.evaluate("localStorage['colorlines.settings']")
    assert (double_tap(hasty, "Menu"), double_tap(hasty, "Settings")) == (1, 1)
    expect(hasty.dialog).to_contain_text("Export")
    assert hasty.page.evaluate("localStorage['colorlines.settings']") == stored


def test_a_double_tap_that_changes_the_screen_is_one_tap(hasty):
    page = hasty.resume(played(3, 3)).page
    page.evaluate("link => (location.hash = link)", f"game={played(3).encode()}")
    expect(page.locator("#accuracy")).to_be_attached(timeout=60_000)
    hasty.button("Learn from your mistakes").scroll_into_view_if_needed()
    assert double_tap(hasty, "Learn from your mistakes") == 1
    expect(hasty.button("Show the answer")).to_be_visible()
    assert double_tap(hasty, "Back to the review") == 1
    assert double_tap(hasty, "Close the review") == 1
    hasty.sees(played(3, 3))


def test_a_step_within_a_screen_is_shielded_and_one_button_twice_is_not(hasty):
    assert double_tap(hasty.resume(GAME), "Undo") == 2
    hasty.sees(played(3, 18))
    hasty.menu("Watch the coach")
    assert double_tap(hasty, "Pause") == 1
    expect(hasty.button("Continue")).to_be_visible()

    hasty.page.evaluate("link => (location.hash = link)", PUZZLE)
    expect(hasty.cell("i9")).to_have_attribute("data-ball", "R")
    expect(hasty.page.locator("#shield")).to_have_count(0)
    Glass(hasty).drag("i9", "d1").drag("h5", "e1")
    expect(hasty.page.locator("#board[data-solved]")).to_have_count(1)
    assert double_tap(hasty, "More puzzles") == 1


def test_the_shield_follows_a_link_to_its_page(hasty):
    hasty.resume(Game.new(3)).press("Menu")
    link = hasty.dialog.get_by_role("link", name="How to play")
    link.scroll_into_view_if_needed()
    halt(hasty)
    point = hasty.centre(link)
    Glass(hasty).tap(point)
    expect(hasty.page.get_by_role("heading", level=1)).to_have_text("How to play")
    expect(hasty.page.locator("#shield")).to_have_count(1)
    assert hasty.page.evaluate("at => document.elementFromPoint(...at).id", point) == "shield"
