"""Cells, and sets of cells as bitboards.

A cell is a number from 0 (a9) to 80 (i1), in reading order. A bitboard gives each row ten
bits: the tenth is always clear, so a shift never carries a cell round the edge.
"""

from collections.abc import Iterable, Iterator

from colorlines.engine.errors import N_, UnreadableError, quoted

Cell = int
Bitboard = int

SIZE = 9
CELLS = range(SIZE * SIZE)
STRIDE = SIZE + 1
COLUMNS = "abcdefghi"

NAMES = tuple(f"{COLUMNS[cell % SIZE]}{SIZE - cell // SIZE}" for cell in CELLS)
CELL_NAMED = {name: cell for cell, name in enumerate(NAMES)}

BIT = tuple(1 << (cell + cell // SIZE) for cell in CELLS)
EVERYWHERE = sum(BIT)


def parse_cell(name: str) -> Cell:
    """The cell called `name`, such as "c3"."""
    cell = CELL_NAMED.get(name.lower())
    if cell is None:
        raise UnreadableError(N_("{text} is not a cell from a1 to i9"), text=quoted(name))
    return cell


def first_cell(bits: Bitboard) -> Cell:
    """The first cell, in reading order, of a set that is not empty."""
    index = (bits & -bits).bit_length() - 1
    return index - index // STRIDE


def cells_of(bits: Bitboard) -> Iterator[Cell]:
    """The cells of a set, in reading order."""
    while bits:
        yield first_cell(bits)
        bits &= bits - 1


def bitboard_of(cells: Iterable[Cell]) -> Bitboard:
    """The set of these distinct cells."""
    return sum(BIT[cell] for cell in cells)


def neighbours(bits: Bitboard) -> Bitboard:
    """Every cell one step up, down, left or right of the set."""
    return (bits << 1 | bits >> 1 | bits << STRIDE | bits >> STRIDE) & EVERYWHERE
