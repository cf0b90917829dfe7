"""Runs the mode's job in slices, so that the page keeps its frames and its taps."""

import asyncio
from collections.abc import Callable
from time import perf_counter

from colorlines.app.app import App
from colorlines.app.jobs import Job
from colorlines.web.dom import in_background

_SLICE = 0.007  # seconds; a job may overrun it by one of its own steps


class Pump:
    """One task at a time, for the job that the application has now."""

    def __init__(self, app: App, run: Callable[[Callable[[], bool]], None]) -> None:
        self._app = app
        self._run = run
        self._job: Job | None = None
        self._pause = 0.0

    def follow(self) -> None:
        """Start on the application's job if it is a new one. The old one's task just ends."""
        job = self._app.mode.job
        if job is not self._job:
            self._job = job
            if job:
                in_background(self._pump(job))

    async def _pump(self, job: Job) -> None:
        while job is self._job:
            # A slice that fails never sets this, and so is the last.
            self._pause = -1
            self._run(self._slice)
            if self._pause < 0:
                return
            # Even a millisecond here would hand over to a timer, and cost most of the frames.
            await asyncio.sleep(self._pause)

    def _slice(self) -> bool:
        deadline, pause = perf_counter() + _SLICE, None
        while pause is None and perf_counter() < deadline:
            pause = self._app.work()
        self._pause = pause or 0
        return pause is not None
