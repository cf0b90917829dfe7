"""The deep level: the leading moves race through the same futures, and laggards drop out."""

from collections.abc import Iterator

from colorlines.coach.futures import futures
from colorlines.coach.network import UNIT
from colorlines.coach.position import Position
from colorlines.coach.search import Values, best_of, played, value_with_reply
from colorlines.coach.steps import showing
from colorlines.engine.move import Move

RUNNERS = 4
FUTURES = 16

# The network's own opinion counts as this many futures, so that one lucky drop decides nothing.
_HEAD_START = 4

# How far behind the leader a move may be at the start. The gap closes as the futures run out.
MARGIN = UNIT * 4 // 10


def race(position: Position, values: Values) -> Iterator[Move]:
    """Yield the leading move after each short step, starting from the quick level's values."""
    leader = best_of(values)
    clears = played(position.board, leader)[1]
    runners = sorted(values, key=values.__getitem__, reverse=True)[:RUNNERS]
    # A clear is followed by a move and anything else by a drop: such looks ahead don't compare.
    totals = {
        move: _HEAD_START * values[move]
        for move in runners
        if played(position.board, move)[1] == clears
    }
    for seen, future in enumerate(futures(position)):
        allowed = (_HEAD_START + seen) * MARGIN * (FUTURES - seen) // FUTURES
        totals = {move: total for move, total in totals.items() if totals[leader] - total < allowed}
        if len(totals) < 2 or (clears and seen):
            return
        for move in totals:
            steps = value_with_reply(position, move, future)
            outcome = yield from showing(leader, steps)
            # Nothing is left to chance after a clear, so one look stands for all the futures.
            totals[move] += outcome * (FUTURES if clears else 1)
        leader = best_of(totals)
        yield leader
