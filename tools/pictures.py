"""`build.py pictures`: redraws the PNG icons and the screenshots, which are committed."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from colorlines import Game, best_move
from tools import browsers
from tools.hosting import hosted
from tools.project import ROOT, BuildError
from tools.saved_game import stored_form, stored_items, stored_settings
from tools.site.assemble import build

# A phone crops some icons to a shape of its own, so their background fills the whole square.
# Android may crop as far as a circle 80% across, so there the marbles are also scaled down.
_SQUARE = "#tile { rx: 0 }"
_MASKABLE = _SQUARE + "#line { scale: 0.8; transform-origin: center }"
_ICONS = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "maskable-512.png": (512, _MASKABLE),
    "apple-180.png": (180, _SQUARE),
}

_BEST_SCORE = 240  # far enough ahead to leave the challenger halfway up his tower
_DESKTOP = {"viewport": {"width": 1280, "height": 800}, "locale": "en-US"}
_SCREENSHOTS: dict[str, dict[str, Any]] = {
    "static/screenshots/narrow.jpg": browsers.PHONE | {"device_scale_factor": 2},
    "static/screenshots/wide.jpg": _DESKTOP | {"color_scheme": "dark"},
    "docs/screenshot.png": _DESKTOP,
}


def draw_icons(browser: Browser) -> None:
    drawing = (ROOT / "static/icons/icon.svg").read_text(encoding="utf-8")
    for name, (size, style) in _ICONS.items():
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
        page.screenshot(path=ROOT / "static/icons" / name, omit_background=True)
        page.close()


def take_screenshots(browser: Browser, url: str) -> None:
    game = _middle_game()
    ball = str(best_move(game.board, game.preview)).partition("-")[0]
    stored = stored_form(game) | stored_items({"best": {"classic": _BEST_SCORE}})
    # These settings turn off what is shown only on a first visit.
    stored |= stored_settings(taught=True, welcomed=True)
    for path, options in _SCREENSHOTS.items():
        state = browsers.storage(url, stored)
        with browser.new_context(**options, storage_state=state) as context:
            page = context.new_page()
            page.emulate_media(reduced_motion="reduce")  # The selected ball holds still.
            page.goto(url)
            page.wait_for_selector("html[data-ready]", timeout=120_000)
            page.click(f'[data-cell="{ball}"]')
            page.mouse.move(0, 0)
            page.screenshot(path=ROOT / path)


def _middle_game() -> Game:
    game = Game.new(seed=7)
    while game.move_count < 60 and (move := best_move(game.board, game.preview)):
        game = game.play(move)
    return game


def main() -> None:
    with (
        sync_playwright() as playwright,
        browsers.launch(playwright) as browser,
        tempfile.TemporaryDirectory() as folder,
    ):
        draw_icons(browser)
        with hosted(build(Path(folder))) as server:
            take_screenshots(browser, server.url)


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(f"error: {error}")
