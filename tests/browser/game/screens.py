"""A tour of every screen, for the checks that must hold on all of them."""

import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.positions import DATA, played

SHEETS = ["fame", "recent", "statistics", "calendar", "share", "settings", "keys"]
NOON = datetime.fromisoformat("2026-12-25T12:00")  # on the day of the stored daily game
GUIDES = ["how-to-play", "strategy", "pathfinder"]
CUT_OFF = """() =>
    [...document.querySelectorAll('html, dialog[open], #panel, button, .choice span, h1, .switch')]
    .filter(element => element.scrollWidth > element.clientWidth + 1)
    .map(element => `${element.localName}#${element.id} ${element.textContent.slice(0, 30)}`)"""


def tour(player, **settings):
    """Yields the name of each screen while it shows. It reads no label, so any language will do."""
    page = player.page

    def press(intent, value=None):
        chosen = f'[value="{value}"]' if value else ""
        scope = player.dialog if player.dialog.count() else page
        scope.locator(f'[data-intent="{intent}"]{chosen}').first.dispatch_event("click")

    def go(fragment):
        page.evaluate(
            "link => new Promise(done => { onhashchange = () => done(); location.hash = link })",
            fragment,
        )

    page.clock.set_fixed_time(NOON)
    chosen = {"colorlines:settings": json.dumps({"v": 1, **settings})}
    player.store(json.loads((DATA / "stored-v1.json").read_text()) | chosen).open()
    player.tap(player.marked("[data-ball]")[0])
    yield "main"
    press("coach")
    player.hint()
    yield "coach"
    press("open", "menu")
    yield "menu"
    for sheet in SHEETS:
        press("open", sheet)
        yield sheet
        press("dismiss")
        press("open", "menu")
    press("watch")
    press("pause")
    yield "watch"
    go("seed=3&rules=forecast&beat=1234")
    yield "replace"
    press("replace")
    yield "challenge"
    go("daily=2026-01-01")
    yield "earlier day"
    go("daily")
    yield "daily result"
    page.clock.set_fixed_time(NOON + timedelta(days=1))
    press("start_over")
    go("daily")
    player.play(played(20261226, 0), 10)
    press("new")
    expect(player.dialog).to_be_visible()
    yield "daily attempt"
    go(f"game={played(3).encode()}")
    expect(page.locator(".worst")).to_be_visible()
    expect(page.locator(".progress")).to_have_count(0)
    page.locator(".worst button").first.dispatch_event("click")
    yield "review"
    press("practise")
    yield "practice"
    press("leave")
    press("new")
    yield "final score"
    player.dialog.locator("form").evaluate("form => form.requestSubmit()")
    yield "saved score"
    press("open", "share")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error('No')) }")
    press("share", "replay")
    expect(player.dialog.locator("textarea")).to_be_visible()
    yield "copy by hand"
    page.evaluate("() => { colorlines.applySettings = () => { throw Error('boom') } }")
    page.evaluate("dispatchEvent(new Event('storage'))")
    assert "boom" in player.errors.pop()
    yield "error"
    language = page.locator("html").get_attribute("lang")
    for guide in GUIDES:
        page.goto(f"{player.url}guide/{language}/{guide}.html")
        if guide == "pathfinder":
            player.ready()
            press("spread")
        yield guide
