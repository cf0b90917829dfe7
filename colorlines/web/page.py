"""The game page's loop: an action goes in, and the view and its feedback come out at once."""

from collections.abc import Callable
from functools import partial

from pyscript import document, when, window

from colorlines.app.app import App
from colorlines.app.intents import Intent
from colorlines.engine.game import Game
from colorlines.web.alarm import Alarm
from colorlines.web.crash import show_crash
from colorlines.web.device import BrowserDevice
from colorlines.web.display import Display
from colorlines.web.dom import take_intents
from colorlines.web.history import history_for
from colorlines.web.pump import Pump
from colorlines.web.storage import LocalStorage, SessionStorage


class Page:
    """The application joined to the browser. Every call goes through `_run`, which shows errors."""

    def __init__(self) -> None:
        self._app = App(LocalStorage(), SessionStorage(), BrowserDevice(self._report))
        self._display = Display(self._press, self._act)
        self._history = history_for(self._app, self._interrupt_with)
        self._pump = Pump(self._app, self._run)
        self._alarm = Alarm(self._on_alarm)
        self._game: Game | None = None  # the last one drawn, for a crash report
        self._crash: Callable[[], None] | None = None

    def take_over(self) -> None:
        """Draw, then listen, beginning with the intents that have waited."""
        self._history.open()
        self._act(lambda: None)
        refresh = partial(self._act, self._app.refresh)
        when("storage", [window])(lambda: document.hidden or refresh())
        when("pageshow", [window])(refresh)
        when("visibilitychange", [document])(self._on_visibility)
        when("close", "#sheet")(partial(self._run, lambda: False))
        take_intents(self._handle)

    def _on_alarm(self) -> None:
        self._run(lambda: self._app.tick() or self._alarm.quick)

    def _on_visibility(self) -> None:
        self._alarm.clear()
        self._act(partial(self._app.set_hidden, hidden=document.hidden))

    def _handle(self, name: str, value: str) -> None:
        def answer() -> None:
            self._app.handle(Intent(name), value)

        (self._act if name == Intent.HOVER.value else self._interrupt_with)(answer)

    def _report(self, action: Callable[[], None]) -> None:
        self._act(partial(self._app.run, action))

    def _press(self, action: Callable[[], None]) -> None:
        if self._crash:
            action()  # Only the crash screen has buttons now.
        else:
            self._interrupt_with(partial(self._app.call, action))

    def _interrupt_with(self, action: Callable[[], None]) -> None:
        """Whatever is moving is cut short: input is never locked."""
        self._display.stop_motion()
        self._act(action)

    def _act(self, action: Callable[[], None]) -> None:
        def then_draw() -> bool:
            action()
            return True

        self._run(then_draw)

    def _run(self, action: Callable[[], bool]) -> None:
        """Do something, and draw if it asks for that."""
        if self._crash:
            self._crash()
            return
        try:
            # Asked each time, because a dialog's "close" event comes late.
            dismissed = self._display.sheet.closed_by_player()
            if dismissed:
                self._app.handle(Intent.DISMISS)
            if action() or dismissed:
                self._game = self._app.navigation.screen.whole_game
                view = self._app.view()
                self._display.show(view, self._app.take_feedback(), self._app.context.settings)
                self._history.mirror(view.history)
                self._alarm.set(quick=bool(view.scene.clock) and not view.dialog)
            self._pump.follow()
        except Exception as error:  # noqa: BLE001 (whatever it is, the player must be told)
            self._crash = show_crash(error, self._game, self._display.sheet)
