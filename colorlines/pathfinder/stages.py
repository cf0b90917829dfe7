"""What the three stages of the demonstration have in common.

A stage records one function of `algorithms.py`. It says at which of the recorded steps a reader
stops, and what the page shows at each.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum
from typing import ClassVar, NamedTuple

from colorlines.pathfinder.problem import Problem
from colorlines.pathfinder.recording import Step


class Stride(Enum):
    """How far one press of Next goes."""

    LINE = "line"
    CELL = "cell"
    WAVE = "wave"
    BALL = "ball"


class Moment(NamedTuple):
    """What the page shows after one step."""

    message: str
    items: tuple[str, ...]  # what the stage's main variable holds
    ball: str  # where the search starts
    seen: Mapping[str, int]
    goal: str = ""
    queue: tuple[str, ...] = ()
    current: str = ""  # the cell whose neighbours are being looked at
    near: str = ""  # the neighbour that is being looked at
    route: tuple[str, ...] = ()


class Stage(ABC):
    """One function's run on a problem, recorded step by step."""

    name: ClassVar[str]  # the function's
    variable: ClassVar[str]  # the name of its main variable, which the page shows with `seen`
    strides: ClassVar[tuple[Stride, ...]]  # Each stage has LINE, and then its usual stride.

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.steps = self._record()

    def stops(self, stride: Stride) -> list[int]:
        """The indexes of the steps at which a stride ends, with the first and the last."""
        last = len(self.steps) - 1
        return [
            index
            for index, step in enumerate(self.steps)
            if stride is Stride.LINE or index in (0, last) or self._ends(stride, step)
        ]

    @abstractmethod
    def moment(self, step: Step) -> Moment:
        """What to show after a step."""

    @abstractmethod
    def _record(self) -> list[Step]:
        """Run the function."""

    @abstractmethod
    def _ends(self, stride: Stride, step: Step) -> bool:
        """Whether a stride that is longer than a line ends with this step."""
