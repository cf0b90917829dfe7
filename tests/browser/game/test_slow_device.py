"""Where answers are slow, a tap is ringed first. A fake clock makes them seem so."""

import pytest
from playwright.sync_api import expect

from colorlines import Game, Move
from tests.positions import WALLED_BOARD, position_link

START = Game.from_position(WALLED_BOARD, preview="RGB", seed=1)
MOVED = START.play(Move.parse("i9-e5"))
LINK = "#" + position_link(WALLED_BOARD) + "&seed=1"

SLOW_CLOCK = """() => {
  let time = performance.now();
  window.tick = 10;
  performance.now = () => (time += tick);
}"""
STOPPABLE_FRAMES = """{
  const request = requestAnimationFrame;
  requestAnimationFrame = work => window.stopped || request(work);
}"""
RINGS_AT_ONCE = """name => {
  document.querySelector(`[data-cell=${name}]`).click();
  const rings = [...document.querySelectorAll("[data-cell]")]
    .map(cell => [cell.dataset.cell, getComputedStyle(cell, "::before").outlineStyle]);
  return Object.fromEntries(rings.filter(([, style]) => style != "none"));
}"""
RING_COLOURS = """name => {
  const cell = document.querySelector(`[data-cell=${name}]`);
  const colour = () => getComputedStyle(cell, "::before").outlineColor;
  return [colour(), (cell.click(), colour())];
}"""
CLICK = "document.querySelector('[data-cell=%s]').click();"


@pytest.fixture
def slowed(player):
    player.page.add_init_script(STOPPABLE_FRAMES)
    player.open(LINK).page.evaluate(SLOW_CLOCK)
    player.tap("e5", "e5", "e5")
    player.wait_for_picture()
    return player


def test_a_selection_and_a_move_are_ringed_at_once_and_drawn_after_that_frame(slowed):
    assert slowed.page.evaluate(RINGS_AT_ONCE, "i9") == {"i9": "solid"}
    slowed.wait_for_picture()
    assert slowed.marked('[aria-selected=true]:has([data-drawn="B selected"])') == ["i9"]
    assert slowed.page.evaluate(RINGS_AT_ONCE, "e5") == {"i9": "solid", "e5": "dashed"}
    slowed.wait_for_picture()
    assert slowed.marked(':has(> [data-drawn="B"])') == slowed.marked('[data-ball="B"]')
    assert slowed.marked("[data-awaited]") == []
    slowed.sees(MOVED)


def test_a_refusal_and_a_deselection_get_no_ring(slowed):
    slowed.tap("a1")
    assert slowed.page.evaluate(RINGS_AT_ONCE, "e5") == {"a1": "solid"}
    expect(slowed.message).to_have_text("No path to that cell")
    assert slowed.page.evaluate(RINGS_AT_ONCE, "a1") == {}


def test_a_tap_on_a_hinted_cell_shows_too(slowed):
    slowed.press("Smart Move")
    for name in slowed.hint().split("-"):
        before, held = slowed.page.evaluate(RING_COLOURS, name)
        assert held != before
        slowed.wait_for_picture()


def test_what_comes_within_one_frame_keeps_its_order(slowed):
    undo = "document.querySelector('#undo').click();"
    slowed.page.evaluate(CLICK % "i9" + CLICK % "e5" + undo)
    slowed.sees(START)
    slowed.press("Redo")
    slowed.sees(MOVED)


@pytest.fixture
def holding(slowed):
    """A move has been tapped, and no frame comes."""
    slowed.tap("i9")
    slowed.wait_for_picture()
    slowed.page.evaluate("window.stopped = true;" + CLICK % "e5")
    assert slowed.board() == START.board
    return slowed


def test_a_held_move_outlives_a_reload(holding):
    holding.reload().sees(MOVED)


def test_a_held_move_is_played_in_its_own_game_before_a_link_opens(holding):
    holding.page.evaluate("window.stopped = false; location.hash = 'daily'")
    expect(holding.page.locator("#free")).to_have_text("76")
    holding.page.go_back()
    expect(holding.cell("e5")).to_have_attribute("data-ball", "B")
    holding.sees(MOVED)


def test_a_device_that_is_quick_again_answers_within_the_tap(slowed):
    slowed.page.evaluate("tick = 0.01")
    slowed.tap("e5", "e5", "i9")
    slowed.wait_for_picture()
    assert slowed.page.evaluate(RINGS_AT_ONCE, "e5") == {}
    slowed.sees(MOVED)


def test_a_whole_game(lively):
    lively.resume(Game.new(3)).page.evaluate(SLOW_CLOCK)
    game = lively.play(Game.new(3), 1000)
    expect(lively.dialog).to_contain_text("Game over")
    lively.sees(game)
    assert lively.saved_game() == game
