"""Drawings over the board, for `Scene.overlay`: moves as arrows, and the cells that are meant.

What is `poor` differs in shape as well as colour: it is dashed and hollow, and carries a cross.
"""

from collections.abc import Iterable, Sequence

from colorlines.app.ui.markup import Child, Node, h
from colorlines.engine.board import Board
from colorlines.engine.grid import SIZE, Cell
from colorlines.engine.move import Move

Point = tuple[float, float]

# Lengths, in cells.
_BALL = 0.36
_HEAD_LENGTH, _HEAD_WIDTH = 0.3, 0.2
_BAND = 0.47
_RING_GAP = 0.39
_BADGE = 0.2

_TICK = "m-.09 0l.07 .07l.11 -.14"
_CROSS = "m-.07 -.07l.14 .14m0 -.14l-.14 .14"


def overlay(*parts: Child) -> Node:
    """The drawing, with later parts on top."""
    return h("svg.drawing", *parts, viewBox=f"0 0 {SIZE} {SIZE}")


def drawn_move(board: Board, move: Move, *, poor: bool = False, judged: bool = True) -> Node:
    """An arrow along the route, to a ghost of the ball. One that is `judged` has a badge."""
    return h(
        "g.move",
        ghost(move.target, board.cells[move.source], poor=poor),
        arrow(board.route(move), poor=poor),
        badge(move.target, poor=poor) if judged else None,
        data_move=str(move),
        data_poor=poor,
    )


def arrow(route: Sequence[Cell], *, poor: bool = False) -> Node:
    """From the edge of the first cell's ball to the edge of the last one's."""
    points = [_centre(cell) for cell in route]
    (x, y), (last_x, last_y) = points[-2:]
    across, down = last_x - x, last_y - y
    tip = last_x - across * (_BALL - 0.1), last_y - down * (_BALL - 0.1)
    neck = tip[0] - across * _HEAD_LENGTH, tip[1] - down * _HEAD_LENGTH
    left = neck[0] + down * _HEAD_WIDTH, neck[1] - across * _HEAD_WIDTH
    right = neck[0] - down * _HEAD_WIDTH, neck[1] + across * _HEAD_WIDTH
    (x, y), (next_x, next_y) = points[:2]
    tail = x + (next_x - x) * _BALL, y + (next_y - y) * _BALL
    shaft = _listed([tail, *points[1:-1], neck])
    return h(
        "g.arrow",
        h("polyline.casing", points=shaft),
        h("polyline", points=shaft),
        h("polygon", points=_listed([left, tip, right])),
        data_poor=poor,
    )


def ghost(cell: Cell, colour: str, *, poor: bool = False) -> Node:
    """A ball that is not there yet."""
    x, y = _centre(cell)
    return h("circle.ghost", cx=x, cy=y, r=_BALL - 0.03, data_drawn=colour, data_poor=poor)


def badge(cell: Cell, *, poor: bool = False) -> Node:
    """A tick or a cross in the corner of a cell."""
    x, y = _centre(cell, 0.3)
    return h(
        "g.badge",
        h("circle", cx=f"{x:g}", cy=f"{y:g}", r=_BADGE),
        h("path", d=f"M{x:g} {y:g}{_CROSS if poor else _TICK}"),
        data_poor=poor,
    )


def lit_line(cells: Sequence[Cell], *, poor: bool = False) -> Node:
    """A band round a straight row of cells, which are given from one end to the other."""
    (x, y), (end_x, end_y) = _centre(cells[0]), _centre(cells[-1])
    scale = _BAND / ((end_x - x) ** 2 + (end_y - y) ** 2) ** 0.5
    across, down = (end_y - y) * scale, (x - end_x) * scale
    cap = f"A{_BAND} {_BAND} 0 0 1"
    outline = (
        f"M{x + across:g} {y + down:g}L{end_x + across:g} {end_y + down:g}"
        f"{cap} {end_x - across:g} {end_y - down:g}L{x - across:g} {y - down:g}"
        f"{cap} {x + across:g} {y + down:g}z"
    )
    return h("path.lit", d=outline, data_poor=poor)


def rings(cells: Iterable[Cell], *, poor: bool = False) -> Node:
    """A ring round each of these balls."""
    circles = (h("circle", cx=x, cy=y, r=_BAND) for x, y in map(_centre, cells))
    return h("g.rings", *circles, data_poor=poor)


def hint_rings(cells: Sequence[Cell]) -> Node:
    """The rings of a hint. A gap inside each sets it off from a ball of any colour."""
    gaps = (h("circle", cx=x, cy=y, r=_RING_GAP) for x, y in map(_centre, cells))
    return h("g.hinted", h("g.gap", *gaps), rings(cells))


def hatched(cells: Iterable[Cell], *, poor: bool = False) -> Node:
    """Strokes across each of these empty cells."""
    strokes = "m-.35 .05l.4 -.4m.3 0l-.7 .7m.3 0l.4 -.4"
    path = "".join(f"M{x} {y}{strokes}" for x, y in map(_centre, cells))
    return h("path.hatched", d=path, data_poor=poor)


def _centre(cell: Cell, aside: float = 0) -> Point:
    return cell % SIZE + 0.5 + aside, cell // SIZE + 0.5 + aside


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)
