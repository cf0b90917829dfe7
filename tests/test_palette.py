"""The seven colours, as people with each kind of colour vision see them."""

import math
import re
from itertools import combinations
from pathlib import Path

import pytest

CSS = (Path(__file__).parents[1] / "static/css/palette/balls.css").read_text(encoding="utf-8")
LUMINANCE = (0.2126, 0.7152, 0.0722)
TO_XYZ = ((0.4124, 0.3576, 0.1805), LUMINANCE, (0.0193, 0.1192, 0.9505))
# On linear RGB. The three deficiencies are from Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
    "greyscale": (LUMINANCE,) * 3,
}


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def seen(code, vision):
    digits = code if len(code) == 6 else "".join(digit * 2 for digit in code)
    values = [byte / 255 for byte in bytes.fromhex(digits)]
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in values]
    return times(TO_XYZ, [min(1, max(0, v)) for v in times(VISIONS[vision], linear)])


def lab(xyz):
    shares = [value / sum(row) for value, row in zip(xyz, TO_XYZ, strict=True)]
    x, y, z = (s ** (1 / 3) if s > 0.008856 else 7.787 * s + 16 / 116 for s in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def declared(name):
    values = re.findall(rf"--{name}: #(\w+);", CSS)
    assert len(values) == 7
    return values


@pytest.mark.parametrize("vision", VISIONS)
def test_every_pair_of_colours_is_apart(vision):
    colours = [lab(seen(code, vision)) for code in declared("hue")]
    least = {"full": 40, "greyscale": 8}.get(vision, 18)
    assert min(math.dist(*pair) for pair in combinations(colours, 2)) >= least


@pytest.mark.parametrize("vision", VISIONS)
def test_every_shape_stands_out_from_its_ball(vision):
    for hue, mark in zip(declared("hue"), declared("mark"), strict=True):
        dark, light = sorted(seen(code, vision)[1] + 0.05 for code in (hue, mark))
        assert light / dark >= 3
