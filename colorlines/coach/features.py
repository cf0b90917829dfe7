"""The numbering of the network's inputs, which the player and the trainer share.

A position switches on features for each cell, for each colour and for the board as a whole.
No feature names a colour, so what is learned about one colour holds for all of them.
"""

from typing import NamedTuple

from colorlines.coach.geometry import CELLS, FAMILIES, Window
from colorlines.engine.lines import LINE

# The width of a cell's layer and of the hidden ones. A colour's and the board's are twice as wide.
WIDTH = 64

# Weights are stored as whole numbers, this many times their size.
SCALE = 256

# A position's value is the number of empty cells to expect after the drops to come, averaged with
# each drop counting this much of the one before. A lost game counts as GAME_OVER empty cells.
# A harsher figure trains a weaker player: docs/coach.md has the reason.
DISCOUNT_PERCENT = 97
GAME_OVER = 10

# Stands in for a colour's count in the preview when no drop is due: the player is to move.
TO_MOVE = 4

# Counts are capped where more makes no difference, or is too rare to learn from.
MAX_SUPPLY = 3
MAX_BALLS = 15
MAX_MOBILE = 7

# Each constant is the first number of a group, and its comment gives the group's dimensions.
# A region is a group of joined empty cells. A spare ball has the window's colour and is outside it.
# A cell is cut off when no spare ball can get to it.
SHAPE = 0  # diagonal 2, shape 243, gaps cut off 4, blockers cut off 4
SUPPLY = SHAPE + 2 * 243 * 16  # family, own balls 3, blockers 3, spare balls in reach 4
STOCK = SUPPLY + FAMILIES * 36  # balls of the colour 16, those beside the largest region 8
COMING = STOCK + 16 * 8  # balls of the colour in the preview 5, quarter of the empty cells 21
ROOM = COMING + 5 * 21  # player to move 2, empty cells 82
REGION = ROOM + 2 * (CELLS + 1)  # cells in a region, once for each region
SHUT_IN = REGION + CELLS + 1  # balls that are not beside the largest region
STUCK = SHUT_IN + CELLS + 1  # balls that cannot move

# The features of single cells. A cell's part in a window is 0 if nothing there is cut off, 1 if
# only other cells are, and 2 if it is.
PART = STUCK + CELLS + 1  # diagonal 2, shape 243, place in the window 5, part 3
AROUND = PART + 2 * 243 * 15  # side of the board 9, which cells of its 3x3 block are empty 512
PLACE = AROUND + 9 * 512  # cell 81, empty 2, in or beside the largest region 2, ball wanted 4
FEATURES = PLACE + CELLS * 16


class PromisingWindow(NamedTuple):
    """A window in which one colour could soon make a line.

    It holds three or four balls of that colour, or two with one blocker at most. A blocker is a
    ball of another colour.
    """

    colour: int  # as a digit
    shape: int  # a ternary digit for each cell: 0 for a gap, 1 for the colour, 2 for a blocker
    supply: int  # the offset in SUPPLY
    urgency: int  # 3 if a line is one move away, 2 if two, 1 if three, and otherwise 0


def promising_window(code: int) -> PromisingWindow | None:
    """What a window with these contents promises, if anything. Only one colour can qualify."""
    digits = [code >> 3 * place & 7 for place in range(LINE)]
    balls = [digit for digit in digits if digit]
    for colour in balls:
        own = balls.count(colour)
        blockers = len(balls) - own
        if own in (3, 4) or (own == 2 and blockers <= 1):
            shape = 0
            for digit in reversed(digits):
                shape = 3 * shape + (1 if digit == colour else 2 if digit else 0)
            moves = LINE - own + blockers
            return PromisingWindow(colour, shape, 12 * (own - 2) + 4 * blockers, urgency=4 - moves)
    return None


def window_features(window: Window) -> tuple[int, int, int]:
    """Where a window's features start in SHAPE, SUPPLY and PART."""
    first_shape = window.diagonal * 243
    return SHAPE + 16 * first_shape, SUPPLY + 36 * window.family, PART + 15 * first_shape
