"""The game starts, works offline and updates on the hosts where people publish it."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from colorlines import Game, publishing, smart_move
from tests.browser.platform.host import like_cloudflare, like_itch, like_netlify, missing, mistyped
from tests.browser.platform.nginx import Nginx
from tests.browser.platform.releases import (
    LOOK_FOR_UPDATE,
    STORED,
    cached,
    eventually,
    in_mid_game,
    reaches_next_release,
)
from tests.browser.player import Player
from tools.hosting import hosted
from tools.project import ROOT

BLOCK = 2
ALLOW_THIRD_PARTIES, BLOCK_THIRD_PARTIES = 0, 1


def go_offline(player, host):
    host.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def updates_and_works_offline(player, host, next_release):
    game = in_mid_game(player)
    host.publish(next_release)
    assert player.page.evaluate(LOOK_FOR_UPDATE)
    go_offline(player, host)
    player.page.tap("#update-now")
    reaches_next_release(player).sees(game)

    player.page.goto(f"{host.url}guide/en/how-to-play.html")
    player.page.get_by_role("navigation").get_by_role("link", name="Strategy").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Strategy")
    player.page.goto(f"{host.url}guide/de/strategy")
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    assert player.errors == []


def test_nginx_as_it_comes(new_context, site, next_release, tmp_path):
    with ExitStack() as running:
        nginx = Nginx(tmp_path / "nginx")
        running.callback(nginx.stop)
        nginx.publish(site)
        Player(new_context().new_page(), nginx.url).open().page.close()
        assert 2_000_000 < nginx.bytes_sent() <= 3_200_000

        player = Player(new_context(service_workers="allow").new_page(), nginx.url)
        updates_and_works_offline(player, nginx, next_release)


@pytest.mark.parametrize("manner", [like_netlify, like_cloudflare])
def test_a_host_that_rewrites_pages_or_addresses(regular, host, next_release, manner):
    host.spoil("*", manner)
    updates_and_works_offline(regular, host, next_release)


def test_itch_io_whose_folders_have_no_address(new_context, regular, host, next_release):
    host.spoil("*", like_itch)
    reader = Player(new_context().new_page(), host.url)  # No service worker answers for the host.
    assert reader.page.goto(host.url).status == 403
    for name in ("Back to the game", "Play", re.compile("^Lesson:")):
        reader.page.goto(f"{host.url}guide/en/strategy.html")
        reader.page.get_by_role("link", name=name, exact=True).first.tap()
        reader.page.wait_for_url("**/index.html*")
        expect(reader.page.locator("#board")).to_be_visible()
    reader.page.close()

    regular.url += "index.html?v=1"
    updates_and_works_offline(regular, host, next_release)


def test_no_file_that_play_does_without_can_stop_the_offline_cache(regular, host):
    for name in ("*.webmanifest", "icon*", "weights-*", "pack-*", "guide-*", "strategy.html"):
        host.spoil(name, missing)
    game = in_mid_game(regular)

    host.mend()
    regular.reload()
    eventually(regular, lambda: "weights-" in " ".join(regular.page.evaluate(STORED)))
    go_offline(regular, host)
    regular.reload().sees(game)
    regular.press("Coach")
    regular.hint()


def test_a_wrong_type_is_never_stored(regular, host):
    for name in ("pyodide*", "core*", "*.css"):
        host.spoil(name, mistyped)
    regular.page.goto(host.url)
    cached(regular)
    go_offline(regular, host)
    regular.reload()
    assert regular.page.evaluate("document.styleSheets[0].cssRules.length") > 0


def test_past_visitors_get_an_address_that_is_exported_later(regular, host, site, tmp_path):
    regular.page.goto(f"{host.url}guide/en/strategy.html")
    cached(regular)
    publishing.export(site, tmp_path / "export", "https://example.org/lines/")
    host.publish(tmp_path / "export")
    assert regular.page.evaluate(LOOK_FOR_UPDATE)
    go_offline(regular, host)
    address = regular.open().page.locator("meta[name=colorlines-address]")
    expect(address).to_have_attribute("content", "https://example.org/lines/")


def test_plain_http_on_a_home_network_plays_without_a_cache(open_profile, host):
    """Only a name other than localhost makes a page insecure. This one leads to loopback."""
    profile = open_profile("--no-proxy-server", "--host-resolver-rules=MAP laptop.test 127.0.0.1")
    player = Player(profile.new_page(), host.url.replace("127.0.0.1", "laptop.test"))
    player.open("#seed=7").sees(player.play(Game.new(seed=7), moves=1))
    assert not player.page.evaluate("isSecureContext")
    player.press("Coach")
    player.hint()
    assert player.errors == []


def profile_with(tmp_path, **preferences):
    settings = tmp_path / "profile/Default/Preferences"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"profile": preferences}), encoding="utf-8")


def plays_and_says_that_it_cannot_save(frame):
    frame.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
    game = Game.new(seed=7)
    move = smart_move(game.board)
    for name in str(move).split("-"):
        frame.tap(f'#board [data-cell="{name}"]')
    balls = 81 - game.play(move).board.cells.count(".")
    expect(frame.locator("#board [data-ball]")).to_have_count(balls)
    expect(frame.locator("#message")).to_contain_text("can't save")


def test_a_browser_that_blocks_site_data(open_profile, host, tmp_path):
    profile_with(tmp_path, default_content_setting_values={"cookies": BLOCK})
    player = Player(open_profile().new_page(), host.url)
    player.page.goto(f"{host.url}#seed=7")
    plays_and_says_that_it_cannot_save(player.page)
    player.press("Coach")
    player.hint()
    assert player.errors == []


@pytest.fixture
def blog(host, tmp_path):
    """The address of a page on another site, which embeds the game as the docs say."""
    docs = (ROOT / "docs/publishing.md").read_text(encoding="utf-8")
    (snippet,) = re.findall(r"<iframe.*?</iframe>", docs, re.DOTALL)
    (tmp_path / "blog").mkdir()
    (tmp_path / "blog/index.html").write_text(
        '<meta name="viewport" content="width=device-width"><a href="#comments">Comments</a>'
        + snippet.replace("https://example.org/lines/", f"{host.url}#seed=7"),
        encoding="utf-8",
    )
    with hosted(tmp_path / "blog") as server:
        yield server.url.replace("127.0.0.1", "localhost")


def test_the_documented_frame_on_another_site_with_third_party_storage_blocked(
    open_profile, host, blog, tmp_path
):
    profile_with(
        tmp_path,
        cookie_controls_mode=BLOCK_THIRD_PARTIES,
        content_settings={
            "exceptions": {"cookies": {f"{host.origin.rstrip('/')},*": {"setting": BLOCK}}}
        },
    )
    page = open_profile().new_page()
    page.goto(blog)
    plays_and_says_that_it_cannot_save(page.query_selector("iframe").content_frame())


def test_an_embedded_game_leaves_the_history_of_its_host_alone(open_profile, blog, tmp_path):
    profile_with(tmp_path, cookie_controls_mode=ALLOW_THIRD_PARTIES)
    page = open_profile().new_page()
    page.goto(blog)
    game, entries = page.frame_locator("iframe"), page.evaluate("history.length")
    sheet, title = game.locator("dialog[open]"), game.locator("#title")

    def tap(role, *names):
        for name in names:
            game.get_by_role(role, name=name).last.tap()

    tap("button", "Menu")
    expect(sheet).to_be_visible(timeout=60_000)
    page.get_by_role("link", name="Comments").tap()
    sheet.press("Escape")
    expect(sheet).to_have_count(0)
    tap("button", "Menu", "Watch the coach")
    expect(title).to_have_text("The coach plays")
    assert (page.url, page.evaluate("history.length")) == (f"{blog}#comments", entries + 1)

    page.go_back()  # Back is the host's, and the game stays where it is, even through a reload.
    assert page.url == blog
    expect(title).to_have_text("The coach plays")
    with page.expect_event("framenavigated"):
        page.frames[1].evaluate("location.reload()")
    expect(title).to_have_text("The coach plays")

    tap("button", "Menu")
    sheet.locator('a[href*="guide/"]').first.tap()
    tap("link", "Strategy", "Lesson:")
    expect(game.locator(".goal")).to_be_visible()
    tap("button", "My game", "Menu")
    sheet.locator('a[href*="guide/"]').first.tap()
    tap("link", "Back to the game")
    expect(game.locator("html[data-ready] #title")).to_have_text("Color Lines")

    page.go_forward()  # Any new entry would have taken this one's place.
    assert (page.url, page.evaluate("history.length")) == (f"{blog}#comments", entries + 1)
