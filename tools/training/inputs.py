"""Finds the features of a position: the compiled twin of `colorlines.coach.network`."""

import numpy as np

from colorlines.coach.features import (
    BLOCK,
    COMING,
    INLAND,
    MAX_BALLS,
    MAX_MOBILE,
    MAX_SUPPLY,
    REGION,
    ROOM,
    STOCK,
    STUCK,
    TO_MOVE,
)
from colorlines.coach.geometry import CELLS
from colorlines.engine.grid import SIZE
from colorlines.engine.lines import LINE
from tools.training.jit import Ints, compiled
from tools.training.rules import COLOURS, regions, window_codes
from tools.training.tables import BLOCK_PLACES, PROSPECTS, WINDOW_CELLS, WINDOW_FEATURES

# An input is `feature * GROUPS + group`, where a group is a colour or the board as a whole.
WHOLE_BOARD = 0
GROUPS = COLOURS + 1
MAX_INPUTS = 4 * len(WINDOW_CELLS) + 2 * CELLS


@compiled
def find_inputs(board: Ints, preview: Ints, to_move: bool) -> Ints:
    """The inputs of a position in which the player is to move, or else the preview is to land."""
    touching, sizes = regions(board)
    largest = np.argmax(sizes)
    room = sizes.sum()

    # Each ball gets a bit among those of its colour, so that sets of them fit in one number.
    ball_bit = np.zeros(CELLS, np.int64)
    balls = np.zeros(GROUPS, np.int64)
    mobile = np.zeros(GROUPS, np.int64)
    beside = np.zeros((GROUPS, len(sizes)), np.int64)
    stuck = 0
    for cell in range(CELLS):
        colour = board[cell]
        if colour:
            ball_bit[cell] = 1 << balls[colour]
            balls[colour] += 1
            mobile[colour] += touching[cell] >> largest & 1
            stuck += touching[cell] == 0
            for region in range(len(sizes)):
                beside[colour, region] |= ball_bit[cell] * (touching[cell] >> region & 1)

    inputs = np.empty(MAX_INPUTS, np.int64)
    count = _add_prospects(inputs, board, touching, ball_bit, beside)
    for colour in range(1, GROUPS):
        coming = 0
        for ball in range(len(preview)):
            coming += preview[ball] == colour
        stock = 8 * min(balls[colour], MAX_BALLS) + min(mobile[colour], MAX_MOBILE)
        outlook = 21 * (TO_MOVE if to_move else coming) + room // 4
        inputs[count] = (STOCK + stock) * GROUPS + colour
        inputs[count + 1] = (COMING + outlook) * GROUPS + colour
        count += 2
    for feature in (
        ROOM + to_move * (CELLS + 1) + room,
        INLAND + CELLS - room - mobile.sum(),
        STUCK + stuck,
    ):
        inputs[count] = feature * GROUPS + WHOLE_BOARD
        count += 1
    for region in range(len(sizes)):
        inputs[count] = (REGION + sizes[region]) * GROUPS + WHOLE_BOARD
        count += 1
    return inputs[: _add_blocks(inputs, count, board)]


@compiled
def _add_prospects(inputs: Ints, board: Ints, touching: Ints, ball_bit: Ints, beside: Ints) -> int:
    count = 0
    codes = window_codes(board)
    for window in range(len(codes)):
        code = np.uint64(codes[window])
        for prospect in range(PROSPECTS.shape[1]):
            colour = PROSPECTS[code, prospect, 0]
            if not colour:
                break
            own = nearby = 0
            for place in range(LINE):
                cell = WINDOW_CELLS[window, place]
                own |= ball_bit[cell] * (board[cell] == colour)
                nearby |= touching[cell] * (board[cell] != colour)
            spare = supplied = 0
            for region in range(beside.shape[1]):
                found = (beside[colour, region] & ~own) * (nearby >> region & 1)
                spare |= found
                supplied |= (found != 0) << region
            shape = WINDOW_FEATURES[window, 0] + PROSPECTS[code, prospect, 1]
            for place in range(LINE):
                cell = WINDOW_CELLS[window, place]
                cut_off = (board[cell] != colour) & (touching[cell] & supplied == 0)
                shape += cut_off * (1 if board[cell] else 4)
            supply = WINDOW_FEATURES[window, 1] + PROSPECTS[code, prospect, 2]
            for _ in range(MAX_SUPPLY):
                supply += spare != 0
                spare &= spare - 1
            inputs[count] = shape * GROUPS + colour
            inputs[count + 1] = supply * GROUPS + colour
            count += 2
    return count


@compiled
def _add_blocks(inputs: Ints, count: int, board: Ints) -> int:
    threes = np.empty(CELLS, np.int64)
    for cell in range(CELLS - 2):
        threes[cell] = (board[cell] == 0) + 2 * (board[cell + 1] == 0) + 4 * (board[cell + 2] == 0)
    for block in range(len(BLOCK_PLACES)):
        corner, kind = BLOCK_PLACES[block, 0], BLOCK_PLACES[block, 1]
        empty = threes[corner] + 8 * threes[corner + SIZE] + 64 * threes[corner + 2 * SIZE]
        inputs[count + block] = (BLOCK + 512 * kind + empty) * GROUPS + WHOLE_BOARD
    return count + len(BLOCK_PLACES)
