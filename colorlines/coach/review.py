"""Judges a move that was played, against the coach's."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from colorlines.coach import weights
from colorlines.coach.network import UNIT
from colorlines.coach.position import Landing, read_position
from colorlines.coach.search import BREADTH, best_of, candidates, move_values
from colorlines.coach.steps import Steps
from colorlines.engine.board import Board
from colorlines.engine.move import Move

Band = Literal["fine", "mistake", "blunder"]

# Losses, in empty cells. Below a mistake, the network's own error is too large a part of them.
MISTAKE = 1.0
BLUNDER = 2.0

# A move that is this close to the best of the first few candidates needs no wider search.
_GLANCE = 3
_CLOSE = UNIT // 2

# The value of a board in full health: about that of an opening.
_HEALTHY = 60 * UNIT


class Verdict(NamedTuple):
    """What the coach makes of a move."""

    band: Band
    better: Move  # the best move found, which for a fine move may be that move itself
    loss: float  # orders the worst moves, and is not a number of points
    health: float  # of the board before the move, from 0 to 1


def judge(
    board: Board,
    preview: Iterable[str],
    move: Move,
    *,
    rules: str = "classic",
    landing: Landing = None,
) -> Steps[Verdict]:
    """Yield None between short steps, and return the verdict. An illegal move raises."""
    position = read_position(board, preview, rules, landing)
    board.route(move)
    yield from weights.load_file()
    moves = yield from candidates(position, BREADTH)
    values = yield from move_values(position, [move, *moves[:_GLANCE]], {})
    if max(values.values()) - values[move] > _CLOSE or position.landing:
        values = yield from move_values(position, moves, values)
    better = best_of(values)
    loss = (values[better] - values[move]) / UNIT
    band: Band = "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "fine"
    return Verdict(band, better, loss, health=min(max(values[better] / _HEALTHY, 0.0), 1.0))
