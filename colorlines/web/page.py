"""The game page's loop: an intent goes in, the view and the feedback come out."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Any

from js import colorlines, document, location, window
from pyodide.ffi import create_proxy

from colorlines.app.answer_times import AnswerTimes
from colorlines.app.app import App
from colorlines.engine.grid import NAMES, cells_of
from colorlines.web.device import BrowserDevice
from colorlines.web.display import Display
from colorlines.web.dom import AfterPaint, by_id, in_background, keeping_focus, listen
from colorlines.web.pump import Pump
from colorlines.web.stage import Stage
from colorlines.web.storage import LocalStorage

# V8 optimises Python's interpreter in the background, and throws that away when it meets its first
# move. So a rehearsal has to follow that work, which ends at no fixed time.
_REHEARSALS = 4
_BETWEEN_REHEARSALS = 0.12  # seconds


class Page:
    """Everything that the browser calls goes through `_run`, which shows any error."""

    def __init__(self) -> None:
        self._display = Display(self._guard)
        self._stage = Stage()
        self._play_after_paint = AfterPaint(self._play, self._guard)
        self._answer_times = AnswerTimes()
        self._device = BrowserDevice(self.handle)
        seed = int(colorlines.seed) if colorlines.seed else None
        self._app = App(LocalStorage(), self._device, location.hash[1:], seed)
        self._pump = Pump(self._app, self._run)
        self._crash: Callable[[str], None] | None = None

    def connect(self) -> None:
        """Draw, then handle the intents that have waited, then listen."""
        self._run(lambda: True)
        listen(window, "hashchange", lambda _event: self.handle("link", location.hash[1:]))
        listen(window, "storage", self._catch_up)
        listen(window, "pageshow", self._catch_up)
        listen(document, "visibilitychange", self._catch_up)
        listen(by_id("sheet"), "close", lambda _event: self._run(lambda: False))
        listen(by_id("import-file"), "change", self._on_file)
        colorlines.connect(create_proxy(self.handle))
        AfterPaint(self._warm_up, self._guard).schedule()

    def handle(self, intent: str, value: str = "") -> None:
        """Answer an intent. Whatever is moving is cut short: input is never locked."""
        if self._crash:
            self._crash(intent)
        elif intent == "tap":
            self._answer_tap(value)
            self._play_after_paint.schedule()
        elif intent == "held_tap":  # It has had its own frame.
            self._answer_tap(value)
            self._guard(self._play)
        else:
            self._run(lambda: self._answer(intent, value))

    def _answer(self, intent: str, value: str) -> bool:
        if intent not in ("hover", "storage"):
            self._interrupt()
        self._app.handle(intent, value)
        return True

    def _answer_tap(self, name: str) -> None:
        began = perf_counter()
        self._run(lambda: self._answer("tap", name), tapped=True)
        self._answer_times.note(perf_counter() - began)

    def _run(self, action: Callable[[], bool], *, tapped: bool = False) -> None:
        """Do something, and draw if it asks for that."""
        if self._crash:
            return
        try:
            # Asked each time, because a dialog's "close" event comes late.
            dismissed = self._display.sheet.closed_by_player()
            if dismissed:
                self._app.handle("dismiss")
            if action() or dismissed:
                self._show(tapped=tapped)
            self._pump.follow()
        except Exception as error:  # noqa: BLE001 (whatever it is, the player must be told)
            from colorlines.web.crash import show_crash  # noqa: PLC0415 (should never be needed)

            self._crash = show_crash(error, self._app, self._display.sheet)

    def _guard(self, work: Callable[[], None]) -> None:
        def without_drawing() -> bool:
            work()
            return False

        self._run(without_drawing)

    def _interrupt(self) -> None:
        self._app.feedback.turn = None
        self._stage.interrupt()
        self._display.sheet.hurry()

    def _show(self, *, tapped: bool) -> None:
        """For a tap, the caller has the picture played later, so that the frame comes quickly."""
        self._view, feedback = self._app.view(), self._app.feedback
        dialog_delay = self._stage.length_of(feedback) if self._view.dialog else 0
        if (feedback.turn or feedback.cue) and self._app.settings.sound:
            self._stage.senses.wake()
        if tapped:
            self._display.show(self._view, dialog_delay)
        else:
            with keeping_focus():
                self._display.show(self._view, dialog_delay)
            self._play()

    def _play(self) -> None:
        self._stage.play(self._view, self._app.take_feedback(), self._app.settings)
        cells = self._app.mode.open_to_taps() if self._answer_times.slow else 0
        colorlines.holdTapsOn(" ".join(NAMES[cell] for cell in cells_of(cells)))

    def _warm_up(self) -> None:
        def rehearse() -> bool:
            self._stage.rehearse()
            return True  # Drawing is rehearsed too, with a view that has not changed.

        async def rehearsals() -> None:
            for _ in range(_REHEARSALS):
                if not self._app.mode.job:
                    self._run(rehearse, tapped=True)
                    self._play_after_paint.schedule()
                await asyncio.sleep(_BETWEEN_REHEARSALS)

        if self._app.settings.sound:
            self._stage.senses.prepare()
        in_background(rehearsals())

    def _catch_up(self, _event: object) -> None:
        self.handle("storage")

    def _on_file(self, event: Any) -> None:  # noqa: ANN401
        def receive(data: bytes) -> bool:
            self._app.import_file(data)
            return True

        self._device.read_file(event.target, lambda data: self._run(lambda: receive(data)))
