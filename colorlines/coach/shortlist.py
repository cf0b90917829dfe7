"""A cheap first look at every legal move, to pick the few that the network should judge.

A move's rank is the change in the learned score of the windows that it touches, plus a term for
the empty cells round each of its ends. Lifting a ball and putting it down are ranked apart, so
the work grows with the cells and not with the moves.
"""

from functools import lru_cache
from itertools import chain
from operator import itemgetter

from colorlines.coach import weights
from colorlines.coach.features import SCALE
from colorlines.coach.geometry import CROSSINGS, DIGITS, WHOLE_BLOCK, WINDOWS, window_codes
from colorlines.coach.lanes import Lanes
from colorlines.coach.weights import Weights, Worth
from colorlines.engine.board import Board
from colorlines.engine.grid import BIT, STRIDE, Cell, cells_of, neighbours
from colorlines.engine.lines import LINE
from colorlines.engine.move import Move
from colorlines.engine.paths import regions

# Adding the ranks of the two ends is wrong when both lie in one window, as when a ball slides along
# its own row. Only the leading moves are corrected: this many more than were asked for.
_RESERVE = 20

# A rank is the logarithm of the odds that the network prefers the move. A move that ranks this far
# below the first is left out.
RANK_CUTOFF = 5 * SCALE

# Most windows are the same from one board of a search to the next.
_WINDOWS_REMEMBERED = 4096

# The gains of all colours are added up at once, and raised so that none is negative.
_BY_COLOUR = Lanes(len(DIGITS))
_RAISE = 1 << 24

_DIGIT_WEIGHTS = [8**place for place in range(LINE)]

# For each cell, a getter for its own entries in the list of all the windows' gains.
_GAINS_AT = [
    itemgetter(*(LINE * window + WINDOWS[window].cells.index(cell) for window in windows))
    for cell, windows in enumerate(CROSSINGS)
]


def shortlist(board: Board, count: int, expected: Board | None = None) -> list[Move]:
    """The most promising legal moves, best first, with `expected` showing any balls yet to land."""
    seen = expected or board
    learned, codes = weights.current(), window_codes(seen)
    gains = list(chain.from_iterable(map(_gains, learned.window_worth, codes)))
    kept = count + _RESERVE
    rough: list[int] = []
    for region in regions(board.empty):
        targets = [(to, _placing(learned, seen, gains, to)) for to in cells_of(region & seen.empty)]
        # One number for rank and move together sorts far faster than a tuple.
        endings = {
            colour: sorted([(placing[digit] - _RAISE << 14) + to for to, placing in targets])[
                -kept:
            ]
            for colour, digit in DIGITS.items()
        }
        for source in cells_of(neighbours(region) & ~region):
            lift = sum(_GAINS_AT[source](gains), learned.leaving[_surroundings(seen, source)])
            start = (lift << 14) + (source << 7)
            rough += [start + ending for ending in endings[board.cells[source]]]
    rough.sort()
    ranked = []
    for entry in rough[-kept:]:
        move = Move(entry >> 7 & 127, entry & 127)
        ranked.append(((entry >> 14) + _overlap(learned, seen, codes, move), move))
    ranked.sort(reverse=True)
    return [move for rank, move in ranked[:count] if ranked[0][0] - rank < RANK_CUTOFF]


def _surroundings(board: Board, cell: Cell) -> int:
    """The empty cells of the block round a cell, moved to the top left corner."""
    return board.empty << STRIDE + 2 >> BIT[cell].bit_length() & WHOLE_BLOCK


@lru_cache(_WINDOWS_REMEMBERED)
def _gains(worth: Worth, code: int) -> tuple[int, ...]:
    """For each cell of a window, the gain from lifting its ball, or from each colour put there."""
    gains, now = [], worth(code)
    for digit in _DIGIT_WEIGHTS:
        if ball := code // digit % 8:
            gains.append(worth(code - ball * digit) - now)
        else:
            filled = map(worth, range(code, code + 8 * digit, digit))
            gains.append(_BY_COLOUR.packed(filled) - now * _BY_COLOUR.ones)
    return tuple(gains)


def _placing(learned: Weights, board: Board, gains: list[int], cell: Cell) -> tuple[int, ...]:
    """The gain from putting a ball on an empty cell, plus _RAISE, by the digit of its colour."""
    common = learned.arriving[_surroundings(board, cell)] + _RAISE
    return _BY_COLOUR.unpacked(sum(_GAINS_AT[cell](gains), common * _BY_COLOUR.ones))


def _overlap(learned: Weights, board: Board, codes: tuple[int, ...], move: Move) -> int:
    """What ranking the two ends apart gets wrong in the windows that hold both."""
    colour = DIGITS[board.cells[move.source]]
    leaving, arriving = CROSSINGS[move.source], CROSSINGS[move.target]
    error = 0
    for window in leaving.keys() & arriving.keys():
        worth, code = learned.window_worth[window], codes[window]
        lifted, added = code - colour * leaving[window], colour * arriving[window]
        error += worth(lifted + added) - worth(lifted) - worth(code + added) + worth(code)
    return error
