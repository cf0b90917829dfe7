"""Start, move, reload and offline in Firefox and WebKit, which Selenium drives."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import JavascriptException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from colorlines import Game, smart_move
from tests.programs import need

BOARD = """return [...document.querySelectorAll("#board [data-cell]")]
  .map((cell) => cell.dataset.ball ?? ".").join("")"""
DRAWN = """return [...document.querySelectorAll("#board i")]
  .map((ball) => ball.dataset.drawn ?? ".").join("")"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    options.binary_location = need("Firefox", program)
    options.add_argument("--headless")
    service = webdriver.FirefoxService(need("geckodriver", shutil.which("geckodriver")))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    program = need("WebKitWebDriver (webkit2gtk-driver)", shutil.which("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    options.binary_location = need("WebKit's MiniBrowser", browser)
    options.add_argument("--automation")
    with virtual_display() as display:
        service = WebKitService(program, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def virtual_display():
    line = [need("Xvfb", shutil.which("Xvfb")), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_start_move_reload_and_play_offline(open_browser, host, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with open_browser() as driver:

        def until(script, expected=True):
            WebDriverWait(driver, 90, 0.1, [JavascriptException]).until(
                lambda _: driver.execute_script(script) == expected, f"{script} != {expected}"
            )

        def shows(game):
            until("return document.documentElement.hasAttribute('data-ready')")
            until(BOARD, game.board.cells)
            until(DRAWN, game.board.cells)

        def reload():
            """As a player does. Firefox's `refresh` would go past the service worker."""
            driver.execute_script("window.isOld = true; location.reload()")
            until("return !window.isOld")

        def play(game):
            move = smart_move(game.board)
            for name in str(move).split("-"):
                driver.find_element(By.CSS_SELECTOR, f'#board [data-cell="{name}"]').click()
            shows(game.play(move))
            return game.play(move)

        game = Game.new(seed=7)
        driver.get(f"{host.url}#seed=7")
        shows(game)
        game = play(game)
        until("return navigator.serviceWorker.controller?.state", "activated")
        reload()
        shows(game)

        host.stop()
        reload()
        shows(game)
        play(game)
