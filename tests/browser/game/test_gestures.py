"""Drags, slides, pinches and palms."""

from playwright.sync_api import expect

from colorlines import Game, smart_move
from tests.browser.glass import Glass
from tests.positions import WALLED_BOARD, board_with, position_link

WALLED = "#" + position_link(WALLED_BOARD)
# Each move that is made along the top rows clears a line, so that no ball lands in the way.
LINES = "#" + position_link(
    board_with(R="a9 b9 c9 d9 e5", G="a8 b8 c8 d8 g5", B="a7 b7 c7 d7 i5", Y="a1")
)
VIEW = "[scrollY, visualViewport.scale]"


def selected(player):
    return player.marked("[aria-selected=true]")


def beside(point, right=0, down=0):
    return point[0] + right, point[1] + down


def test_a_drag_shows_its_route_and_does_what_two_taps_would(player):
    page, glass = player.open(WALLED).page, Glass(player)
    route, held = page.locator("#route-hover"), page.locator("#held")

    glass.drag("a1", "e5")
    expect(player.message).to_have_text("No path to that cell")
    assert (selected(player), player.board()) == (["a1"], WALLED_BOARD)
    glass.drag("a1", "b2")
    assert selected(player) == ["b2"]
    glass.drag("i9", page.locator("#score")).drag("e5", "e8").down("i9").slide("i6").cancel()
    expect(held).to_have_count(0)
    assert (selected(player), player.board()) == (["i9"], WALLED_BOARD)

    glass.down("i9").slide("a2")
    expect(held).to_have_attribute("data-stuck", "")
    glass.slide("i6")
    expect(route).to_have_attribute("points", "8,0.48 8,1 8,2 8,2.9")
    glass.up()
    expect(player.cell("i6")).to_have_attribute("data-ball", "B")
    expect(route).to_have_attribute("points", "")
    assert (selected(player), held.count()) == ([], 0)


def test_a_finger_that_comes_up_in_its_own_cell_has_tapped(player):
    glass, ball, empty = Glass(player.open(LINES)), player.centre("e5"), player.centre("e9")
    for wanted in (["e5"], []):
        glass.down("e5").slide("h2").slide("e5").up()
        assert selected(player) == wanted
    # Over the border by a little is a shaky tap, and no move by one cell.
    glass.drag(beside(ball, 12), beside(ball, 28))
    assert (selected(player), player.marked("[data-cell=f5][data-ball]")) == (["e5"], [])
    glass.drag(beside(empty, -15, -15), beside(empty, 15, 15))
    expect(player.page.locator("#score")).to_have_text("5")

    # Large text makes the page longer than the screen.
    player.page.evaluate("document.body.style.height = '200vh'")
    glass.drag("i9", "i1").drag("h1", "h9").drag("g5", "e8")
    expect(player.page.locator("#score")).to_have_text("10")
    assert player.page.evaluate(VIEW) == [0, 1]
    glass.drag(player.centre(player.message), (195, 100))
    player.page.wait_for_function("() => scrollY > 0")


def test_a_pinch_moves_nothing_and_two_thumbs_may_overlap(player):
    player.open(LINES).tap("i5")
    glass, before = Glass(player), player.board()
    glass.down("e2").down("g2", 1).up().up(1)
    assert (player.board(), selected(player)) == (before, ["i5"])

    glass.down("e5").wait(100).down("e9", 1).up().wait(600).up(1)
    expect(player.page.locator("#score")).to_have_text("5")

    before = player.board()
    glass.down("g5").wait(400).down("i5", 1).slide("h5", "h4").up().up(1)
    glass.down("f3").wait(130).down("g5", 1).slide(None, "h9").up(1).up()
    assert player.board() == before
    player.page.wait_for_function("() => visualViewport.scale > 1")


def test_a_resting_palm_blocks_nothing(player):
    page, glass = player.open(LINES).page, Glass(player)
    score, margin = page.locator("#score"), player.centre(player.message)

    glass.down(margin).slide(beside(margin, 10, -30)).wait(400).tap("e5", 1).tap("e9", 1)
    expect(score).to_have_text("5")
    glass.down("g5", 1).slide(None, "e8").up(1)
    expect(score).to_have_text("10")
    glass.tap(player.button("Undo"), 1).up()
    expect(score).to_have_text("5")

    glass.down("h2", radius=45).down("g5", 1).slide("g2", "e8").up(1).tap("i5", 1).up()
    expect(score).to_have_text("10")
    assert (selected(player), page.evaluate(VIEW)) == (["i5"], [0, 1])
    glass.down("i5").slide("g6").wait(300).down("h2", 1).slide("e7").up(1).up()
    expect(score).to_have_text("15")


def test_a_drag_waits_for_python_as_taps_do(player):
    game, kept = Game.new(3), []
    move = smart_move(game.board)
    player.resume(game).page.route("**/core.js", lambda route: kept.append(route))  # noqa: PLW0108
    player.page.reload(wait_until="commit")
    source, target = str(move).split("-")
    expect(player.cell(source)).to_have_attribute("data-ball", game.board[source])
    Glass(player).drag(source, target)
    assert (selected(player), player.marked("[data-awaited]")) == ([source], [target])
    assert player.page.locator("html[data-ready]").count() == 0
    player.page.unroute("**/core.js")
    player.ready().sees(game.play(move))


def test_a_second_mouse_button_calls_off_a_drag_and_opens_no_menu(desktop):
    page = desktop.open(WALLED).page
    page.evaluate("addEventListener('contextmenu', menu => window.opened = !menu.defaultPrevented)")
    page.mouse.move(*desktop.centre("i9"))
    page.mouse.down()
    page.mouse.move(*desktop.centre("i6"), steps=3)
    expect(page.locator("#held")).to_have_count(1)
    page.mouse.down(button="right")
    page.mouse.up(button="right")
    expect(page.locator("#held")).to_have_count(0)
    page.mouse.up()
    assert (desktop.board(), page.evaluate("opened")) == (WALLED_BOARD, False)
