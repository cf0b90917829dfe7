"""The offline cache, and how one release gives way to the next."""

import json

import pytest
from playwright.sync_api import expect

from colorlines import Game
from tests.browser.platform.host import PATH, missing, truncated
from tests.browser.platform.releases import (
    LOOK_FOR_UPDATE,
    STORED,
    cached,
    eventually,
    in_mid_game,
    reaches_next_release,
    release_of,
    stored_archives,
)
from tests.browser.player import Player
from tools.project import ROOT
from tools.saved_game import stored_form

WATCH_WEBASSEMBLY = """
  window.compiled = [];
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (source, imports) => {
      const { url, byteLength } = await source;
      if (url !== undefined || byteLength > 1000) compiled.push(url ?? "bytes");
      return real(source, imports);
    };
  }"""


def test_after_one_visit_everything_works_without_the_server(regular, host, site):
    game = in_mid_game(regular)
    host.stop()
    regular.page.context.new_cdp_session(regular.page).send("Network.clearBrowserCache")

    regular.reload().sees(game)
    regular.sees(regular.play(game, moves=1))
    regular.press("Coach")
    regular.hint()

    regular.page.goto("about:blank")
    regular.open("index.html?from=a-friend#seed=7").sees(Game.new(seed=7))
    regular.open("guide/de/pathfinder.html")
    for guide in site.glob("guide/*/*.html"):
        fetch = "async (address) => (await fetch(address)).text()"
        served = regular.page.evaluate(fetch, host.url + guide.relative_to(site).as_posix())
        assert served == guide.read_text(encoding="utf-8")
    assert regular.errors == []


def test_a_first_visit_ties_its_compiled_code_to_the_worker_s_response(regular, host):
    regular.page.add_init_script("""{
      const { compileStreaming } = WebAssembly;
      WebAssembly.compileStreaming = async (source) => {
        const module = await compileStreaming(source);
        window.compiledFrom = (await source).url;
        return module;
      };
    }""")
    address = cached(regular.open()).page.wait_for_function("() => window.compiledFrom")
    assert address.json_value().startswith(f"{host.url}assets/pyodide.asm-")
    assert address.json_value() in regular.page.evaluate(STORED)


def test_a_return_visit_downloads_and_unpacks_nothing_and_damaged_files_are_replaced(regular, host):
    game = in_mid_game(regular)
    regular.page.add_init_script(WATCH_WEBASSEMBLY)
    host.sent.clear()
    regular.reload().sees(game)
    assert {path.name for path, _ in host.sent} <= {"sw.js"}
    # The unpacker is WebAssembly too. Compiled code is cached only for a Response with an address.
    (compiled,) = regular.page.evaluate("window.compiled")
    assert compiled.startswith(f"{host.url}assets/pyodide.asm-")

    # In the WebAssembly this bit is data, so the damaged file would still compile.
    flip_a_bit = """async (address) => {
      const store = await caches.open((await caches.keys())[0]);
      const stored = await store.match(address);
      const bytes = new Uint8Array(await stored.arrayBuffer());
      bytes[bytes.length - 1000] ^= 1;
      await store.put(address, new Response(bytes, stored));
    }"""
    names = ("/app-", "/page-", "/pyodide.asm-")
    for address in regular.page.evaluate(STORED):
        if any(name in address for name in names):
            regular.page.evaluate(flip_a_bit, address)
    regular.page.context.new_cdp_session(regular.page).send("Network.clearBrowserCache")
    regular.reload().sees(game)
    assert {f"/{path.name.split('-')[0]}-" for path, _ in host.sent} >= {*names}
    host.stop()
    regular.page.context.new_cdp_session(regular.page).send("Network.clearBrowserCache")
    regular.reload().sees(game)


