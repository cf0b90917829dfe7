"""Runs the application's job in slices, so that the page keeps its frames and its taps."""

from collections.abc import Callable
from time import perf_counter

from pyscript import document, ffi, window

from colorlines.app.app import App
from colorlines.app.jobs import Job
from colorlines.web.dom import Event

_SLICE = 0.007  # seconds; a job may overrun it by one of its own steps
_SIGNAL = "colorlines:slice"


class Pump:
    """The runner of jobs. Each slice is a message from the window to itself, one at a time.

    A timer would wait 4 ms between slices. A MessageChannel would not outlive a suspension, after
    which WebKit may close its ports.
    """

    def __init__(self, app: App, run: Callable[[Callable[[], bool]], None]) -> None:
        self._app = app
        self._run = run
        self._job: Job | None = None
        self._pause: float | None = None
        self._posted = False
        self._timer = 0
        self._post_later = ffi.create_proxy(self._post)
        window.addEventListener("message", ffi.create_proxy(self._on_message))

    def follow(self) -> None:
        """Start on the application's job if it is a new one. The old one is just dropped.

        A hidden tab does no work. Its job is taken up again by the first call once it shows.
        """
        job = self._app.job
        if job and document.hidden:
            job = None
        if job is not self._job:
            self._job = job
            window.clearTimeout(self._timer)
            self._post()

    def _post(self) -> None:
        if self._job and not self._posted:
            self._posted = True
            window.postMessage(_SIGNAL, "*")

    def _on_message(self, event: Event) -> None:
        if event.data != _SIGNAL:
            return
        job, self._posted = self._job, False
        self._pause = None  # A slice that fails never sets this, and so is the last.
        if job:
            self._run(self._slice)
        if job is self._job and self._pause is not None:
            if self._pause:
                self._timer = window.setTimeout(self._post_later, self._pause * 1000)
            else:
                self._post()

    def _slice(self) -> bool:
        deadline, pause = perf_counter() + _SLICE, None
        while pause is None and perf_counter() < deadline:
            pause = self._app.work()
        self._pause = pause or 0
        return pause is not None
