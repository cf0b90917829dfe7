"""The game's clock."""

from collections.abc import Callable

# The page reads the stopwatch at least every ten seconds while it is in view. A longer gap means
# that the device was asleep, or that its clock was changed.
_LONGEST_GAP = 15


class Stopwatch:
    """A counter of the seconds that have been played but not yet stored."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._counted = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        """The seconds since the last lap."""
        gap = 0 if self._since is None else self._now() - self._since
        return self._counted + (gap if 0 <= gap <= _LONGEST_GAP else 0)

    def run(self, *, running: bool) -> None:
        """Count the time so far, and then run on or stop."""
        self._counted, self._since = self.seconds, self._now() if running else None

    def lap(self) -> int:
        """Hand over the whole seconds, and count on from the rest."""
        self.run(running=self._since is not None)
        whole, self._counted = divmod(self._counted, 1)
        return int(whole)


def clock_face(seconds: float) -> str:
    """A time as 4:05, or 1:04:05."""
    hours, rest = divmod(int(seconds), 3600)
    minutes, rest = divmod(rest, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
