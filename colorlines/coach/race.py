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

# A roomy board has many moves that are as good as one another, so a race there is long and gains
# little. A race has this many drops for each empty cell short of _ROOMY, up to a limit.
_ROOMY = 50
_DROPS_A_CELL = 2
_MOST_DROPS = 32

# The network's own value counts as this many drops, so that one lucky drop decides nothing.
_HEAD_START = 10

# How far behind the leader a move may be at the start. The gap closes as the drops run out. It is
# no more than what the review calls a mistake, so the review never faults the deep level's move.
_MARGIN = UNIT * 8 // 10


def race(position: Position, values: Values) -> Steps[Move]:
    """The move that wins the race between those with the highest values."""
    length = min(_DROPS_A_CELL * max(_ROOMY - position.board.free, 0), _MOST_DROPS)
    raced = sorted(values, key=values.__getitem__, reverse=True)[:_MOVES_RACED]
    # Looking ahead flatters a clear, since no drop follows it and more replies are tried. So clears
    # race only against clears, and the network alone decides whether to clear.
    clears = {move: played(position.board, move)[1] for move in raced}
    clearing = clears[raced[0]]
    totals = {move: _HEAD_START * values[move] for move in raced if clears[move] == clearing}
    outcomes: Values = {}
    for seen, drop in enumerate(islice(imagined_drops(position), length)):
        allowed = (_HEAD_START + seen) * _MARGIN * (length - seen) // length
        lead = max(totals.values())
        totals = {move: total for move, total in totals.items() if lead - total < allowed}
        if len(totals) < 2:
            break
        for move in totals:
            if not (seen and clearing):  # A clear's outcome is the same for every drop.
                outcomes[move] = yield from value_after_drop(position, move, drop)
            totals[move] += outcomes[move]
    return best_of(totals)
