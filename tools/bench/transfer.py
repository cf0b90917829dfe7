"""What a first visit downloads, counted at a host that compresses what the usual ones do."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from tools import browsers
from tools.bench import report, stage
from tools.hosting import Sent, hosted, typical

FIRST_PAINT_BUDGET = 60_000
UNTIL_READY_BUDGET = 2_700_000
FIRST_VISIT_BUDGET = 3_500_000


class Visit(NamedTuple):
    """The files that the server sent."""

    sent: list[Sent]

    def first_paint(self) -> list[Sent]:
        """The page, its script and its stylesheet."""
        starts = ("index.", "page-", "main-")
        return [file for file in self.sent if file.path.name.startswith(starts)]

    def until_ready(self) -> list[Sent]:
        """The page asks for the service worker once it is ready."""
        return self.sent[: [file.path.name for file in self.sent].index("sw.js")]

    def repeated(self) -> list[Sent]:
        return [file for file, times in Counter(self.sent).items() if times > 1]


def first_visit(browser: Browser, site: Path) -> Visit:
    """From an empty profile until the offline cache is whole."""
    sent: list[Sent] = []
    with hosted(site, typical(sent)) as server, browser.new_context(**browsers.PHONE) as context:
        page = context.new_page()
        page.goto(server.url)
        page.evaluate(stage.UNTIL_READY)
        page.wait_for_function("() => navigator.serviceWorker.controller")
    return Visit(sent)


def size(files: Iterable[Sent]) -> int:
    return sum(file.size for file in files)


def run() -> bool:
    with stage.set_up() as scene:
        visit = first_visit(scene.browser, scene.folder / "game")
    repeated = len(visit.repeated())
    verdicts = [
        _judge("First paint", size(visit.first_paint()), FIRST_PAINT_BUDGET),
        _judge("Until ready", size(visit.until_ready()), UNTIL_READY_BUDGET),
        _judge("With the whole offline cache", size(visit.sent), FIRST_VISIT_BUDGET),
        report.judge("Files sent twice", f"{repeated}", "none", met=not repeated),
    ]
    return all(verdicts)


def _judge(label: str, sent: int, budget: int) -> bool:
    figure, target = f"{sent / 1e3:,.0f} KB", f"≤ {budget / 1e3:,.0f} KB"
    return report.judge(label, figure, target, met=sent <= budget)
