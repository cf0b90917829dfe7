"""The parts of an animation: timed poses of a ball, or of a temporary shape over the board."""

from typing import Literal, NamedTuple

from colorlines.engine.grid import SIZE, Cell

Frame = dict[str, str | float]
Point = tuple[float, float]  # in cells, from the middle of the top left one
# What a step animates. "cell" is a real ball; the rest are temporary shapes, named as in the CSS.
Actor = Literal["cell", "roller", "streak", "ball", "beam", "spark", "wave", "confetti", "points"]

EASE_OUT: Frame = {"easing": "ease-out"}
EASE_IN: Frame = {"easing": "ease-in"}


class Step(NamedTuple):
    """One animation, of transform and opacity only. Its times are in milliseconds."""

    actor: Actor
    frames: list[Frame]
    delay: float
    duration: float
    place: Cell = 0
    colour: str = ""
    text: str = ""
    span: float = 0  # a beam's length, in cells
    easing: str = "linear"


def step(actor: Actor, colour: str, *moments: tuple[float, Frame]) -> Step:
    """A step through these poses, each at its time in the turn."""
    start, duration = moments[0][0], moments[-1][0] - moments[0][0]
    frames = [frame | {"offset": (time - start) / duration} for time, frame in moments]
    return Step(actor, frames, start, duration, colour=colour)


def pose(
    at: Point = (0, 0), scale: float | Point = 1, opacity: float = 1, turn: float = 0
) -> Frame:
    """Where a shape is, and how it looks. A real ball stays `at` its own place."""
    wide, tall = scale if isinstance(scale, tuple) else (scale, scale)
    place = f"translate({at[0] * 100:.0f}%,{at[1] * 100:.0f}%)"
    return {
        "transform": f"{place} rotate({turn:g}deg) scale({wide:g},{tall:g})",
        "opacity": opacity,
    }


def point(cell: Cell) -> Point:
    """The middle of a cell."""
    return cell % SIZE, cell // SIZE
