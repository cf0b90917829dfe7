from playwright.sync_api import expect

from colorlines import Game, smart_move
from colorlines.engine.grid import NAMES
from tests.positions import played

FOCUS = "document.activeElement.dataset.cell ?? document.activeElement.id"


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)
    return player.page.evaluate(FOCUS)


def walk(start, end):
    down, right = end // 9 - start // 9, end % 9 - start % 9
    return (
        ["ArrowDown"] * down + ["ArrowUp"] * -down + ["ArrowRight"] * right + ["ArrowLeft"] * -right
    )


def test_a_whole_game_without_a_pointer(desktop):
    game = Game.new(3)
    at = NAMES.index(keys(desktop.resume(game), "ArrowDown"))
    while not game.over:
        move = smart_move(game.board)
        keys(desktop, *walk(at, move.source), "Enter", *walk(move.source, move.target), "Space")
        game, at = game.play(move), move.target
    expect(desktop.page.locator("#sheet-title")).to_be_focused()
    desktop.sees(game)
    assert keys(desktop, "Tab") == "name"
    desktop.page.keyboard.type("nurse? c")
    keys(desktop, "Enter")
    expect(desktop.dialog.get_by_role("listitem")).to_contain_text("nurse? c")
    keys(desktop, "Tab", "Tab", "Tab", "Tab")
    expect(desktop.button("New")).to_be_focused()
    assert (keys(desktop, "Enter"), desktop.board().free) == (NAMES[at], 76)


def test_the_grid_has_one_tab_stop_and_edges(desktop):
    assert keys(desktop.open("#seed=3"), "Tab", "Tab", "Tab") == "e5"
    steps = ["Home", "ArrowLeft", "End", "ArrowRight", "Control+Home", "ArrowUp", "Control+End"]
    assert [keys(desktop, step) for step in steps] == ["a5", "a5", "i5", "i5", "a9", "a9", "i1"]
    assert (keys(desktop, "Tab"), keys(desktop, "Shift+Tab")) == ("show-moves", "i1")

    ball = desktop.marked("[data-ball]")[0]
    desktop.cell(ball).focus()
    keys(desktop, "Enter")
    expect(desktop.page.get_by_role("gridcell", name="empty, reachable")).to_have_count(76)
    keys(desktop, "Escape")
    assert desktop.marked("[aria-selected=true]") == []


def test_shortcuts_on_two_layouts_and_switched_off(desktop):
    game = played(3, 20)
    session = desktop.resume(game).page.context.new_cdp_session(desktop.page)

    def russian(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            session.send("Input.dispatchKeyEvent", event)

    keys(desktop, "u", "Control+z")
    russian("г", "KeyU")
    russian("я", "KeyZ", 2)
    desktop.sees(played(3, 16))
    keys(desktop, "r", "Control+y", "Control+Shift+Z")
    russian("к", "KeyR")
    desktop.sees(game)
    russian("ы", "KeyS")
    assert desktop.hint() == str(smart_move(game.board))
    expect(desktop.page.locator("#spoken")).to_contain_text("Hint: move")
    russian("т", "KeyN")
    expect(desktop.dialog).to_contain_text("Final score")
    keys(desktop, "Escape")
    russian("?", "Digit7", 8)
    expect(desktop.dialog).to_contain_text("Move around the board")
    keys(desktop, "Escape")

    desktop.menu("Settings")
    desktop.dialog.get_by_label("Single-key shortcuts").uncheck()
    keys(desktop, "Escape", "u")
    desktop.sees(game)


def test_dialogs_take_the_focus_and_give_it_back(desktop):
    desktop.resume(played(3, 3)).button("Menu").focus()
    assert keys(desktop, "Enter") == "sheet-title"
    desktop.button("Settings").focus()
    assert keys(desktop, "Enter") == "sheet-title"
    desktop.dialog.get_by_label("Light").focus()
    keys(desktop, "ArrowRight")
    expect(desktop.dialog.get_by_label("Dark")).to_be_focused()
    assert keys(desktop, "Escape") == "menu"
    keys(desktop, "Enter")
    desktop.button("Close").focus()
    assert keys(desktop, "Enter") == "menu"

    keys(desktop, "u")
    desktop.button("Redo").focus()
    assert keys(desktop, "Enter") == "e5", "a button that goes must not take the focus with it"


def test_arrow_keys_need_no_tab_and_step_through_a_replay(desktop):
    game = played(3, 20)
    assert keys(desktop.resume(game), "ArrowRight", "ArrowUp") == "f6"
    desktop.press("Smart Move")
    assert keys(desktop, "ArrowDown") == "f5"

    desktop.page.evaluate("link => (location.hash = link)", f"game={game.encode()}")
    expect(desktop.page.locator("#panel [data-steps]")).to_be_visible()
    for key, moves in [("Home", 0), ("ArrowRight", 1), ("End", 20), ("ArrowLeft", 19)]:
        assert keys(desktop, key) == "f5"
        desktop.sees(played(3, moves))
    assert keys(desktop, "Shift+ArrowLeft") == "e5"


def test_a_touch_leaves_no_focus_ring_and_a_key_proves_a_keyboard(player):
    page, menu = player.resume(played(3, 3)).page, player.page.locator("#menu")
    means = "['keyboard', 'vibrates'].map(name => name in document.documentElement.dataset)"
    assert page.evaluate(means) == [False, True]
    player.press("Menu")
    page.touchscreen.tap(195, 3)  # beside the sheet
    expect(menu).to_be_focused()
    expect(menu).to_have_css("outline-style", "none")
    keys(player, "Enter", "Escape")
    expect(menu).to_have_css("outline-style", "solid")
    assert page.evaluate(means) == [True, True]
