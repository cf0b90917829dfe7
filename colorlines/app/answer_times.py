"""Whether this device answers taps so slowly that a tap's frame should not wait for the answer."""

from collections import deque

_SLOW_ANSWER = 0.004  # seconds: a quarter of a frame
_REMEMBERED = 5  # taps


class AnswerTimes:
    """It goes by most of the last few taps, so that one hiccup changes nothing."""

    def __init__(self) -> None:
        self._were_slow = deque[bool](maxlen=_REMEMBERED)

    @property
    def slow(self) -> bool:
        """False until enough taps have shown it."""
        return sum(self._were_slow) > _REMEMBERED // 2

    def note(self, seconds: float) -> None:
        """Take in how long a tap's answer took."""
        self._were_slow.append(seconds > _SLOW_ANSWER)
