"""The time played."""

from collections.abc import Callable


class Stopwatch:
    """It counts the seconds that have not yet been stored."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._banked = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        """Since the last lap. A clock that is set back takes nothing away."""
        return self._banked + (0 if self._since is None else max(self._now() - self._since, 0))

    def run(self, *, running: bool) -> None:
        """Start or stop."""
        self._banked, self._since = self.seconds, self._now() if running else None

    def lap(self) -> int:
        """Hand over the whole seconds."""
        self.run(running=self._since is not None)
        whole, self._banked = divmod(self._banked, 1)
        return int(whole)


def clock_face(seconds: float) -> str:
    """As 4:05, or 1:04:05."""
    hours, rest = divmod(int(seconds), 3600)
    minutes, rest = divmod(rest, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
