"""The coach's geometry as arrays for compiled code, and the symmetries that tie its weights.

The arrays are unsigned where they can be: Numba checks a signed index for counting from the end.
"""

from collections.abc import Hashable, Iterable

import numpy as np

from colorlines.coach import features
from colorlines.coach.geometry import CELLS, CODES, CROSSINGS, SIDES, WINDOWS, images
from colorlines.engine.grid import SIZE
from colorlines.engine.lines import LINE
from tools.training import bits
from tools.training.jit import Ints

_BLOCK_IMAGES = [images(cell, side=3) for cell in range(9)]


def _numbered(keys: Iterable[Hashable]) -> Ints:
    """Number the keys from 0, equal keys alike."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.uint16)


def _pattern(code: int) -> tuple[int, ...]:
    """A window's contents with the colours renamed in order of appearance."""
    names = {0: 0}
    return tuple(names.setdefault(code >> 3 * place & 7, len(names)) for place in range(LINE))


def _on_board(side: int) -> int:
    """The cells of a 3x3 block that are on the board, when its centre is on this side."""
    row, column = divmod(side, 3)
    return sum(1 << n for n in range(9) if 1 <= row + n // 3 <= 3 and 1 <= column + n % 3 <= 3)


def _shape(number: int) -> tuple[int, tuple[int, ...], bool]:
    """Whether a window is diagonal, its ternary digits, and whether they are a fair start."""
    diagonal, shape = divmod(number, 243)
    digits = tuple(shape // 3**place % 3 for place in range(LINE))
    own = digits.count(1)
    return diagonal, digits, own in (3, 4) or (own == 2 and digits.count(2) <= 1)


def _wide_key(feature: int) -> Hashable:
    """What a colour's or the board's feature shares with its mirror images. None if impossible."""
    if feature >= features.SUPPLY:
        return feature
    number, cut_off = divmod(feature - features.SHAPE, 16)
    diagonal, digits, fair = _shape(number)
    gaps, blockers = divmod(cut_off, 4)
    possible = fair and gaps <= digits.count(0) and blockers <= digits.count(2)
    return (diagonal, min(digits, digits[::-1]), cut_off) if possible else None


def _cell_key(feature: int) -> Hashable:
    """The same for a cell's feature."""
    if feature >= features.PLACE:
        cell, state = divmod(feature - features.PLACE, 16)
        return "place", min(images(cell)), state
    if feature >= features.AROUND:
        side, empty = divmod(feature - features.AROUND, 512)
        cells = [_BLOCK_IMAGES[cell] for cell in range(9) if empty >> cell & 1]
        turned = [
            (image, sum(1 << cell[symmetry] for cell in cells))
            for symmetry, image in enumerate(_BLOCK_IMAGES[side])
        ]
        return None if empty & ~_on_board(side) else min(turned)
    number, place_and_part = divmod(feature - features.PART, 15)
    diagonal, digits, fair = _shape(number)
    place, part = divmod(place_and_part, 3)
    possible = fair and (part, digits[place]) != (2, 1)
    mirrored = min((digits, place), (digits[::-1], LINE - 1 - place))
    return (diagonal, mirrored, part) if possible else None


WINDOW_CELLS = np.array([window.cells for window in WINDOWS], np.uint8)
WINDOW_BITS = bits.table(window.cells for window in WINDOWS)
WINDOW_FAMILY = np.array([window.family for window in WINDOWS], np.uint8)
WINDOW_FEATURES = np.array([features.window_features(window) for window in WINDOWS], np.uint16)

# The windows through a cell are the first CROSSING_COUNT of its row. DIGIT_WEIGHT gives the weight
# of a cell's digit in each window's code, which is 0 if the window does not hold the cell.
CROSSING_COUNT = np.array([len(crossing) for crossing in CROSSINGS], np.uint8)
CELL_WINDOWS = np.array([[*crossing, *[0] * 20][:20] for crossing in CROSSINGS], np.uint8)
DIGIT_WEIGHT = np.array(
    [[crossing.get(window, 0) for window in range(len(WINDOWS))] for crossing in CROSSINGS],
    np.uint16,
)

CELL_SIDES = np.array(SIDES, np.uint8)
BLOCK_ON_BOARD = np.array([_on_board(side) for side in SIDES], np.uint16)
# All the cells, those with a cell to their left, and those with one to their right.
AREAS = bits.table(
    [cell for cell in range(CELLS) if cell % SIZE != column] for column in (None, 0, SIZE - 1)
)

PROMISING = np.array(
    [features.promising_window(code) or (0,) * 4 for code in range(CODES)], np.uint8
)
PATTERN_OF_CODE = _numbered(map(_pattern, range(CODES))).astype(np.uint8)
PATTERNS = int(PATTERN_OF_CODE.max()) + 1

# A cell's feature has one row of weights. Any other has two, and these come first.
_WIDE = _numbered(map(_wide_key, range(features.PART)))
_NARROW = _numbered(map(_cell_key, range(features.PART, features.FEATURES)))
WIDE_ROWS = 2 * (int(_WIDE.max()) + 1)
ROW_OF_FEATURE = np.concatenate([2 * _WIDE, WIDE_ROWS + _NARROW])
FEATURE_ROWS = int(ROW_OF_FEATURE.max()) + 1
