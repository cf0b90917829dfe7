from playwright.sync_api import expect

from colorlines import Board, best_move
from tests.app.test_puzzles import LINK, ROWS


def test_a_linked_puzzle_is_failed_resumed_and_solved_by_touch(new_player):
    player = new_player((320, 568)).open(f"#{LINK}")
    board, goal = player.page.locator("#board"), player.page.locator(".goal")
    place = board.bounding_box()
    assert player.board() == Board.parse(ROWS)
    player.tap("i8", "b1", "i9", "b2")
    expect(player.message).to_contain_text("no spare ball has a path to a1")
    player.press("Try again")
    player.tap("i8", "a1")
    expect(player.reload().page.locator(".goal")).to_contain_text("1 move left")
    expect(board).not_to_have_attribute("data-solved", "")
    player.tap("i9", "b1")
    expect(board).to_have_attribute("data-solved", "")
    assert board.bounding_box() == place
    for part in (goal, player.button("More puzzles")):
        expect(part).to_be_in_viewport(ratio=1)


def test_the_guide_leads_to_a_lesson_and_keys_solve_a_puzzle_of_the_pack(desktop):
    page = desktop.page
    page.goto(f"{desktop.url}guide/en/strategy.html")
    page.get_by_role("link", name="Lesson: Spot the diagonal").click()
    expect(desktop.ready().page.locator("#title")).to_have_text("Spot the diagonal")
    page.evaluate("location.hash = 'puzzles'")
    expect(desktop.button("Rating 800")).to_be_visible()
    while page.get_attribute("#board", "data-solved") is None:
        while not desktop.marked("[data-hint]"):
            said = desktop.message.inner_text()
            page.keyboard.press("s")
            expect(desktop.message).not_to_have_text(said)
        for cell in desktop.hint().split("-"):
            desktop.cell(cell).press("Enter")
    desktop.button("Next puzzle").press("Enter")
    expect(page.locator("#board [tabindex='0']")).to_be_focused()
    expect(page.locator("#board")).not_to_have_attribute("data-solved", "")


def test_a_double_tap_on_hint_gives_one_step_and_four_buttons_fit_a_phone_on_its_side(new_player):
    player = new_player((568, 320)).open("#puzzles")
    hint = player.button("Hint costs rating")
    expect(hint).to_be_visible()
    for name in ("Undo", "Hint costs rating", "Restart", "Skip"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    player.tap(hint, hint)
    expect(player.message).to_contain_text("The colour to clear is")


def test_a_good_guess_solves_the_board_and_its_point_outlives_a_reload(new_player):
    player = new_player((320, 568)).open("#guess")
    expect(player.button("Hint")).to_be_in_viewport(ratio=1)
    player.move(best_move(player.board(), player.preview()))
    expect(player.page.locator("#board")).to_have_attribute("data-solved", "")
    expect(player.button("Next position")).to_be_in_viewport(ratio=1)
    expect(player.reload().page.locator("#panel")).to_contain_text("Position 2 of 10")
    expect(player.page.locator("#score")).to_have_text("1")
