"""Wakes the page when time alone changes it: for the game's clock, and at midnight."""

from collections.abc import Callable

from pyscript import document, ffi, window

_SECOND = 1000


class Alarm:
    """A timer for the next second or for midnight. It is never set in a hidden tab."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._on_time = ffi.create_proxy(self._go_off)
        self._timer = 0
        self._ticking: bool | None = None  # None while it is not set

    def set(self, *, ticking: bool) -> None:
        """For a second from now while a clock is `ticking`, or else for midnight."""
        if ticking != self._ticking and not document.hidden:
            self.clear()
            self._ticking = ticking
            now = window.Date.now()
            due = now + _SECOND - now % _SECOND if ticking else _next_midnight()
            self._timer = window.setTimeout(self._on_time, due - now)

    def clear(self) -> None:
        """Unset it."""
        window.clearTimeout(self._timer)
        self._ticking = None

    def _go_off(self) -> None:
        self._ticking = None
        self._ring()


def _next_midnight() -> int:
    return int(window.Date.new().setHours(24, 0, 0, 0))