def test_a_player_of_the_last_release_arrives_with_everything(regular, host, site, last_release):
    host.publish(last_release)
    items = json.loads((ROOT / "tests/data/stored-9afc569.json").read_text(encoding="utf-8"))
    cached(regular.store(items).open())
    game = Game.decode(json.loads(items["colorlines:game:classic"])["record"])
    game = regular.play(game, moves=1)
    regular.sees(game)
    best = regular.page.inner_text("#best")
    older_tab = Player(regular.page.context.new_page(), host.url).open()
    before = regular.page.evaluate("({ ...localStorage })")

    host.publish(site)
    assert regular.page.evaluate(LOOK_FOR_UPDATE)
    assert regular.page.evaluate("({ ...localStorage })") == before
    host.stop()
    regular.page.context.new_cdp_session(regular.page).send("Network.clearBrowserCache")
    older_tab.press("Coach")
    older_tab.hint()
    older_tab.page.close()

    with regular.page.expect_navigation():
        regular.page.tap("#update-now")
    regular.ready().sees(game)
    script = regular.page.get_attribute("head script[src]", "src")
    assert (site / script).exists()
    expect(regular.page.locator("#best")).to_have_text(best)
    regular.press("Coach")
    regular.hint()
    regular.menu("Hall of Fame")
    expect(regular.dialog).to_contain_text("Ада 李")
    eventually(regular, lambda: len(stored_archives(regular)) == 1)
    assert regular.errors == []


def test_a_new_release_fetches_what_changed_and_waits_for_the_player(regular, host, next_release):
    game = in_mid_game(regular)
    regular.page.evaluate("window.sameDocument = true")
    host.publish(next_release)
    host.sent.clear()
    assert regular.page.evaluate(LOOK_FOR_UPDATE)

    # The pages change because they name the script, which names the archive.
    fetched = {path.name.split("-")[0] for path, _ in host.sent if path.suffix != ".html"}
    assert fetched == {"sw.js", "app", "page", "weights"}
    expect(regular.page.locator("#update-now")).to_be_visible()
    game = regular.play(game, moves=1)
    assert regular.page.evaluate("window.sameDocument")

    host.stop()
    regular.page.tap("#update-now")
    reaches_next_release(regular).sees(game)
    expect(regular.page.locator("#update-now")).to_be_hidden()
    eventually(regular, lambda: len(stored_archives(regular)) == 1)


def test_a_new_release_arrives_on_the_next_visit_and_leaves_other_tabs_be(
    regular, host, next_release
):
    game = in_mid_game(regular)
    other = Player(regular.page.context.new_page(), host.url).open()
    host.publish(next_release)
    assert regular.page.evaluate(LOOK_FOR_UPDATE)

    regular.reload().sees(game)
    assert release_of(regular) == "next"
    assert release_of(other) == "first"
    host.stop()
    other.press("Coach")
    other.hint()


@pytest.mark.parametrize("fault", [missing, truncated])
def test_a_release_with_one_bad_file_is_not_used(regular, host, next_release, fault):
    game = in_mid_game(regular)
    host.publish(next_release)
    host.spoil("app-*", fault)
    assert not regular.page.evaluate(LOOK_FOR_UPDATE)
    regular.reload().sees(game)
    assert release_of(regular) == "first"
    expect(regular.page.locator("#update-now")).to_be_hidden()

    host.mend()
    update = regular.page.locator("#update-now")
    eventually(regular, lambda: regular.page.evaluate(LOOK_FOR_UPDATE) or update.is_visible())


def test_a_release_that_cannot_start_gives_way_to_the_next(
    regular, host, broken_release, next_release
):
    game = Game.new(seed=7)
    host.publish(broken_release)
    regular.store(stored_form(game)).page.goto(host.url)
    expect(regular.button("Retry")).to_be_visible(timeout=60_000)
    cached(regular)

    host.publish(next_release)
    regular.press("Retry")
    reaches_next_release(regular).sees(game)


def test_two_copies_on_one_host_keep_their_own_caches(regular, host, next_release):
    cached(regular.open())
    neighbour = Player(regular.page, host.publish(next_release, f"{PATH}beta/"))
    cached(neighbour.open())
    expect(neighbour.page.locator("#update-now")).to_be_hidden()
    host.stop()
    assert release_of(regular.open()) == "first"
    assert release_of(neighbour.open()) == "next"
