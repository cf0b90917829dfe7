"""The value of a position, from a small neural network in whole numbers.

Each colour's features are summed and rectified apart from the others', which lets the network see
that a colour's lines compete for the same balls. Those results are added up, and with the features
of the whole board they feed one hidden layer.
"""

from functools import cache
from itertools import compress
from operator import mul

from colorlines.coach import weights
from colorlines.coach.features import (
    BLOCK,
    COMING,
    GAME_OVER,
    INLAND,
    MAX_BALLS,
    MAX_MOBILE,
    MAX_SUPPLY,
    REGION,
    ROOM,
    SCALE,
    STOCK,
    STUCK,
    TO_MOVE,
    prospects,
    window_features,
)
from colorlines.coach.geometry import (
    BLOCK_SHAPES,
    BLOCKS,
    CELLS,
    WHOLE_BLOCK,
    WINDOW_MASKS,
    WINDOWS,
    window_codes,
)
from colorlines.coach.lanes import rectified, unpacked
from colorlines.engine.board import Board
from colorlines.engine.grid import BIT, EVERYWHERE, STRIDE, Bitboard, neighbours
from colorlines.engine.rules import COLOURS

# Values are whole numbers, and this is the value of one empty cell.
UNIT = SCALE * SCALE

_WINDOWS = [
    (mask, *window_features(window.family, window.diagonal))
    for mask, window in zip(WINDOW_MASKS, WINDOWS, strict=True)
]
_BLOCKS = [(BIT[corner].bit_length() - 1, BLOCK + 512 * kind) for corner, kind in BLOCKS]
_SHAPE_NUMBERS = {shape: number for number, shape in enumerate(BLOCK_SHAPES)}
_SUPPLIES = [min(spare, MAX_SUPPLY) for spare in range(CELLS)]
_prospects = cache(prospects)


def value(board: Board, preview: str | None) -> int:
    """The room to expect from here on, with `preview` about to land, or else a move to make."""
    if not board.empty:
        return GAME_OVER * UNIT
    learned = weights.current()
    rows = learned.features
    halos = _halos(board.empty)
    sizes = [(halo & board.empty).bit_count() for halo in halos]
    mainland = halos[sizes.index(max(sizes))]

    whole_board = rectified(_whole_board(rows, board, sizes, mainland, to_move=preview is None))
    colours = 0
    for colour, total in zip(COLOURS, _lines_in_progress(rows, board, halos), strict=True):
        balls = board.balls[colour]
        mobile = min((balls & mainland).bit_count(), MAX_MOBILE)
        stock = STOCK + 8 * min(balls.bit_count(), MAX_BALLS) + mobile
        coming = COMING + 21 * (TO_MOVE if preview is None else preview.count(colour))
        colours += rectified(total + rows[stock] + rows[coming + board.free // 4])

    signals = unpacked(whole_board) + unpacked(colours)
    terms = map(mul, filter(None, signals), compress(learned.hidden, signals))
    hidden = rectified(sum(terms, learned.hidden_bias))
    output: int = sum(map(mul, unpacked(hidden), learned.output))
    return board.free * UNIT + output // SCALE


def _halos(empty: Bitboard) -> list[Bitboard]:
    """Each region of empty cells with all that is beside it, in fewer steps than a plain flood."""
    halos = []
    while empty:
        region, inside = 0, empty & -empty
        while region != inside:
            region = inside
            # Adding the region to the free space carries it to the end of each row at once.
            halo = ((empty + region) ^ empty) | region | region >> 1
            halo |= region << STRIDE | region >> STRIDE
            inside = halo & empty
        halos.append(halo)
        empty ^= region
    return halos


def _whole_board(
    rows: tuple[int, ...], board: Board, sizes: list[int], mainland: Bitboard, *, to_move: bool
) -> int:
    empty = board.empty
    balls = EVERYWHERE ^ empty
    features = [
        ROOM + to_move * (CELLS + 1) + board.free,
        INLAND + (balls & ~mainland).bit_count(),
        STUCK + (balls & ~neighbours(empty)).bit_count(),
        *[REGION + size for size in sizes],
        *[first + _SHAPE_NUMBERS[empty >> corner & WHOLE_BLOCK] for corner, first in _BLOCKS],
    ]
    return sum(map(rows.__getitem__, features))


def _lines_in_progress(rows: tuple[int, ...], board: Board, halos: list[Bitboard]) -> list[int]:
    """For each colour, the sum of the features of the windows in which it has a fair start."""
    empty = board.empty
    by_digit = [empty, *[board.balls[colour] for colour in COLOURS]]
    totals = [0] * len(by_digit)
    by_window = list(map(_prospects, window_codes(board)))
    for found, (mask, first_shape, first_supply) in compress(
        zip(by_window, _WINDOWS, strict=True), by_window
    ):
        for colour, shape, supply in found:
            balls = by_digit[colour]
            own = mask & balls
            needed, elsewhere = mask ^ own, balls ^ own
            reached = 0
            for halo in halos:
                if halo & needed and halo & elsewhere:
                    reached |= halo
            feature = first_shape + shape
            if cut_off := needed & ~reached:
                feature += cut_off.bit_count() + 3 * (cut_off & empty).bit_count()
            spare = _SUPPLIES[(reached & elsewhere).bit_count()]
            totals[colour] += rows[feature] + rows[first_supply + supply + spare]
    return totals[1:]
