"""What a first visit downloads, counted at the server and as a host would gzip it."""

import gzip
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from tools import browsers
from tools.bench import report, stage
from tools.hosting import hosted, recording

FIRST_PAINT_BUDGET = 60_000
FIRST_VISIT_BUDGET = 5_600_000


class Visit(NamedTuple):
    """The files that the server sent."""

    sent: list[Path]

    def first_paint(self) -> list[Path]:
        """The page, its script and its stylesheet."""
        return [path for path in self.sent if path.name.startswith(("index.", "page-", "main-"))]

    def weights(self) -> list[Path]:
        return [path for path in self.sent if path.name.startswith("weights-")]

    def without_weights(self) -> list[Path]:
        return [path for path in self.sent if path not in self.weights()]

    def repeated(self) -> list[Path]:
        return [path for path, times in Counter(self.sent).items() if times > 1]


def first_visit(browser: Browser, site: Path) -> Visit:
    """From an empty profile until the offline cache is whole."""
    sent: list[Path] = []
    with hosted(site, recording(sent)) as server, browser.new_context(**browsers.PHONE) as context:
        page = context.new_page()
        page.goto(server.url)
        page.evaluate(stage.UNTIL_READY)
        page.wait_for_function("() => navigator.serviceWorker.controller")
    return Visit(sent)


def gzipped(paths: Iterable[Path]) -> int:
    return sum(len(gzip.compress(path.read_bytes(), compresslevel=6)) for path in paths)


def run() -> bool:
    with stage.set_up() as scene:
        visit = first_visit(scene.browser, scene.folder / "game")
        paint, whole = gzipped(visit.first_paint()), gzipped(visit.without_weights())
        weights = gzipped(visit.weights())
    repeated = len(visit.repeated())
    verdicts = [
        report.judge(
            "First paint, gzipped",
            f"{paint / 1e3:.1f} KB",
            f"≤ {FIRST_PAINT_BUDGET / 1e3:g} KB",
            met=paint <= FIRST_PAINT_BUDGET,
        ),
        report.judge(
            "First visit with the offline cache, gzipped",
            f"{whole / 1e6:.2f} MB",
            f"≤ {FIRST_VISIT_BUDGET / 1e6:g} MB",
            met=whole <= FIRST_VISIT_BUDGET,
        ),
        report.judge("Files sent twice", f"{repeated}", "none", met=not repeated),
    ]
    report.show("The coach's weights, afterwards", f"{weights / 1e6:.2f} MB")
    return all(verdicts)
