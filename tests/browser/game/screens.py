"""A tour of every screen, for the checks that must hold on all of them."""

import json
import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from colorlines.puzzles.guesses import ROUND
from tests.app.test_puzzles import LINK
from tests.positions import DATA, played
from tools import catalogues
from tools.project import ROOT
from tools.saved_game import stored_form

SHEETS = [
    "Rules",
    "Hall of Fame",
    "Recent games",
    "Statistics",
    "Daily game",
    "Share",
    "Settings",
]
NOON = datetime.fromisoformat("2026-12-25T12:00")  # on the day of the stored daily game
GUIDES = ["how-to-play", "strategy", "pathfinder"]
STORE = "items => { Object.assign(localStorage, items); dispatchEvent(new Event('storage')) }"
CUT_OFF = """() =>
    [...document.querySelectorAll('html, dialog[open], #panel, button, .choice span, h1, .switch')]
    .filter(element => element.scrollWidth > element.clientWidth + 1)
    .map(element => `${element.localName}#${element.id} ${element.textContent.slice(0, 30)}`)"""


def tour(player, **settings):
    """Yields the name of each screen while it shows. Any language will do."""
    page = player.page

    catalogue = catalogues.load(ROOT).get(settings.get("language"))

    def press(english):
        message = catalogue and catalogue.get(english)
        scope = player.dialog if player.dialog.count() else page
        name = re.compile(rf"^\s*{re.escape(message.string if message else english)}")
        hidden = english == "Keyboard"  # on a phone, until a key is pressed
        scope.get_by_role("button", name=name, include_hidden=hidden).first.dispatch_event("click")

    def go(fragment):
        page.wait_for_function("() => history.state.depth == history.state.trail.length - 1")
        page.evaluate("link => { location.hash = link }", fragment)
        page.wait_for_function("() => history.state?.trail")

    page.clock.set_fixed_time(NOON)
    chosen = {"colorlines:settings": json.dumps({"v": 1, **settings})}
    player.store(json.loads((DATA / "stored-v1.json").read_text(encoding="utf-8")) | chosen).open()
    player.tap(player.marked("[data-ball]")[0])
    yield "main"
    press("Coach")
    player.hint()
    yield "coach"
    press("Menu")
    yield "menu"
    for sheet in SHEETS:
        press(sheet)
        yield sheet
        press("Close")
        press("Menu")
    press("Settings")
    press("Keyboard")
    yield "Keyboard"
    press("Close")
    press("Menu")
    press("Hall of Fame")
    press("Rename or remove")
    player.dialog.locator("li button").first.dispatch_event("click")
    yield "entry"
    press("Remove")
    yield "question"
    for _ in range(3):
        press("Close")
    press("Menu")
    press("Watch the coach")
    press("Pause")
    yield "watch"
    go("seed=3&rules=forecast&beat=1234")
    yield "challenge"
    go(f"race={played(3).encode()}&by={'W' * 40}")
    player.play(played(3, 0), 10)
    yield "race"
    press("New")
    press("End the race")
    yield "race result"
    go("daily=2026-01-01")
    yield "earlier day"
    go("daily")
    yield "daily result"
    page.clock.set_fixed_time(NOON + timedelta(days=1))
    press("New")
    go("daily")
    player.play(played(20261226, 0), 10)
    press("New")
    expect(player.dialog).to_be_visible()
    yield "daily attempt"
    press("Back to the game")
    press("Menu")
    press("Daily game")
    player.dialog.locator(".played").first.dispatch_event("click")
    yield "past result"
    go(f"game={played(3).encode()}")
    expect(page.locator("#accuracy")).to_be_attached()
    yield "story"
    press("All moves")
    yield "moves"
    page.locator(".worst button").first.dispatch_event("click")
    yield "review"
    press("Learn from your mistakes")
    expect(page.locator(".quiz .verdict p:not(:empty)").first).to_be_visible()
    yield "practice"
    press("Show the answer")
    expect(page.locator(".flip")).to_be_visible()
    yield "answer"
    go("guess")
    expect(page.locator("#best")).to_have_text("0")
    yield "guess"
    for _ in range(ROUND):
        press("Show the answer")
        page.locator(".quiz .row .primary").dispatch_event("click")
    expect(player.dialog).to_be_visible()
    yield "round over"
    press("New round")
    go("puzzles")
    expect(page.locator(".goal")).to_be_visible()
    press("Hint")
    expect(page.locator(".standing .change")).to_be_visible()
    yield "puzzle"
    press("Rating")
    yield "puzzles"
    press("Lessons")
    yield "lessons"
    press("Three, a gap, two")
    yield "lesson"
    go(LINK)
    expect(player.cell("i9")).to_have_attribute("data-ball", "R")
    player.tap("i8", "a1", "i9", "b1")
    expect(page.locator("#board[data-solved]")).to_be_visible()
    yield "solved puzzle"
    press("My game")
    page.evaluate(STORE, stored_form(played(3, 30)))
    press("Undo")
    yield "help question"
    press("Cancel")
    press("New")
    yield "final score"
    player.dialog.locator("form").evaluate("form => form.requestSubmit()")
    yield "saved score"
    press("Share")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error('No')) }")
    player.dialog.locator(".tile").first.dispatch_event("click")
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
            for _ in range(3):
                press("Next step")
            yield "pathfinder's search"
            page.locator("#stage-smart_move").check()
            press("Edit the board")
        yield guide
