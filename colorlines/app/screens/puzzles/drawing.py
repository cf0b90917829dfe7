"""What is drawn over a puzzle: a hint's rings, the cause of a failure, and a medal for success."""

from colorlines.app.ui.markup import Node, h
from colorlines.app.ui.overlay import badge, ghost, hint_rings, overlay, rings
from colorlines.engine.grid import Cell
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.failure import Failure

_RAYS = 14


def marks(attempt: Attempt, hinted: tuple[Cell, ...]) -> Node | None:
    """The drawing over the board, if there is any. `hinted` holds the cells to ring."""
    if attempt.solved:
        return overlay(_seal())
    if attempt.failure:
        return overlay(_cause(attempt.failure))
    return overlay(hint_rings(hinted)) if hinted else None


def _cause(failure: Failure) -> Node:
    """A faint ball where one is missing, and a ring round a ball that is at fault."""
    kind, cells, colour = failure
    if kind in ("cut_off", "unfinished", "too_small"):
        shown = [ghost(cell, colour, poor=True) for cell in cells]
    else:
        shown = [rings(cells, poor=True)]
    crossed = cells if kind in ("blocked", "cut_off", "no_clear") else ()
    return h("g.cause", *shown, *(badge(cell, poor=True) for cell in crossed))


def _seal() -> Node:
    rays = (
        h("g", h("circle", r=0.2 - ray % 2 * 0.07), transform=f"rotate({360 * ray / _RAYS:.0f})")
        for ray in range(_RAYS)
    )
    medal = h("g.medal", h("circle", r=1.15), h("path", d="M-.5 .03l.36 .38l.66 -.78"))
    return h("g.seal", h("g.rays", *rays), medal, transform="translate(4.5 4.5)")
