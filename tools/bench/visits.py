"""The wait on a slow phone, for a first visit and the returns after it, against an older site."""

import shutil
import tempfile
import threading
import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tools import browsers
from tools.bench import devtools, report, stage
from tools.hosting import hosted, typical
from tools.project import BuildError
from tools.site import past
from tools.site.assemble import build

YARDSTICK = "9afc569"
"""The last commit whose site ran the stock Pyodide."""

ROUNDS = 5
BITS_A_SECOND = 9e6
ROUND_TRIP_SECONDS = 0.06
CPU_SLOWED = 4
MOST_OF_THE_YARDSTICK = {"first visit": 0.7, "second visit": 0.6, "third visit": 0.7}
STAY_SECONDS = 4

# Presses Coach, and resolves to the milliseconds until its hint is on the board.
_ASK_FOR_A_HINT = """() => new Promise((resolve, reject) => {
  const asked = performance.now();
  const check = () => document.querySelector("[data-hint]") && resolve(performance.now() - asked);
  new MutationObserver(check).observe(document, { attributeFilter: ["data-hint"], subtree: true });
  document.getElementById("coach").click();
  setTimeout(() => reject(new Error("the coach gave no hint")), 120_000);
})"""


class Visit(NamedTuple):
    """The two waits of one visit, in seconds."""

    until_ready: float
    for_a_hint: float


class Link:
    """One line, which every download shares."""

    def __init__(self) -> None:
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            # A sleep that ran over must not slow the line.
            start = max(self._free_at, time.monotonic() - 0.01)
            self._free_at = done = start + 8 * size / BITS_A_SECOND
        time.sleep(max(0, done - time.monotonic()))


class _Distant(typical([], Link().carry)):  # type: ignore[misc]
    def do_GET(self) -> None:  # noqa: N802 (the name is http.server's)
        time.sleep(ROUND_TRIP_SECONDS)
        super().do_GET()


def run() -> bool:
    yardstick = past.site_at(YARDSTICK)
    if not yardstick:
        raise BuildError(f"`visits` needs a clone whose history has commit {YARDSTICK}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(yardstick, folder / YARDSTICK)
        build(folder / "game")
        before, now = measure(folder, [YARDSTICK, "game"]).values()

    verdicts = []
    for (name, limit), old, new in zip(MOST_OF_THE_YARDSTICK.items(), before, now, strict=True):
        report.show(f"Time to ready, {name}, at {YARDSTICK}", f"{old.until_ready:.2f} s")
        report.show("  now", f"{new.until_ready:.2f} s")
        verdicts.append(report.judge_ratio("  ratio", new.until_ready / old.until_ready, limit))
        hints = f"{old.for_a_hint:.2f} s, {new.for_a_hint:.2f} s"
        report.show(f"  its first hint, at {YARDSTICK} and now", hints)
    return all(verdicts)


def measure(folder: Path, sites: Iterable[str]) -> dict[str, list[Visit]]:
    """For each site in this folder, the medians of its first, second and third visits."""
    with sync_playwright() as playwright:
        program = browsers.chromium(playwright)
    with hosted(folder, _Distant) as server:
        runs = {site: partial(_visits, program, f"{server.url}{site}/") for site in sites}
        return {
            site: [_median(visits) for visits in zip(*rounds, strict=True)]
            for site, rounds in report.interleaved(ROUNDS, runs).items()
        }


def _median(visits: Iterable[Visit]) -> Visit:
    return Visit(*map(median, zip(*visits, strict=True)))


def _visits(program: str, url: str) -> list[Visit]:
    """All in one new profile, and each in a browser that is started anew."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        return [_visit(program, Path(profile), url) for _ in MOST_OF_THE_YARDSTICK]


def _visit(program: str, profile: Path, url: str) -> Visit:
    with devtools.open_tab(program, profile) as tab:
        screen = browsers.PHONE["viewport"]
        tab.send("Emulation.setDeviceMetricsOverride", deviceScaleFactor=1, mobile=True, **screen)
        time.sleep(1)  # The browser's own start is not the page's.
        tab.send("Emulation.setCPUThrottlingRate", rate=CPU_SLOWED)
        tab.send("Page.navigate", url=url)
        until_ready = tab.evaluate(stage.UNTIL_READY)
        time.sleep(STAY_SECONDS)
        # Chromium also stores compiled code only when more is compiled after a pause, as here.
        for_a_hint = tab.evaluate(_ASK_FOR_A_HINT)
        tab.send("Emulation.setCPUThrottlingRate", rate=1)
        time.sleep(STAY_SECONDS)  # Long enough for the caches to be written.
    return Visit(until_ready / 1000, for_a_hint / 1000)
