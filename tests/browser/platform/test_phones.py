"""What phones do to a page, acted out by stand-ins."""

import json

from playwright.sync_api import expect

from colorlines import Game, publishing
from tests.browser.idle import count_work, wait_until_idle
from tests.browser.platform.host import altered
from tests.browser.platform.releases import STORED, eventually
from tests.positions import long_record, played
from tools.saved_game import stored_form

GAME = played(3, 25)
CLOSABLE_PORTS = """
  const channels = [];
  MessageChannel = class extends MessageChannel {
    constructor() { super(); channels.push(this) }
  };
  window.closePorts = () => channels.forEach(({ port1, port2 }) => (port1.close(), port2.close()));
"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SET_THEME = "(theme) => colorlines.applySettings({ theme })"
# Safari opens its sheet only while the tap is being handled.
INSTALLED_ON_AN_IPHONE = """
  navigator.standalone = true;
  window.offers = [];
  navigator.share = async (offer) => {
    offers.push({ ...offer, withinTheTap: window.event?.type === "click" });
    if (window.refusal) throw new DOMException("", refusal);
  };
"""
LISTEN = """
  AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this }
    createOscillator() { notes.push(this.state); return super.createOscillator() }
  };
  window.notes = [];
"""


def test_jobs_survive_closed_ports_and_rest_in_a_hidden_tab(visitor):
    page = visitor.page
    page.add_init_script(CLOSABLE_PORTS)
    count_work(page)
    visitor.resume(GAME)
    page.evaluate("closePorts()")
    visitor.press("Coach")
    visitor.hint()

    visitor.menu("Watch the coach")
    page.get_by_label("Fast").check()
    page.evaluate("closePorts()")
    board = visitor.board()
    eventually(visitor, lambda: visitor.board() != board)

    assert not page.evaluate("isIdle()")
    page.evaluate(SET_HIDDEN, True)
    board = visitor.board()
    wait_until_idle(page)
    assert visitor.board() == board
    page.evaluate(SET_HIDDEN, False)
    eventually(visitor, lambda: visitor.board() != board)
    assert visitor.errors == []


def test_export_in_an_installed_iphone_app_goes_by_the_share_sheet(visitor):
    page, downloads = visitor.page, []
    page.on("download", lambda download: downloads.append(download.path()))
    page.add_init_script(INSTALLED_ON_AN_IPHONE)
    visitor.resume(GAME).menu("Settings")
    visitor.press("Export")
    assert page.evaluate("offers.map((offer) => offer.withinTheTap)") == [True]
    assert page.evaluate("offers[0].files[0].name").endswith(".json")
    assert GAME.encode() in page.evaluate("offers[0].files[0].text()")

    # Closing the sheet and tapping twice are no faults. A real refusal leaves the download to try.
    for refusal in ("AbortError", "InvalidStateError", "NotAllowedError"):
        page.evaluate("(name) => (window.refusal = name)", refusal)
        visitor.press("Export")
    eventually(visitor, lambda: downloads)
    (download,) = downloads
    assert json.loads(download.read_text(encoding="utf-8"))
    assert visitor.errors == []


def test_the_audio_sleeps_within_half_a_minute_and_wakes_for_the_next_sound(visitor):
    page = visitor.page
    page.add_init_script(LISTEN)
    page.clock.install()
    first, second = visitor.resume(GAME).marked("[data-ball]")[:2]
    visitor.tap(first)
    eventually(visitor, lambda: page.evaluate("notes.splice(0).length"))

    page.clock.fast_forward(29_000)
    eventually(visitor, lambda: page.evaluate("audio.state") == "suspended")
    visitor.tap(second)
    eventually(visitor, lambda: page.evaluate("notes.length"))
    assert set(page.evaluate("notes")) == {"running"}


def test_forced_dark_mode_changes_no_ball(visitor, host):
    page = visitor.page
    page.emulate_media(color_scheme="dark")  # As on a phone. Without it, Chromium heeds no opt-out.
    host.hold("*.wasm.xz")  # The first paint draws the balls.
    visitor.store(stored_form(GAME)).page.goto(host.url)
    devtools = page.context.new_cdp_session(page)

    def is_changed(theme):
        pictures = set()
        for enabled in (False, True):
            devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": enabled})
            page.evaluate(SET_THEME, theme)
            pictures.add(page.locator("#board").screenshot(animations="disabled"))
        return len(pictures) > 1

    assert [theme for theme in ("light", "dark", "retro", "desktop") if is_changed(theme)] == []
    page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert is_changed("light"), "without the opt-out, the stand-in must darken the page"


def test_links_lead_to_the_public_address_and_a_long_one_has_a_warning(
    visitor, host, site, tmp_path
):
    publishing.export(site, tmp_path / "export", "https://example.org/lines/")
    host.publish(tmp_path / "export")
    visitor.page.add_init_script(INSTALLED_ON_AN_IPHONE)
    game = Game.decode(long_record())
    visitor.resume(game).menu("Share")
    replay = visitor.dialog.get_by_role("button", name="Replay")
    expect(replay).to_contain_text("too long for most chats")
    replay.tap()
    link = visitor.page.evaluate("offers[0].text").split()[-1]
    assert link == f"https://example.org/lines/#game={game.encode()}"


def test_weights_that_are_damaged_or_never_arrive_get_a_message_and_another_try(visitor, host):
    page, asked = visitor.page, []
    page.clock.install()
    visitor.resume(GAME)
    page.on("request", lambda request: "weights-" in request.url and asked.append(request))
    forget = page.context.new_cdp_session(page).send

    host.spoil("weights-*", altered)
    visitor.press("Coach")
    expect(visitor.message).to_contain_text("could not be loaded")

    forget("Network.clearBrowserCache")
    host.hold("weights-*")
    asked.clear()
    visitor.press("Coach")
    eventually(visitor, lambda: asked)
    expect(visitor.message).not_to_contain_text("could not be loaded")
    page.clock.fast_forward(21_000)
    expect(visitor.message).to_contain_text("could not be loaded")

    # This try fails after the player has moved on, which must not count against the next.
    asked.clear()
    visitor.press("Coach")
    eventually(visitor, lambda: asked)
    visitor.play(GAME, 1)
    with page.expect_event("requestfailed"):
        page.clock.fast_forward(21_000)
    page.wait_for_timeout(200)
    page.clock.fast_forward(5000)
    host.mend()
    visitor.press("Coach")
    visitor.hint()

    damage = """async (address) =>
      (await caches.open((await caches.keys())[0])).put(address, new Response("damaged"))"""
    page.evaluate(damage, next(key for key in page.evaluate(STORED) if "weights-" in key))
    visitor.reload().press("Coach")
    visitor.hint()
