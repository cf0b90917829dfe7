"""Finds the features of a position: the compiled twin of `colorlines.coach.inputs`.

An input is a row of weights and the sum that it is added to. Each cell has one sum, and each group
has two, for the halves of its layer. Group 0 is the board as a whole, and the others are colours.
"""

import numpy as np

from colorlines.coach.features import (
    AROUND,
    COMING,
    MAX_BALLS,
    MAX_MOBILE,
    MAX_SUPPLY,
    PLACE,
    REGION,
    ROOM,
    SHUT_IN,
    STOCK,
    STUCK,
    TO_MOVE,
)
from colorlines.coach.geometry import CELLS
from colorlines.engine.grid import SIZE
from colorlines.engine.lines import LINE
from tools.training.bits import Bits, as_bits, bits_at, cells_with, count, has, low_half, set_bits
from tools.training.jit import Ints, compiled
from tools.training.rules import COLOURS, WINDOW_COUNT, block_of, find_halos, neighbours
from tools.training.tables import (
    AREAS,
    CELL_SIDES,
    PROMISING,
    ROW_OF_FEATURE,
    WINDOW_BITS,
    WINDOW_CELLS,
    WINDOW_FEATURES,
)

WHOLE_BOARD = 0
GROUPS = COLOURS + 1
SUMS = CELLS + 2 * GROUPS

# The list starts with two inputs for each cell, in the order of the cells.
OWN_INPUTS = 2 * CELLS
MAX_INPUTS = OWN_INPUTS + (LINE + 4) * WINDOW_COUNT + 2 * CELLS


@compiled
def _note(inputs: Ints, at: int, feature: int, cell: int) -> int:
    inputs[np.uint64(at), 0] = ROW_OF_FEATURE[np.uint64(feature)]
    inputs[np.uint64(at), 1] = cell
    return at + 1


@compiled
def _note_wide(inputs: Ints, at: int, feature: int, group: int) -> int:
    for half in range(2):
        inputs[np.uint64(at + half), 0] = ROW_OF_FEATURE[np.uint64(feature)] + half
        inputs[np.uint64(at + half), 1] = CELLS + 2 * group + half
    return at + 2


@compiled
def find_inputs(board: Ints, preview: Ints, to_move: bool) -> Ints:
    """The inputs of a position in which the player is to move, or else the preview is to land."""
    inputs = np.empty((MAX_INPUTS, 2), np.uint16)
    empty = cells_with(board, 0)
    halos = find_halos(empty)
    at, high, low = _note_prospects(inputs, board, halos)

    largest_region, largest = as_bits(0), 0
    for region in range(len(halos)):
        size = count(bits_at(halos, region) & empty)
        at = _note_wide(inputs, at, REGION + size, WHOLE_BOARD)
        if size > largest:
            largest_region, largest = bits_at(halos, region), size
    room, balls = count(empty), bits_at(AREAS, 0) ^ empty
    at = _note_wide(inputs, at, ROOM + to_move * (CELLS + 1) + room, WHOLE_BOARD)
    at = _note_wide(inputs, at, SHUT_IN + count(balls & ~largest_region), WHOLE_BOARD)
    at = _note_wide(inputs, at, STUCK + count(balls & ~neighbours(empty)), WHOLE_BOARD)

    for colour in range(1, GROUPS):
        own = cells_with(board, colour)
        stock = 8 * min(count(own), MAX_BALLS) + min(count(own & largest_region), MAX_MOBILE)
        coming = 0
        for ball in range(len(preview)):
            coming += preview[ball] == colour
        outlook = 21 * (TO_MOVE if to_move else coming) + room // 4
        at = _note_wide(inputs, at, STOCK + stock, colour)
        at = _note_wide(inputs, at, COMING + outlook, colour)

    _note_cells(inputs, empty, largest_region, high, low)
    return inputs[:at]


@compiled
def _note_cells(inputs: Ints, empty: Bits, largest_region: Bits, high: Bits, low: Bits) -> None:
    for start in range(0, CELLS, SIZE):
        # Within one row, the shifts can be of 64 bits, which is far quicker.
        eights, fours = low_half(empty >> start), low_half(largest_region >> start)
        twos, ones = low_half(high >> start), low_half(low >> start)
        blocks = low_half(empty << SIZE + 1 >> start)
        for column in range(SIZE):
            cell = start + column
            state = 8 * (eights >> column & 1) + 4 * (fours >> column & 1)
            state += 2 * (twos >> column & 1) + (ones >> column & 1)
            _note(inputs, 2 * cell, PLACE + 16 * cell + state, cell)
            around = 512 * CELL_SIDES[np.uint64(cell)] + block_of(blocks >> column, cell)
            _note(inputs, 2 * cell + 1, AROUND + around, cell)


@compiled
def _note_prospects(inputs: Ints, board: Ints, halos: Ints) -> tuple[int, Bits, Bits]:
    """Return where the list now ends, and the two bits of how much each ball is wanted."""
    promising, found = np.empty(WINDOW_COUNT + 1, np.uint8), 0
    for window in range(WINDOW_COUNT):
        promising[np.uint64(found)] = window
        found += PROMISING[board[CELLS + window], 0] != 0

    at, empty = OWN_INPUTS, cells_with(board, 0)
    wanted = np.zeros((4, 2), np.uint64)
    for index in range(found):
        window = promising[index]
        code = board[np.uint64(CELLS + window)]
        colour, shape, urgency = PROMISING[code, 0], PROMISING[code, 1], PROMISING[code, 3]
        balls, cells = cells_with(board, colour), bits_at(WINDOW_BITS, window)
        needed, elsewhere, reached = cells & ~balls, balls & ~cells, as_bits(0)
        for region in range(len(halos)):
            halo = bits_at(halos, region)
            reached |= halo & as_bits(-(bool(halo & needed) & bool(halo & elsewhere)))
        cut_off, spare = needed & ~reached, reached & elsewhere
        set_bits(wanted, urgency, bits_at(wanted, urgency) | spare)

        feature = WINDOW_FEATURES[window, 0] + 16 * shape
        at = _note_wide(inputs, at, feature + count(cut_off) + 3 * count(cut_off & empty), colour)
        feature = WINDOW_FEATURES[window, 1] + PROMISING[code, 2]
        at = _note_wide(inputs, at, feature + min(count(spare), MAX_SUPPLY), colour)
        feature = WINDOW_FEATURES[window, 2] + 15 * shape + bool(cut_off)
        for place in range(LINE):
            cell = WINDOW_CELLS[window, place]
            part = has(cut_off, cell) if cut_off else 0
            at = _note(inputs, at, feature + 3 * place + part, cell)
    later, soon, now = bits_at(wanted, 1), bits_at(wanted, 2), bits_at(wanted, 3)
    return at, now | soon, now | later & ~soon
