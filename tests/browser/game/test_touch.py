"""Real touch events on the built site."""

import pytest
from playwright.sync_api import expect

from colorlines import Game, Move, smart_move
from tests.positions import WALLED_BOARD, board_with, played, position_link

WALLED = "#" + position_link(WALLED_BOARD)
# A turn's motion is made by script. The stylesheet's, such as a tower's rise, may outlast a tap.
RUNNING = "() => document.getAnimations().filter(a => a.constructor === Animation).length"
DRAWN = """() => Object.fromEntries([...document.querySelectorAll("#board [data-cell]")]
  .map(cell => [cell.dataset.cell, getComputedStyle(cell.firstChild)])
  .filter(([, ball]) => ball.visibility == "visible" && ball.backgroundImage != "none")
  .map(([name, ball]) => [name, ball.backgroundImage]))"""
IN_ONE_FRAME = f"""names => {{
  for (const name of names) document.querySelector(`[data-cell=${{name}}]`).click();
  window.drawn = ({DRAWN})();
  window.running = ({RUNNING})();
}}"""
HOOKS_AT_ONCE = """names => names.map(name => {
  const all = selector => [...document.querySelectorAll(selector)];
  all(`[data-cell=${name}]`)[0].click();
  const balls = [...all("#board [data-cell]"), ...all("#preview > *")];
  return {
    selected: all("[aria-selected=true]")[0]?.dataset.cell ?? null,
    dots: all("[data-reachable]").length,
    label: all("[data-cell=i5]")[0].getAttribute("aria-label"),
    balls: balls.map(place => place.dataset.ball ?? ".").join(""),
    scores: all("#score, #best").map(figure => figure.textContent),
  };
})"""


def test_a_whole_game_through_to_the_hall_of_fame(lively):
    game = lively.resume(Game.new(3)).play(Game.new(3), 1000)
    expect(lively.dialog).to_contain_text("Game over")
    lively.sees(game)
    expect(lively.page.locator("#best")).to_have_text(str(game.score))

    name = "<img src=x> Ада 李 🎲"
    lively.dialog.get_by_role("textbox", name="Name").fill(name)
    lively.press("Save")
    expect(lively.dialog.get_by_role("listitem")).to_contain_text(name)
    expect(lively.reload().dialog.get_by_role("listitem")).to_contain_text(name)
    lively.press("New")
    assert lively.board().free == 76
    lively.menu("Hall of Fame")
    expect(lively.dialog.get_by_role("listitem")).to_contain_text(f"{name}{game.move_count} moves")
    assert lively.page.locator("img").count() == 0
    lively.press("Close")
    expect(lively.dialog).to_have_count(0)


def test_selection_dots_refusal_hint_undo_and_redo(lively):
    page = lively.open(WALLED).page
    start = lively.board()
    lively.tap("a1", "e5")
    expect(lively.message).to_have_text("No path to that cell")
    assert (lively.marked("[aria-selected=true]"), lively.marked("[data-reachable]")) == (
        ["a1"],
        ["a2"],
    )
    assert page.evaluate("document.getAnimations().map(a => a.animationName)") == ["pulse"]
    page.get_by_role("checkbox", name="Show moves").tap()
    expect(page.locator("[data-reachable]")).to_have_count(0)

    lively.press("Smart Move")
    assert (lively.hint(), lively.board()) == (str(smart_move(start)), start)
    lively.move(lively.hint())
    after, undo_at = lively.board(), lively.centre(lively.button("Undo"))
    expect(lively.button("Redo")).to_have_count(0)
    lively.press("Undo")
    expect(lively.button("Undo")).to_have_css("translate", "none")  # A pressed button sinks.
    assert (lively.board(), lively.centre(lively.button("Undo"))) == (start, undo_at)
    lively.press("Redo")
    assert lively.board() == after


