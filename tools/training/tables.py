"""The coach's geometry as arrays for compiled code, and the symmetries that tie its weights."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np

from colorlines.coach import features
from colorlines.coach.geometry import BLOCKS, CELLS, CODES, CROSSINGS, WINDOWS, images
from colorlines.engine.grid import SIZE
from colorlines.engine.lines import LINE
from tools.training.jit import Ints


def _padded(rows: Sequence[Sequence[object]], filler: object) -> Ints:
    longest = max(map(len, rows))
    return np.array([[*row, *[filler] * (longest - len(row))] for row in rows], dtype=np.int64)


def _numbered(keys: Iterable[Hashable]) -> Ints:
    """Number the keys from 0, equal keys alike."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.int64)


def _beside(cell: int, down: int, across: int) -> int:
    row, column = cell // SIZE + down, cell % SIZE + across
    return row * SIZE + column if 0 <= row < SIZE and 0 <= column < SIZE else CELLS


def _pattern(code: int) -> tuple[int, ...]:
    """A window's contents with the colours renamed in order of appearance."""
    names = {0: 0}
    return tuple(names.setdefault(code >> 3 * place & 7, len(names)) for place in range(LINE))


def _canonical(feature: int) -> Hashable:
    """What a feature has in common with its mirror images."""
    if feature < features.SUPPLY:
        shape_and_direction, cut_off = divmod(feature - features.SHAPE, 16)
        diagonal, shape = divmod(shape_and_direction, 243)
        digits = tuple(shape // 3**place % 3 for place in range(LINE))
        gaps, blockers = divmod(cut_off, 4)
        possible = gaps <= digits.count(0) and blockers <= digits.count(2) < 3
        if not possible or digits.count(1) < 2:
            return None
        return diagonal, min(digits, digits[::-1]), cut_off
    if features.BLOCK <= feature < features.ROOM:
        kind, empty = divmod(feature - features.BLOCK, 512)
        cells = [_BLOCK_IMAGES[cell] for cell in range(9) if empty >> cell & 1]
        return min(
            (image, sum(1 << cell[symmetry] for cell in cells))
            for symmetry, image in enumerate(_BLOCK_IMAGES[kind])
        )
    return feature


_BLOCK_IMAGES = [images(cell, side=3) for cell in range(9)]

# Cell number CELLS stands for "off the board", and -1 pads a short row. Unsigned numbers make
# faster indices, because Numba need not check them for counting from the end.
NEIGHBOURS = np.array(
    [
        [_beside(cell, *step) for step in ((-1, 0), (0, -1), (0, 1), (1, 0))]
        for cell in range(CELLS)
    ],
    np.uint8,
)
SURROUNDINGS = np.array(
    [
        [_beside(cell, down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        for cell in range(CELLS)
    ],
    np.uint8,
)
WINDOW_CELLS = np.array([window.cells for window in WINDOWS], np.uint8)
WINDOW_FAMILY = np.array([window.family for window in WINDOWS])
WINDOW_FEATURES = np.array([features.window_features(w.family, w.diagonal) for w in WINDOWS])
CELL_WINDOWS = _padded([list(crossing.items()) for crossing in CROSSINGS], (-1, -1))
BLOCK_PLACES = np.array(BLOCKS)

# For two cells: the windows through both, each with the weights of the two cells' digits.
SHARED_WINDOWS = _padded(
    [
        [(window, first[window], second[window]) for window in first if window in second]
        if first is not second
        else []
        for first in CROSSINGS
        for second in CROSSINGS
    ],
    (-1, -1, -1),
).astype(np.int16)

# The two large tables are narrow, to stay in the processor's cache.
PROSPECTS = _padded([features.prospects(code) for code in range(CODES)], (0, 0, 0)).astype(np.int16)
PATTERN_OF_CODE = _numbered(map(_pattern, range(CODES))).astype(np.uint8)
PATTERNS = int(PATTERN_OF_CODE.max()) + 1

ROW_OF_FEATURE = _numbered(map(_canonical, range(features.FEATURES))).astype(np.int16)
FEATURE_ROWS = int(ROW_OF_FEATURE.max()) + 1
