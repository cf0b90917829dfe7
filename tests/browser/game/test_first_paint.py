"""The page before Python, and the hand-over."""

import json

import pytest
from playwright.sync_api import expect

from colorlines import Game, smart_move
from tests.positions import DATA, played
from tools.saved_game import stored_form, stored_items, stored_settings

LOOK = """() => [...document.querySelectorAll('#game *')]
    .filter(e => e.checkVisibility() && !e.matches('[aria-live]'))
    .map(e => [e.id, e.dataset.ball, e.dataset.drawn, e.ariaDisabled === 'true',
               'crowned' in e.dataset, e.children.length ? '' : e.textContent,
               JSON.stringify(e.getBoundingClientRect())])
"""
RUNTIME = "**/py*/**"


def before_python(player, fragment=""):
    """Open the page with the runtime held back. Returns what lets it go."""
    held = []
    player.page.route(RUNTIME, lambda route, _request: held.append(route))
    player.page.goto(player.url + fragment, wait_until="commit")
    player.page.wait_for_selector("html[data-painted]")

    def release():
        assert player.page.locator("html[data-ready]").count() == 0
        for route in held:
            route.continue_()
        player.page.unroute(RUNTIME)
        player.ready()

    return release


@pytest.mark.parametrize("returning", [False, True], ids=["new", "returning"])
def test_nothing_changes_or_shifts_when_python_takes_over(new_player, returning):
    player, game = new_player(locale="de-DE"), played(3, 25, "forecast")
    if returning:
        chosen = stored_settings(
            rules="forecast", language="ru", theme="retro", coordinates=True, taught=True
        )
        player.store(stored_form(game) | chosen | stored_items({"best": {"forecast": 500}}))
        player.open().page.locator("#undo").tap()
        game = played(3, 24, "forecast")
    release = before_python(player)
    root = player.page.locator("html")
    expect(root).to_have_attribute("lang", "ru" if returning else "de")
    expect(root).to_have_attribute("data-theme", "retro" if returning else "light")
    expect(player.page.locator("#new")).not_to_have_text("New")
    expect(player.page.locator("#progress")).to_be_visible()
    first, board = player.page.evaluate(LOOK), player.board()
    release()
    assert player.page.evaluate(LOOK) == first
    assert board == (game if returning else Game.new(player.saved_game().deal.seed)).board


def test_new_players_get_different_openings(player):
    player.page.route(RUNTIME, lambda route: route.abort())
    boards = set()
    for _ in range(5):
        player.page.goto(player.url, wait_until="commit")
        player.page.wait_for_selector("html[data-painted]")
        boards.add(player.board())
    assert len(boards) > 1
    assert {board.free for board in boards} == {76}
    player.page.close()
    player.errors.clear()  # The runtime was refused on purpose.


def test_taps_before_python_are_shown_and_then_played(player):
    game = played(3, 10)
    move = smart_move(game.board)
    source, target = str(move).split("-")
    release = before_python(player.store(stored_form(game)))
    player.tap(source)
    assert player.marked("[aria-selected=true]") == [source]
    player.tap(target)
    player.press("Smart Move")
    assert player.board() == game.board
    release()
    player.sees(game.play(move))
    assert player.hint() == str(smart_move(game.play(move).board))


def test_a_closed_game_has_no_undo_before_python_either(player):
    player.resume(played(3, 20)).press("New", "Save")
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)
    release = before_python(player)
    expect(player.page.locator("#undo")).to_have_attribute("aria-disabled", "true")
    release()


@pytest.mark.parametrize("link", ["#seed=7", "#%73eed=7"])
def test_under_a_link_the_first_board_is_empty_and_keeps_no_taps(player, link):
    release = before_python(player.store(stored_form(played(3, 10))), link)
    assert player.board().free == 81
    player.move(smart_move(Game.new(7).board))
    release()
    player.sees(Game.new(7))


def test_no_board_is_painted_over_a_game_that_has_yet_to_be_migrated(player):
    player.store(json.loads((DATA / "stored-9afc569.json").read_bytes()))
    release = before_python(player)
    assert player.marked("[data-ball]") == []
    release()
    assert player.ready().board() == player.saved_game().board
    assert player.saved_game().move_count == 12
