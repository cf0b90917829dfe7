"""The runtime that the site ships gives the same results as CPython, and as the stock Pyodide."""

import subprocess
import sys

import pytest

from colorlines import Game
from tests.browser.player import Player
from tools import browsers
from tools.hosting import hosted
from tools.project import ROOT
from tools.site import runtime
from tools.site.assemble import build
from tools.slim import surgery

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
)
# CPython calls its C functions through this one. Where it is null, it calls through JavaScript.
TRAMPOLINE = """
    from pyodide_js import _module as module
    offset = module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET // 4]
    module.HEAP32[(module.__PyRuntime + offset) // 4]
"""


@pytest.fixture(scope="module")
def fast_browser(playwright):
    """These tests compute for long enough that optimising the WebAssembly pays."""
    with browsers.launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="module")
def shipped(fast_browser, url, scenario_runner):
    return scenario_runner(fast_browser.new_page(service_workers="block"), url)


def in_cpython(scenario, assets):
    """In a process of its own, since a scenario changes the rig."""
    line = [sys.executable, "-m", "tests.browser.runtime.scenarios", scenario, assets]
    seen = subprocess.check_output(line, cwd=ROOT, encoding="ascii").splitlines()
    assert len(set(seen)) > 5
    return seen


def plays_and_gets_a_hint(player):
    game = Game.new(seed=7)
    player.open("#seed=7").sees(game)
    player.sees(player.play(game, moves=2))
    player.press("Coach")
    player.hint()
    assert player.errors == []


@pytest.mark.parametrize(
    "scenario",
    [
        *("golden_records", "coach", "review", "puzzles", "stored_and_exported_data", "the_monkey"),
        *("every_language", "awkward_text_in_the_game", "awkward_text_in_the_library"),
        "numbers_and_dates",
    ],
)
def test_the_shipped_runtime_agrees_with_cpython(shipped, assets, scenario):
    assert shipped(scenario).splitlines() == in_cpython(scenario, assets)


def test_an_iphone_calls_functions_in_its_own_way_and_agrees_too(
    new_context, url, scenario_runner, assets
):
    player = Player(new_context(user_agent=IPHONE).new_page(), url)
    plays_and_gets_a_hint(player)
    assert browsers.run_python(player.page, TRAMPOLINE) == 0
    assert browsers.run_python(Player(new_context().new_page(), url).open().page, TRAMPOLINE) > 0

    run = scenario_runner(player.page, url)
    for scenario in ("stored_and_exported_data", "awkward_text_in_the_library"):
        assert run(scenario).splitlines() == in_cpython(scenario, assets)


def test_with_an_unknown_pyodide_the_build_says_so_and_the_stock_runtime_plays(
    monkeypatch, capsys, tmp_path, new_context, scenario_runner, shipped
):
    monkeypatch.setattr(surgery, "KNOWN_PYODIDE", "another")
    site = build(tmp_path)
    assert "the site has the stock runtime" in capsys.readouterr().err
    (script,) = site.glob("pyodide-*/pyodide.asm.js")
    assert script.read_bytes() == runtime.pyodide_file("pyodide.asm.mjs")
    assert b"libmpdec" in (site / "licences/cpython-parts.txt").read_bytes()
    assert b"tools/slim" not in (site / "licences/README.txt").read_bytes()

    with hosted(site) as server:
        player = Player(new_context().new_page(), server.url)
        plays_and_gets_a_hint(player)
        stock = scenario_runner(player.page, server.url)
        assert stock("every_character") == shipped("every_character")
