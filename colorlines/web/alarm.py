"""Wakes the page as time passes: for the game's clock, midnight and writes that are waiting."""

from collections.abc import Callable

from pyscript import document, ffi, window

_QUICK, _SLOW = 1000, 10_000  # milliseconds


class Alarm:
    """A timer that rings on the whole second. It is never set in a hidden tab."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self.quick = False  # whether a clock is showing, which needs every second
        self._ring = ring
        self._on_time = ffi.create_proxy(self._go_off)
        self._timer = 0

    def set(self, *, quick: bool) -> None:
        """Ring at the next second, or else at the next tenth second, which midnight is too."""
        if (quick != self.quick or not self._timer) and not document.hidden:
            self.clear()
            self.quick, period = quick, _QUICK if quick else _SLOW
            self._timer = window.setTimeout(self._on_time, period - window.Date.now() % period)

    def clear(self) -> None:
        """Unset the alarm."""
        window.clearTimeout(self._timer)
        self._timer = 0

    def _go_off(self) -> None:
        self._timer = 0
        self.set(quick=self.quick)
        self._ring()
