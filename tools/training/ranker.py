"""The cheap first look at every move: the compiled twin of `colorlines.coach.shortlist`.

A move's rank is the change in the worth of the windows that it touches, plus a term for the empty
cells round each of its ends. The ranker learns to agree with the network.
"""

import numpy as np

from colorlines.coach.geometry import CELLS, FAMILIES
from tools.training.jit import Floats, Ints, compiled
from tools.training.rules import COLOURS, regions, window_codes
from tools.training.tables import (
    CELL_WINDOWS,
    PATTERN_OF_CODE,
    PATTERNS,
    SHARED_WINDOWS,
    SURROUNDINGS,
    WINDOW_FAMILY,
)

# The weights: each family's patterns, then the surroundings of a source, then those of a target.
LEAVING = FAMILIES * PATTERNS
ARRIVING = LEAVING + 512

# Moves whose values differ by this many cells should differ in rank by one.
TEMPERATURE = 0.2


def new_ranker() -> Floats:
    """A ranker that likes unblocked balls of one colour, so that the first games make lines."""
    weights = np.zeros(ARRIVING + 512, np.float32)
    for code in range(32):
        pattern = PATTERN_OF_CODE[int(f"{code:b}", 8)]
        weights[pattern:LEAVING:PATTERNS] = 2.5 ** code.bit_count() / 10
    return weights


@compiled
def _entry(window: int, code: int) -> np.uint64:
    return np.uint64(WINDOW_FAMILY[window] * PATTERNS + PATTERN_OF_CODE[np.uint64(code)])


@compiled
def _surroundings(board: Ints, cell: int) -> int:
    empty = 0
    for place in range(9):
        empty |= (board[SURROUNDINGS[cell, place]] == 0) << place
    return empty


@compiled
def _gains(weights: Floats, board: Ints, codes: Ints) -> Floats:
    """For each colour and cell, the gain from lifting that ball, or from putting one there."""
    gains = np.zeros((CELLS, COLOURS + 1), np.float32)
    for cell in range(CELLS):
        ball = board[cell]
        common = weights[(LEAVING if ball else ARRIVING) + _surroundings(board, cell)]
        for crossing in range(CELL_WINDOWS.shape[1]):
            window, digit = CELL_WINDOWS[cell, crossing, 0], CELL_WINDOWS[cell, crossing, 1]
            if window < 0:
                break
            code = codes[window]
            common -= weights[_entry(window, code)]
            if ball:
                common += weights[_entry(window, code - ball * digit)]
            else:
                for colour in range(1, COLOURS + 1):
                    gains[cell, colour] += weights[_entry(window, code + colour * digit)]
        for colour in range(1, COLOURS + 1):
            gains[cell, colour] += common
    return gains


@compiled
def rank_moves(weights: Floats, board: Ints) -> tuple[Ints, Floats]:
    """Every legal move, and its rank."""
    codes = window_codes(board)
    gains = _gains(weights, board, codes)
    touching, _ = regions(board)
    targets = np.flatnonzero(board == 0)
    moves = np.empty(len(targets) * (CELLS - len(targets)), np.int64)
    ranks = np.empty(len(moves), np.float32)
    count = 0
    for source in range(CELLS):
        ball = board[source]
        if not ball or not touching[source]:
            continue
        for index in range(len(targets)):
            target = targets[index]
            if not touching[source] & touching[target]:
                continue
            move = source * CELLS + target
            rank = gains[source, ball] + gains[target, ball]
            for shared in range(SHARED_WINDOWS.shape[1]):
                window = SHARED_WINDOWS[move, shared, 0]
                if window < 0:
                    break
                code = codes[window]
                lifted = code - ball * SHARED_WINDOWS[move, shared, 1]
                added = ball * SHARED_WINDOWS[move, shared, 2]
                rank += weights[_entry(window, lifted + added)] - weights[_entry(window, lifted)]
                rank -= weights[_entry(window, code + added)] - weights[_entry(window, code)]
            moves[count], ranks[count] = move, rank
            count += 1
    return moves[:count], ranks[:count]


@compiled
def highest(ranks: Floats, count: int) -> Ints:
    """The indices of the highest ranks, in order."""
    best = np.empty(min(count, len(ranks)) + 1, np.int64)
    size = 0
    for index in range(len(ranks)):
        if size == count and ranks[index] <= ranks[best[size - 1]]:
            continue
        place = size
        while place and ranks[best[place - 1]] < ranks[index]:
            best[place] = best[place - 1]
            place -= 1
        best[place] = index
        size = min(size + 1, len(best) - 1)
    return best[:size]


@compiled
def _softmax(scores: Floats) -> Floats:
    shares = np.empty_like(scores)
    top = scores.max()
    for index in range(len(scores)):
        shares[index] = np.exp(scores[index] - top)
    shares /= shares.sum()
    return shares


@compiled
def add_gradient(gradient: Floats, board: Ints, moves: Ints, ranks: Floats, values: Floats) -> None:
    """Add the gradient of the cross-entropy between the moves' ranks and their values."""
    errors = _softmax(ranks) - _softmax(values / np.float32(TEMPERATURE))
    codes = window_codes(board)
    for index in range(len(moves)):
        source, target = divmod(moves[index], CELLS)
        error = errors[index]
        gradient[LEAVING + _surroundings(board, source)] += error
        gradient[ARRIVING + _surroundings(board, target)] += error
        changed = codes.copy()
        for cell, change in ((source, -board[source]), (target, board[source])):
            for crossing in range(CELL_WINDOWS.shape[1]):
                window = CELL_WINDOWS[cell, crossing, 0]
                if window < 0:
                    break
                gradient[_entry(window, changed[window])] -= error
                changed[window] += change * CELL_WINDOWS[cell, crossing, 1]
                gradient[_entry(window, changed[window])] += error
