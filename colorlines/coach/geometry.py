"""The parts of the board that the coach looks at: windows and blocks.

A window is five cells in a row, so a place where a line could be made. Its contents are one
number, its *code*: an octal digit for each cell, 0 when empty and 1 to 7 for the colours.
A block is the 3x3 square of cells round a cell.
"""

from operator import getitem
from struct import Struct
from typing import NamedTuple

from colorlines.engine.board import EMPTY, Board
from colorlines.engine.grid import SIZE, STRIDE, bitboard_of
from colorlines.engine.lines import LINE
from colorlines.engine.rules import COLOURS

CELLS = SIZE * SIZE
CODES = 8**LINE
DIGITS = {symbol: digit for digit, symbol in enumerate(EMPTY + COLOURS)}


class Window(NamedTuple):
    """A place where a line could be made: five cells in a row.

    Windows that are rotations or reflections of one another have the same `family`, and list their
    cells in matching order.
    """

    cells: tuple[int, ...]
    family: int
    diagonal: bool


def images(cell: int, side: int = SIZE) -> tuple[int, ...]:
    """Where the eight rotations and reflections of a square take one of its cells."""
    row, column = divmod(cell, side)
    return tuple(
        image
        for down in (row, side - 1 - row)
        for across in (column, side - 1 - column)
        for image in (down * side + across, across * side + down)
    )


def _windows() -> tuple[Window, ...]:
    starts = range(SIZE - LINE + 1)
    rows = [(row * SIZE + column, 1) for row in range(SIZE) for column in starts]
    diagonals = [(row * SIZE + column, SIZE + 1) for row in starts for column in starts]
    found: dict[frozenset[int], Window] = {}
    family = 0
    for start, step in rows + diagonals:
        first = range(start, start + LINE * step, step)
        if frozenset(first) not in found:
            for cells in zip(*map(images, first), strict=True):
                found.setdefault(frozenset(cells), Window(cells, family, step > 1))
            family += 1
    return tuple(found.values())


def _crossings() -> tuple[dict[int, int], ...]:
    crossings: tuple[dict[int, int], ...] = tuple({} for _ in range(CELLS))
    for number, window in enumerate(WINDOWS):
        for place, cell in enumerate(window.cells):
            crossings[cell][number] = 8**place
    return crossings


WINDOWS = _windows()
FAMILIES = WINDOWS[-1].family + 1
WINDOW_MASKS = tuple(bitboard_of(window.cells) for window in WINDOWS)

# For each cell: the windows through it, each with the weight of the cell's digit in its code.
CROSSINGS = _crossings()

# The side of the board that each cell is on, from 0 to 8 in reading order: the top left corner,
# anywhere along the top edge, the top right corner, and so on. The inner cells are 4.
SIDES = tuple(3 * ((cell // SIZE + 6) // 7) + (cell % SIZE + 6) // 7 for cell in range(CELLS))

# The 512 sets of cells in the top left block, as bitboards.
BLOCK_SHAPES = tuple(
    shape & 7 | (shape >> 3 & 7) << STRIDE | shape >> 6 << 2 * STRIDE for shape in range(512)
)
WHOLE_BLOCK = BLOCK_SHAPES[-1]


def _contributions(cell: int) -> dict[str, int]:
    """What each symbol on a cell adds to the codes of all windows, packed 16 bits to a code."""
    weights = sum(weight << 16 * window for window, weight in CROSSINGS[cell].items())
    return {symbol: digit * weights for symbol, digit in DIGITS.items()}


_CONTRIBUTIONS = tuple(map(_contributions, range(CELLS)))
_PACKED_CODES = Struct(f"<{len(WINDOWS)}H")


def window_codes(board: Board) -> tuple[int, ...]:
    """The code of every window."""
    codes: int = sum(map(getitem, _CONTRIBUTIONS, board.cells))
    return _PACKED_CODES.unpack(codes.to_bytes(_PACKED_CODES.size, "little"))
