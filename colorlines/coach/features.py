"""The numbering of the network's inputs, which the player and the trainer share.

A position switches on a list of features for each colour and one list for the board as a whole.
No feature names a colour, so what is learned about one colour holds for all of them.
"""

from colorlines.coach.geometry import CELLS, FAMILIES
from colorlines.engine.lines import LINE

# The width of every layer of the network.
WIDTH = 64

# Weights are stored as whole numbers, this many times their size.
SCALE = 128

# A position's value is the number of empty cells to expect after the drops to come, averaged with
# each drop counting this much of the one before. A lost game is worth less than no room at all.
DISCOUNT_PERCENT = 88
GAME_OVER = -10

# Stands in for a colour's count in the preview when no drop is due: the player is to move.
TO_MOVE = 4

# Counts are capped where more makes no difference, or is too rare to learn from.
MAX_SUPPLY = 3
MAX_BALLS = 15
MAX_MOBILE = 7

# Each constant is the first number of a group, and its comment gives the group's dimensions.
# A cell is cut off when no ball of the colour from outside the window can get to it.
SHAPE = 0  # diagonal 2, shape 243, gaps cut off 4, blockers cut off 4
SUPPLY = SHAPE + 2 * 243 * 16  # family, own balls 3, blockers 3, spare balls in reach 4
STOCK = SUPPLY + FAMILIES * 36  # balls of the colour 16, those beside the largest region 8
COMING = STOCK + 16 * 8  # balls of the colour in the preview 5, quarter of the empty cells 21
BLOCK = COMING + 5 * 21  # kind 9, which cells are empty 512
ROOM = BLOCK + 9 * 512  # player to move 2, empty cells 82
REGION = ROOM + 2 * (CELLS + 1)  # cells in a region, once for each region
INLAND = REGION + CELLS + 1  # balls that are not beside the largest region
STUCK = INLAND + CELLS + 1  # balls that cannot move
FEATURES = STUCK + CELLS + 1


def prospects(code: int) -> tuple[tuple[int, int, int], ...]:
    """The colours with a fair start on a window, each with its offsets in SHAPE and SUPPLY.

    The shape has a ternary digit for each cell: 0 for a gap, 1 for the colour, 2 for a blocker.
    """
    digits = [code >> 3 * place & 7 for place in range(LINE)]
    balls = [digit for digit in digits if digit]
    found = []
    for colour in dict.fromkeys(balls):
        own = balls.count(colour)
        blockers = len(balls) - own
        if own in (3, 4) or (own == 2 and blockers <= 1):
            shape = 0
            for digit in reversed(digits):
                shape = 3 * shape + (1 if digit == colour else 2 if digit else 0)
            found.append((colour, 16 * shape, 12 * (own - 2) + 4 * blockers))
    return tuple(found)


def window_features(family: int, diagonal: bool) -> tuple[int, int]:
    """The SHAPE and SUPPLY features to which the offsets of a window's prospects are added."""
    return SHAPE + diagonal * 243 * 16, SUPPLY + family * 36
