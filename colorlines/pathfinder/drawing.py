"""How a moment of the demonstration is drawn: the attributes of the cells, and the variables."""

from collections.abc import Iterable

from colorlines.app.text import _, ngettext
from colorlines.app.ui.looks import Look, drawing
from colorlines.app.ui.markup import Node, h
from colorlines.app.ui.speech import cell_description
from colorlines.engine.board import EMPTY, Board
from colorlines.pathfinder.stages import Moment


def cell_attributes(board: Board, moment: Moment, cell: str) -> dict[str, str | None]:
    """A cell's attributes, for `static/js/cells.js`. None leaves an attribute out."""
    ball, steps = board[cell], moment.seen.get(cell)
    label = [cell_description(ball, reachable=None)]
    if steps:
        label.append(ngettext("{count} step away", "{count} steps away", steps).format(count=steps))
    if cell in moment.queue:
        label.append(_("in the queue"))
    if cell in moment.route:
        label.append(_("on the route"))
    return {
        "data-ball": ball,
        "data-drawn": drawing(Look(ball or EMPTY, selected=cell == moment.ball)),
        "aria-selected": "true" if cell == moment.ball else None,
        "aria-label": ", ".join(label),
        "data-note": str(steps) if steps else None,
        "data-state": _state(moment, cell),
        "data-hint": "to" if cell == moment.goal else "near" if cell == moment.near else None,
    }


def _state(moment: Moment, cell: str) -> str | None:
    if cell == moment.current:
        return "current"
    if cell in moment.queue:
        return "queued"
    if cell in moment.route:
        return "route"
    return "seen" if moment.seen.get(cell) else None


def variable(name: str, items: Iterable[str]) -> Node:
    """A variable of the function, as its name and a row of items."""
    return h("dl", h("dt", name), h("dd", *(h("span", item) for item in items)), data_variable=name)
