"""Finds the features of a position, and adds up their weights for the network."""

from functools import cache
from itertools import compress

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
    promising_window,
    window_features,
)
from colorlines.coach.geometry import (
    BLOCK_SHAPES,
    CELLS,
    SIDES,
    WHOLE_BLOCK,
    WINDOW_MASKS,
    WINDOWS,
    window_codes,
)
from colorlines.engine.board import EMPTY, Board
from colorlines.engine.grid import BIT, EVERYWHERE, STRIDE, Bitboard, neighbours
from colorlines.engine.rules import COLOURS

Rows = tuple[int, ...]

_SYMBOLS = EMPTY + COLOURS
_WINDOWS = [
    (mask, window.cells, *window_features(window))
    for mask, window in zip(WINDOW_MASKS, WINDOWS, strict=True)
]
_CELLS = [
    (BIT[cell].bit_length() - 1, AROUND + 512 * SIDES[cell], PLACE + 16 * cell)
    for cell in range(CELLS)
]
_SHAPE_NUMBERS = {shape: number for number, shape in enumerate(BLOCK_SHAPES)}
_DIGIT_VALUES = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))
_promising_window = cache(promising_window)


def summed(rows: Rows, board: Board, preview: str | None) -> tuple[list[int], dict[str, int]]:
    """The sum for each cell, and for each colour by its letter, with EMPTY for the whole board."""
    empty, balls = board.empty, EVERYWHERE ^ board.empty
    regions = _bordered_regions(empty)
    sizes = [(bordered & empty).bit_count() for bordered in regions]
    largest_region = regions[sizes.index(max(sizes))] & EVERYWHERE

    cells, groups = [0] * CELLS, dict.fromkeys(_SYMBOLS, 0)
    _, later, soon, now = _add_promising_windows(rows, board, regions, cells, groups)
    states = _as_digits(empty, largest_region, now | soon, now | later & ~soon)
    blocks = empty << STRIDE + 1
    cells = [
        total
        + rows[around + _SHAPE_NUMBERS[blocks >> bit & WHOLE_BLOCK]]
        + rows[place + states[bit]]
        for total, (bit, around, place) in zip(cells, _CELLS, strict=True)
    ]

    for colour in COLOURS:
        own = board.balls[colour]
        mobile = (own & largest_region).bit_count()
        stock = 8 * min(own.bit_count(), MAX_BALLS) + min(mobile, MAX_MOBILE)
        coming = 21 * (TO_MOVE if preview is None else preview.count(colour)) + board.free // 4
        groups[colour] += rows[STOCK + stock] + rows[COMING + coming]

    groups[EMPTY] = (
        rows[ROOM + (preview is None) * (CELLS + 1) + board.free]
        + rows[SHUT_IN + (balls & ~largest_region).bit_count()]
        + rows[STUCK + (balls & ~neighbours(empty)).bit_count()]
        + sum([rows[REGION + size] for size in sizes])
    )
    return cells, groups


def _add_promising_windows(
    rows: Rows, board: Board, regions: list[Bitboard], cells: list[int], groups: dict[str, int]
) -> list[Bitboard]:
    """Add each promising window to its colour and cells. Return the spare balls, by urgency."""
    wanted = [0, 0, 0, 0]  # by urgency
    promising = list(map(_promising_window, window_codes(board)))
    for (digit, shape, supply, urgency), (mask, places, shapes, supplies, parts) in zip(
        filter(None, promising), compress(_WINDOWS, promising), strict=True
    ):
        colour = _SYMBOLS[digit]
        balls = board.balls[colour]
        own = mask & balls
        needed, elsewhere = mask ^ own, balls ^ own
        reached = 0
        for bordered in regions:
            if bordered & needed and bordered & elsewhere:
                reached |= bordered
        spare = reached & elsewhere
        wanted[urgency] |= spare

        feature, part = shapes + 16 * shape, parts + 15 * shape
        if cut_off := needed & ~reached:
            feature += cut_off.bit_count() + 3 * (cut_off & board.empty).bit_count()
            part += 1
        in_reach = min(spare.bit_count(), MAX_SUPPLY)
        groups[colour] += rows[feature] + rows[supplies + supply + in_reach]
        for cell in places:
            cells[cell] += rows[part + 1 if cut_off and cut_off & BIT[cell] else part]
            part += 3
    return wanted


def _bordered_regions(empty: Bitboard) -> list[Bitboard]:
    """Each region of empty cells, with the balls beside it. Quicker than a plain flood fill."""
    regions = []
    while empty:
        region, inside = 0, empty & -empty
        while region != inside:
            region = inside
            # Adding the region to the free space carries it to the end of each row at once.
            bordered = ((empty + region) ^ empty) | region | region >> 1
            bordered |= region << STRIDE | region >> STRIDE
            inside = bordered & empty
        regions.append(bordered)
        empty ^= region
    return regions


def _as_digits(*four: Bitboard) -> bytes:
    """For each bit of a bitboard, the number from 0 to 15 that these four have there."""
    digits = 0
    for bitboard in four:
        # Binary digits read as hexadecimal ones are four bits apart.
        digits = 2 * digits + int(f"{bitboard:b}", 16)
    return (b"%0*x" % (EVERYWHERE.bit_length(), digits)).translate(_DIGIT_VALUES)[::-1]