def test_a_tap_during_an_animation_is_handled_at_once(lively):
    lively.open("#" + position_link(board_with(R="a1 b1 c1 d1 i9", G="h7")))
    lively.page.context.new_cdp_session(lively.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    lively.tap("i9", "e1")
    expect(lively.page.locator("#effects .points")).to_have_text("+5")
    assert lively.page.evaluate(RUNNING) > 0
    lively.tap("h7")
    assert lively.marked("[aria-selected=true]") == ["h7"]
    assert lively.page.evaluate(RUNNING) == 0


@pytest.mark.parametrize("move", ["i9-e1", "i9-e5"])
def test_a_move_is_drawn_and_its_motion_begun_before_the_handler_returns(lively, move):
    page = lively.open("#" + position_link(board_with(R="a1 b1 c1 d1 i9", G="h7"))).page
    before = page.evaluate(DRAWN)
    page.evaluate(IN_ONE_FRAME, move.split("-"))
    assert page.evaluate("drawn").keys() == set(lively.marked("[data-ball]")) != before.keys()
    assert page.evaluate("running") > 0


def test_a_tap_before_a_turns_first_frame_drops_its_motion_but_not_its_words(lively):
    page = lively.open("#" + position_link(board_with(R="a1 b1 c1 d1 i9", G="h7"))).page
    page.evaluate(IN_ONE_FRAME, ["i9", "e1", "h7"])
    assert list(page.evaluate(DRAWN)) == lively.marked("[aria-selected=true]") == ["h7"]
    assert page.evaluate(RUNNING) == 0
    expect(page.locator("#spoken")).to_contain_text("cleared 5 balls")


def test_a_tap_sets_every_hook_and_label_before_its_frame(player):
    game = Game.new(237).play(Move.parse("a3-f8")).play(Move.parse("e6-e9"))
    page, after = player.resume(game).page, game.play(Move.parse("c1-i5"))
    reach = [move for move in game.board.legal_moves() if str(move).startswith("c1")]
    selected, moved = page.evaluate(HOOKS_AT_ONCE, ["c1", "i5"])
    assert (selected["selected"], selected["dots"]) == ("c1", len(reach))
    assert selected["label"] == "i5, empty, reachable"
    assert moved == {
        "selected": None,
        "dots": 0,
        "label": "i5, empty",
        "balls": after.board.cells + "".join(after.preview),
        "scores": ["5", "5"],
    }


def test_a_mouse_drags_and_the_new_balls_stay_marked_until_the_next_tap(desktop):
    move = smart_move(Game.new(3).board)
    before = Game.new(3).board.moved(move)
    source, target = map(desktop.resume(Game.new(3)).cell, str(move).split("-"))
    source.drag_to(target)
    desktop.cell("a1").hover()
    new = [name for name in desktop.marked("[data-ball]") if not before[name]]
    assert (desktop.marked("[data-landed]"), len(new)) == (new, 3)
    assert desktop.page.evaluate(RUNNING) == 0
    desktop.tap(new[0])
    assert desktop.marked("[data-landed]") == []


def test_undo_is_drawn_without_waiting_for_a_frame(player):
    game = played(3, 4)
    page = player.resume(game).page
    drawn = page.evaluate(f"() => (document.querySelector('#undo').click(), ({DRAWN})())")
    assert list(drawn) == player.marked("[data-ball]")
    assert player.board() == played(3, 3).board


def test_nothing_allows_the_zoom_of_a_double_tap(player):
    """Safari goes by the touched element's `touch-action`. Chromium never zooms on this page."""
    actions = "all => [...new Set(all.map(each => getComputedStyle(each).touchAction))].sort()"
    page = player.open(WALLED).page
    assert page.eval_on_selector_all("*", actions) == ["manipulation", "pinch-zoom"]


def test_a_double_click_selects_text_in_a_sheet_but_not_in_the_game(desktop):
    page = desktop.open(WALLED).page

    def selected_by_double_click(selector):
        page.locator(selector).dblclick(position={"x": 8, "y": 8}, force=True)
        return page.evaluate("String(getSelection())")

    assert [*map(selected_by_double_click, ["#score", "#free", "#title"])] == ["", "", ""]
    desktop.menu("Settings")
    page.locator("#sheet-title").click()  # This waits until the new sheet takes clicks.
    assert selected_by_double_click("#sheet-title") == "Settings"


def test_a_mouse_shows_the_route_and_a_screen_readers_click_plays(desktop):
    desktop.open(WALLED).tap("i9")
    desktop.cell("i6").hover()
    route = desktop.page.locator("#route-hover")
    expect(route).to_have_attribute("points", "8,0.48 8,1 8,2 8,2.9")
    desktop.cell("a2").hover()
    expect(route).to_have_attribute("points", "")
    desktop.cell("e5").evaluate("cell => cell.click()")
    expect(desktop.cell("e5")).to_have_attribute("data-ball", "B")
    for event in ("pointerdown", "pointerup", "click"):
        desktop.cell("e5").dispatch_event(event)
    assert desktop.marked("[aria-selected=true]") == ["e5"]
