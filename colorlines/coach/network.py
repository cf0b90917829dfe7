"""The value of a position, from a small neural network in whole numbers.

Each cell's features are summed and rectified, and the result joins the features of the cell's
colour, or those of the whole board if it is empty. Each colour is rectified apart from the others,
which lets the network see that its lines compete for the same balls. The colours are then added
up, and with the whole board they feed two hidden layers.
"""

from collections.abc import Sequence
from itertools import compress
from operator import mul

from colorlines.coach import weights
from colorlines.coach.features import GAME_OVER, SCALE
from colorlines.coach.inputs import summed
from colorlines.coach.lanes import NARROW, WIDE
from colorlines.engine.board import EMPTY, Board

# Values are whole numbers, and this is the value of one empty cell.
UNIT = SCALE * SCALE


def value(board: Board, preview: str | None) -> int:
    """The empty cells to expect from here on. `preview` lands next; if None, a move is next."""
    if not board.empty:
        return GAME_OVER * UNIT
    learned = weights.current()
    cells, groups = summed(learned.features, board, preview)
    for symbol, cell in zip(board.cells, map(NARROW.rectified, cells), strict=True):
        groups[symbol] += cell
    whole_board = WIDE.rectified(groups.pop(EMPTY))
    colours = sum(map(WIDE.rectified, groups.values()))
    first = _layer(learned.first, WIDE.unpacked(whole_board) + WIDE.unpacked(colours))
    second = _layer(learned.second, [signal // SCALE for signal in first])
    output: int = sum(map(mul, second, learned.output))
    return board.free * UNIT + output // SCALE


def _layer(rows: list[int], signals: Sequence[int]) -> tuple[int, ...]:
    """The rectified sum of each signal times its row. The last row is the bias."""
    terms = map(mul, filter(None, signals), compress(rows, signals))
    return NARROW.unpacked(NARROW.rectified(sum(terms, SCALE * rows[-1])))
