"""The review on a small phone: what is in view, what stays put, and the keys."""

from playwright.sync_api import expect

from tests.positions import played

GAME = played(3)


def box(player, selector):
    return player.page.locator(selector).bounding_box()


def in_view(player, *targets):
    for target in targets:
        expect(target).to_be_in_viewport(ratio=0.99)
    assert player.page.evaluate("scrollY") == 0


def test_from_the_story_to_a_mistake_put_right(new_player):
    player = new_player((320, 568))
    page = player.page
    board, verdict, stepper = map(page.locator, ("#board", ".verdict >> nth=0", "#panel .stepper"))
    player.open(f"#game={GAME.encode()}").sees(GAME)
    place = box(player, "#board")
    assert 0 < int(page.locator("#accuracy").text_content()) < 100
    in_view(player, board, verdict, stepper, player.button("Practise"))
    # All the rest scrolls through the whole panel, and nothing covers it.
    assert box(player, "#panel")["height"] > 150
    page.locator(".summary").scroll_into_view_if_needed()
    expect(stepper).not_to_be_in_viewport()

    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    player.sees(played(3, 1))
    page.get_by_role("slider").fill("25")
    page.keyboard.press("ArrowLeft")
    player.sees(played(3, 24))

    player.press("All moves")
    page.locator(".worst button").first.tap()
    in_view(player, board, verdict, stepper, player.button("Better"))
    expect(page.locator("#overlay .move[data-poor]")).to_have_count(1)
    player.press("Better")
    expect(page.locator("#overlay .move[data-poor]")).to_have_count(0)
    better = player.hint()

    player.press("All moves", "Try again")
    expect(verdict).to_contain_text("Find a better move")
    assert player.marked("[data-hint]") == []
    player.move(better)
    expect(verdict).to_contain_text("The coach's own move!")
    in_view(player, board, verdict, player.button("Next mistake"))
    assert box(player, "#board") == place
    page.go_back()
    expect(page.locator("#overlay .move")).to_have_count(1)
