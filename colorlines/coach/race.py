"""The deep level: a race between the best few moves.

Each move is tried against the same imagined drops, and its results are added up. A move that falls
too far behind leaves the race, so that the time goes to those that are close.
"""

from itertools import islice

from colorlines.coach.drops import imagined_drops
from colorlines.coach.network import UNIT
from colorlines.coach.position import Position
from colorlines.coach.search import Values, best_of, played, value_after_drop
from colorlines.coach.steps import Steps
from colorlines.engine.move import Move

_MOVES_RACED = 5
_DROPS = 32

# There is no race with this many empty cells or more, where many moves are as good as one another.
_ROOMY = 50

# The network's own value counts as this many drops, so that one lucky drop decides nothing.
_HEAD_START = 10

# How far behind the leader a move may be at the start. The gap closes as the drops run out. It is
# no more than what the review calls a mistake, so the review never faults the deep level's move.
_MARGIN = UNIT * 8 // 10


def race(position: Position, values: Values) -> Steps[Move]:
    """The move that wins the race between those with the highest values."""
    if position.board.free >= _ROOMY:
        return best_of(values)
    raced = sorted(values, key=values.__getitem__, reverse=True)[:_MOVES_RACED]
    # Looking ahead flatters a clear, since no drop follows it and more replies are tried. So clears
    # race only against clears, and the network alone decides whether to clear.
    clears = {move: played(position.board, move)[1] for move in raced}
    clearing = clears[raced[0]]
    totals = {move: _HEAD_START * values[move] for move in raced if clears[move] == clearing}
    outcomes: Values = {}
    for seen, drop in enumerate(islice(imagined_drops(position), _DROPS)):
        allowed = (_HEAD_START + seen) * _MARGIN * (_DROPS - seen) // _DROPS
        lead = max(totals.values())
        totals = {move: total for move, total in totals.items() if lead - total < allowed}
        if len(totals) < 2:
            break
        for move in totals:
            if not (seen and clearing):  # A clear's outcome is the same for every drop.
                outcomes[move] = yield from value_after_drop(position, move, drop)
            totals[move] += outcomes[move]
    return best_of(totals)
