"""Steps that the tests of the offline cache and of updates share."""

from urllib.parse import urljoin

import pytest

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
    player.page.wait_for_function(in_charge, arg=urljoin(player.url, "sw.js"))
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
