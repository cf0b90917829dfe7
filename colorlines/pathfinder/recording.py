"""Runs a function as a debugger would, and records its variables after every line."""

import sys
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple


class Step(NamedTuple):
    """A line that has just run. Line 0 is the `def`, and the docstring is not counted."""

    line: int
    next_line: int | None  # None once the function has returned
    variables: dict[str, Any]


def record(function: Callable[..., object], *arguments: object) -> list[Step]:
    """Call a function, and return its steps. The functions that it calls are not followed."""
    code = function.__code__
    steps: list[Step] = []

    def trace(frame: FrameType, event: str, _argument: object) -> Any:  # noqa: ANN401
        if frame.f_code is not code:
            return None
        if event in ("line", "return"):
            # Python reports a line before it runs, which is when the previous line has finished.
            finished = (steps and steps[-1].next_line) or 0
            coming = frame.f_lineno - code.co_firstlineno - 1 if event == "line" else None
            variables = {name: _copied(value) for name, value in frame.f_locals.items()}
            steps.append(Step(finished, coming, variables))
        return trace

    debugger = sys.gettrace()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(debugger)
    return steps


def _copied(value: object) -> object:
    """A value that later lines can't change."""
    return value.copy() if isinstance(value, deque | dict | list) else value
