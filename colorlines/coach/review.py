"""Judges a move that was played, against the coach's. docs/review.md has the measurements."""

from collections.abc import Iterable
from math import exp
from typing import Literal, NamedTuple

from colorlines.coach import weights
from colorlines.coach.network import UNIT
from colorlines.coach.position import Position
from colorlines.coach.rescue import rescues, risk_of_filling
from colorlines.coach.search import BREADTH, Values, best_of, move_values, played, shortlisted
from colorlines.coach.steps import Steps
from colorlines.coach.survival import chance_to_survive
from colorlines.engine.move import Move

# "lost" means that the game was already lost, so that the move is not to blame.
Band = Literal["fine", "mistake", "blunder", "lost"]

# Losses, in empty cells. Below a mistake, the network's own error is too large a part of them.
MISTAKE = 0.8
BLUNDER = 1.6

# A game is lost when even the best move leaves a smaller chance to survive than this.
LOST = 0.1

# Players have accuracies stored from earlier weights. These keep new ones on the same scale.
_ACCURACY_UNIT = 0.85
_ACCURACY_POWER = 0.8

# A move that is this close to the best of the first few candidates needs no wider search.
_FIRST_FEW = 3
_CLOSE = UNIT * 4 // 10


class Verdict(NamedTuple):
    """The coach's judgement of one move."""

    band: Band
    better: Move  # the best move found, which for a fine move may be that move itself
    loss: float  # the value of `better` less that of the move, in empty cells
    chance: float  # to survive after `better`, from 0 to 1
    drop: float  # how much of that chance the move gave away

    @property
    def flagged(self) -> bool:
        """Whether the move is a mistake or a blunder."""
        return self.band in ("mistake", "blunder")


def accuracy(verdicts: Iterable[Verdict]) -> int | None:
    """From 0 to 100, over the moves at which the game was not yet lost; None if there are none."""
    losses = [verdict.loss for verdict in verdicts if verdict.chance >= LOST]
    if not losses:
        return None
    return round(100 * exp(-((sum(losses) / len(losses) / _ACCURACY_UNIT) ** _ACCURACY_POWER)))


def judge(position: Position, move: Move, *, thorough: bool = False) -> Steps[Verdict]:
    """The verdict on a move, in short steps. An illegal move raises.

    If the move is fine, `better` is sure to be the quick coach's move only when `thorough` is set.
    """
    position.board.route(move)
    yield from weights.load_file()
    moves = yield from shortlisted(position, BREADTH)
    if required := (yield from rescues(position, moves)):
        values = yield from move_values(position, required, {})
        better = best_of(values)
        values = yield from move_values(position, [move], values)
    else:
        values = yield from move_values(position, [move, *moves[:_FIRST_FEW]], {})
        if thorough or position.landing or max(values.values()) - values[move] > _CLOSE:
            values = yield from move_values(position, moves, values)
        better = best_of(values)
    return _verdict(position, move, better, values)


def _verdict(position: Position, move: Move, better: Move, values: Values) -> Verdict:
    # The network thinks too well of a full board, so here a move that may fill it is worth nothing.
    gives_up = played(position.board, better)[1] and risk_of_filling(position, move) > 0
    best = values[better] / UNIT
    loss = best if gives_up else max(best - values[move] / UNIT, 0)
    chance = chance_to_survive(position, best)
    band: Band = "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "fine"
    if chance < LOST and not gives_up:
        band = "lost"
    return Verdict(band, better, loss, chance, chance - chance_to_survive(position, best - loss))
