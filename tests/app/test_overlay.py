"""Where the drawings over the board lie, and what shapes they have. Lengths are in cells."""

import math

import pytest
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from colorlines import Move
from colorlines.app.ui.overlay import drawn_move, lit_line
from colorlines.engine.grid import CELLS, parse_cell
from tests.app.rig import find
from tests.positions import board_with


def centre(cell):
    row, column = divmod(cell, 9)
    return column + 0.5, row + 0.5


def points(drawing, tag):
    listed = next(find(drawing, tag)).attributes["points"]
    return [tuple(map(float, pair.split(","))) for pair in listed.split()]


def encloses(path, point):
    x, y = point
    pen = PointInsidePen(None, (x, y + 0.001))  # The pen miscounts on a level with a curve's end.
    parse_path(path.attributes["d"], pen)
    return pen.getResult()


def strokes(path):
    """How many times the pen is put down to draw this path."""
    pen = RecordingPen()
    parse_path(path.attributes["d"], pen)
    return " ".join(step for step, _ in pen.value).count("moveTo lineTo")


@pytest.mark.parametrize("target", ["e7", "e4", "a5", "f5"])
def test_an_arrow_points_into_a_ghost_of_its_ball(target):
    drawing = drawn_move(board_with(G="e5"), Move.parse(f"e5-{target}"))
    ghost = next(find(drawing, "circle")).attributes
    start, end = centre(parse_cell("e5")), centre(parse_cell(target))
    assert (ghost["data-drawn"], float(ghost["cx"]), float(ghost["cy"])) == ("G", *end)

    left, tip, right = points(drawing, "polygon")
    tail, *_, neck = points(drawing, "polyline")
    assert math.dist(tail, start) < 0.5
    assert math.dist(tip, end) < float(ghost["r"]) < math.dist(neck, end)
    assert math.dist(neck, tip) + math.dist(tip, end) == pytest.approx(math.dist(neck, end))
    assert neck == pytest.approx(((left[0] + right[0]) / 2, (left[1] + right[1]) / 2))


def test_a_poor_move_has_a_cross_for_a_tick():
    board, move = board_with(G="a1"), Move.parse("a1-e1")
    good, poor = drawn_move(board, move), drawn_move(board, move, poor=True)
    assert [strokes(next(find(each, "path"))) for each in (good, poor)] == [1, 2]


@pytest.mark.parametrize(
    "names", ["a9 b9 c9 d9 e9", "c7 c6 c5 c4 c3", "b2 c3 d4 e5 f6 g7", "i1 h2 g3 f4 e5"]
)
def test_a_lit_line_encloses_its_balls_and_no_other_cell(names):
    cells = [parse_cell(name) for name in names.split()]
    band = lit_line(cells)
    assert {cell for cell in CELLS if encloses(band, centre(cell))} == set(cells)
    for x, y in map(centre, cells):
        rim = [(x + 0.4 * math.cos(angle), y + 0.4 * math.sin(angle)) for angle in range(6)]
        assert all(encloses(band, point) for point in rim)
