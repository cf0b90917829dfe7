"""Work cut into short steps, so that the page can draw between them."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Shown = TypeVar("Shown")

# Yields None after each step, and returns its result.
Steps = Generator[None, None, Result]


def yielding(shown: Shown, steps: Steps[Result]) -> Generator[Shown, None, Result]:
    """The same steps, yielding `shown` in place of None."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        yield shown


def finished(steps: Steps[Result]) -> Result:
    """Run all the steps without a pause, and return their result."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: Result = stop.value
            return result
