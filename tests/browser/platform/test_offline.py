"""The offline cache, and how one release gives way to the next."""

import pytest
from playwright.sync_api import expect

from colorlines import Game
from tests.browser.platform.host import PATH, missing, truncated
from tests.browser.player import Player
from tools.saved_game import stored_form

# Resolves to whether a new release was taken in.
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const before = registration.active;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return registration.active !== before;
}"""
STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
}"""


def eventually(player, condition):
    for _ in range(200):
        if condition():
            return
        player.page.wait_for_timeout(100)
    pytest.fail("it never came to pass")


def cached(player):
    in_charge = """(script) => {
      const worker = navigator.serviceWorker.controller;
      return worker?.scriptURL === script && worker.state === "activated";
    }"""
    player.page.wait_for_function(in_charge, arg=f"{player.url}sw.js")
    return player


def in_mid_game(player):
    """Make a first visit and a move. Returns the game."""
    cached(player.open())
    game = player.play(player.saved_game(), moves=1)
    player.sees(game)
    return game


def release_of(player):
    return player.page.evaluate("window.release ?? 'first'")


def reaches_next_release(player):
    player.page.wait_for_function("() => window.release === 'next'", timeout=60_000)
    return player.ready()


def stored_archives(player):
    return [address for address in player.page.evaluate(STORED) if "/app-" in address]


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


def test_a_damaged_file_in_the_cache_is_replaced(regular, host):
    game = in_mid_game(regular)
    damage = """async (address) => {
      const store = await caches.open((await caches.keys())[0]);
      await store.put(address, new Response("damaged"));
    }"""
    regular.page.evaluate(damage, *stored_archives(regular))
    regular.reload().sees(game)
    host.stop()
    regular.reload().sees(game)


def test_a_new_release_fetches_what_changed_and_waits_for_the_player(regular, host, next_release):
    game = in_mid_game(regular)
    regular.page.evaluate("window.sameDocument = true")
    host.publish(next_release)
    host.sent.clear()
    assert regular.page.evaluate(LOOK_FOR_UPDATE)

    # The pages change because they name the script, which names the archive.
    fetched = {path.name.split("-")[0] for path in host.sent if path.suffix != ".html"}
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
    host.spoil("app-*.zip", fault)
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
