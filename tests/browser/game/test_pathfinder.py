"""The pathfinder's page, which runs in the browser's own Python."""

from playwright.sync_api import expect

from colorlines.pathfinder.demo import STAGES, Demo

PAGE = "guide/en/pathfinder.html"
EVERY_LINE = """async (count) => {
    const lit = [];
    while (lit.length < count) {
        document.getElementById('next').click();
        lit.push(document.querySelector('#code [aria-current]').id);
    }
    return lit;
}"""
WRAPPED = """() => [...document.querySelectorAll('#code pre:not([hidden]) code')]
    .filter(line => line.offsetHeight > 1.5 * parseFloat(getComputedStyle(line).lineHeight))
    .map(line => line.textContent)"""


def test_the_lines_are_lit_in_the_order_in_which_they_run_and_none_wraps(new_player):
    link = f"position=R.G....../..G....../GG......./{'BYBYBYBYB/' * 5}.........&from=a9&to=b8"
    player, demo = new_player((320, 568)).open(f"{PAGE}#{link}"), Demo()
    demo.follow(link)
    for stage in STAGES:
        for intent in (f"stage {stage.name}", "stride line"):
            player.page.locator(f'[data-intent="{intent}"]').check()
            demo.handle(intent)
        expected = [f"{stage.name}-{step.line}" for step in demo.stage.steps[1:60]]
        assert player.page.evaluate(EVERY_LINE, len(expected)) == expected
        assert player.page.evaluate(WRAPPED) == []


def test_it_works_by_keyboard_alone(desktop):
    page = desktop.open(PAGE).page
    page.get_by_role("radio", name="Cell").press("ArrowRight")
    page.get_by_role("button", name="Next step").press("Enter")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(desktop.message).to_have_text("Wave 2 finds 8 cells.")
    expect(page.locator("#code [aria-current]")).to_have_text("while queue:")
    queue = page.locator('[data-variable="queue"] span').all_text_contents()
    assert sorted(queue) == sorted(desktop.marked('[data-state="queued"][data-note="2"]')) != []
    expect(desktop.cell("d7")).to_have_accessible_name("d7, empty, 2 steps away, in the queue")

    desktop.cell("d5").focus()
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(desktop.message).to_have_text("The route takes 2 steps.")
    assert desktop.marked('[data-state="route"]') == ["d7", "d6", "d5"]
    expect(desktop.button("Run")).to_be_visible()


def test_an_edited_board_survives_a_reload_and_is_shared_as_a_link(player):
    page = player.open(PAGE).page
    player.press("Edit the board")
    page.get_by_role("radio", name="cyan").check()
    player.tap("d6", "d7", "g5")
    board = player.board()
    assert (board["d6"], board["d7"], board["g5"]) == ("C", "C", None)
    assert player.reload().board() == board

    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error('No')) }")
    player.press("Share")
    expect(page.locator("#shared-link")).to_have_text(page.url)

    page.evaluate("() => { scrollTo(0, 0); location.hash = location.hash.slice(0, -1) }")
    expect(player.message).to_contain_text("That link can't be opened.")
    expect(player.message).to_be_in_viewport()
    assert player.board() == board


def test_the_game_s_start_does_not_fetch_the_pathfinder(player):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.open()
    assert "pathfinder" not in " ".join(fetched)
    player.open(PAGE)
    assert "assets/pathfinder-" in " ".join(fetched)
