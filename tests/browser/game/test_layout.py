"""One screen from 320x568 up, in every language, and with large text."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from colorlines.app.text import LANGUAGES
from tests.browser.game.screens import CUT_OFF, tour
from tests.positions import played
from tools.saved_game import stored_form, stored_items, stored_settings

SIZES = [
    (320, 568),
    (568, 320),
    (360, 640),
    (390, 844),
    (844, 390),
    (600, 600),
    (768, 1024),
    (1024, 768),
    (1440, 900),
]
MAIN = (
    "#board, #score, #best, #king, #preview, #free, #message, #top > :not(.name), #top h1,"
    " #controls button, #show-moves"
)
FIT = """([selector, [left, top, right, bottom]]) => {
    const faults = [], boxes = [], page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push('scrolls');
    for (const element of document.querySelectorAll(selector)) {
        const box = element.getBoundingClientRect(), name = element.id || element.localName;
        if (!box.width) continue;
        if (box.left < left - 0.5 || box.top < top - 0.5 || box.right > innerWidth - right + 0.5
            || box.bottom > innerHeight - bottom + 0.5) faults.push(`${name} is off screen`);
        for (const [other, { x, y, width, height }] of boxes)
            if (box.left < x + width - 1 && x < box.right - 1
                && box.top < y + height - 1 && y < box.bottom - 1)
                faults.push(`${name} overlaps ${other}`);
        boxes.push([name, box]);
    }
    return faults;
}"""
CHANGE_SETTINGS = """items => {
    Object.assign(localStorage, items);
    dispatchEvent(new Event('storage'));
}"""


def faults(player, size, insets=(0, 0, 0, 0)):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    return player.page.evaluate(FIT, [MAIN, insets]) + player.page.evaluate(CUT_OFF)


@pytest.mark.parametrize("theme", ["light", "retro"])
def test_no_text_is_measured_in_a_font_of_this_machine(player, theme):
    session = player.open().page.context.new_cdp_session(player.page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    used = []
    for language in LANGUAGES:
        settings = {"language": language, "theme": theme}
        player.page.evaluate(CHANGE_SETTINGS, stored_settings(**settings))
        expect(player.page.locator("html")).to_have_attribute("lang", language)
        player.page.locator("#controls").bounding_box()  # Fonts are chosen during layout.
        root = session.send("DOM.getDocument")["root"]["nodeId"]
        buttons = {"nodeId": root, "selector": "#controls button"}
        for button in session.send("DOM.querySelectorAll", buttons)["nodeIds"]:
            used += session.send("CSS.getPlatformFontsForNode", {"nodeId": button})["fonts"]
    assert "Test squares" in {font["familyName"] for font in used}
    assert [font["familyName"] for font in used if not font["isCustomFont"]] == []


def test_the_main_screen_fits_in_every_language_and_theme(player):
    """With a Best of six digits, and an update waiting."""
    player.store(stored_items({"best": {"classic": 123456}}))
    player.resume(played(3, 40)).press("Undo", "Undo")
    player.page.evaluate("document.getElementById('update').hidden = false")
    found = {}
    for language, old_fashioned in zip(LANGUAGES, cycle(("retro", "desktop"))):
        for theme in ("light", old_fashioned):
            settings = {
                "language": language,
                "theme": theme,
                "coordinates": theme == "retro",
            }
            player.page.evaluate(CHANGE_SETTINGS, stored_settings(**settings))
            player.page.locator("#coach").dispatch_event("click")
            player.hint()
            found |= {(language, theme, size): faults(player, size) for size in SIZES}
            faults(player, (390, 844))
            assert player.cell("a1").bounding_box()["width"] >= 40
    assert {case: listed for case, listed in found.items() if listed} == {}


@pytest.mark.parametrize(
    ("size", "insets"), [((390, 844), (0, 47, 0, 34)), ((844, 390), (47, 0, 47, 21))]
)
def test_it_keeps_clear_of_notches(player, size, insets):
    sides = dict(zip(("left", "top", "right", "bottom"), insets, strict=True))
    player.store(stored_form(played(3, 40))).open()
    player.page.context.new_cdp_session(player.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": sides}
    )
    assert faults(player, size, insets) == []


def test_text_at_twice_the_size_is_whole_on_every_screen(player):
    session = player.page.context.new_cdp_session(player.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    found = {}
    for screen in tour(player):
        found[screen] = player.page.evaluate(CUT_OFF)
        if screen == "coach":
            assert player.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
            player.page.evaluate("location.hash = 'seed=seven'")
            expect(player.message).to_contain_text("A seed is a whole number")
            found[screen] += [
                fault for fault in player.page.evaluate(FIT, [MAIN, [0] * 4]) if "overlaps" in fault
            ]
    assert {screen: listed for screen, listed in found.items() if listed} == {}


def test_the_board_keeps_its_place_from_screen_to_screen(player):
    page, places = player.resume(played(3, 20)).page, {}
    for link, title in (
        ("", "Color"),
        ("daily", "Daily"),
        ("watch", "coach"),
        ("puzzles", "Puzzles"),
    ):
        page.evaluate("link => { location.hash = link }", link)
        expect(page.locator("#title")).to_contain_text(title)
        for width, height in (360, 740), (390, 844), (844, 390), (768, 1024), (1440, 900):
            page.set_viewport_size({"width": width, "height": height})
            box = page.locator("#board").bounding_box()
            assert box == pytest.approx(places.setdefault(width, box), abs=1), (link, width)


def test_a_message_in_a_sheet_leaves_the_button_that_caused_it_in_sight(new_player):
    player = new_player((320, 568)).open()
    player.menu("Settings")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": b"{"})
    status = player.page.locator("#sheet-status")
    expect(status).to_contain_text("cut short")
    button = player.button("Import").bounding_box()
    assert button["y"] + button["height"] <= status.bounding_box()["y"] + 1
