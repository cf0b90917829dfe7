"""The browser and the pages that the benchmarks compare."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from colorlines import Game
from tools import browsers, npm
from tools.hosting import hosted
from tools.project import ROOT, read_files, write_files
from tools.site.assemble import build

_HERE = Path(__file__).parent

# Playwright's own ways of waiting would add their work to the page's.
UNTIL_READY = """() => new Promise((resolve, reject) => {
  const check = () => document.querySelector("html[data-ready]") && resolve(performance.now());
  new MutationObserver(check).observe(document, { attributeFilter: ["data-ready"], subtree: true });
  check();
  setTimeout(() => reject(new Error("the page did not start")), 120_000);
})"""


@dataclass(frozen=True)
class Stage:
    browser: Browser
    folder: Path
    url: str

    @contextmanager
    def page(self, stored: Mapping[str, str] | None = None) -> Iterator[Page]:
        """A blank tab in a new profile, whose localStorage holds these items."""
        state = browsers.storage(self.url, stored or {})
        with self.browser.new_context(
            **browsers.PHONE, storage_state=state, service_workers="block"
        ) as context:
            yield context.new_page()


def long_game() -> Game:
    return Game.decode((ROOT / "tests/data/long-game.txt").read_text(encoding="utf-8"))


def metrics(devtools: CDPSession) -> dict[str, float]:
    return {one["name"]: one["value"] for one in devtools.send("Performance.getMetrics")["metrics"]}


@contextmanager
def pages() -> Iterator[Path]:
    """A folder with game/, stock/ (PyScript's hello page) and minimal/ (a tap toggles a class)."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build(folder / "game")
        write_files(folder, read_files(_HERE / "pages"))
        write_files(folder / "stock/pyodide", read_files(npm.package("pyodide"), "py*"))
        pyscript = read_files(npm.package("@pyscript/core") / "dist", "*.js")
        write_files(folder / "stock/pyscript", pyscript)
        yield folder


@contextmanager
def set_up() -> Iterator[Stage]:
    with (
        pages() as folder,
        sync_playwright() as playwright,
        browsers.launch(playwright) as browser,
        hosted(folder) as server,
    ):
        yield Stage(browser, folder, server.url)
