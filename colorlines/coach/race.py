"""The deep level: the leading moves race through the same futures, and laggards drop out."""

from collections.abc import Iterator

from colorlines.coach.futures import futures
from colorlines.coach.network import UNIT
from colorlines.coach.position import Position
from colorlines.coach.search import Values, best_moves, best_of, played, value_in_future
from colorlines.coach.steps import showing
from colorlines.engine.move import Move

_BREADTH = 32
_RUNNERS = 4
_FUTURES = 16

# The network's own opinion counts as this many futures, so that one lucky drop decides nothing.
_HEAD_START = 12

# How far behind the leader a move may be at the start. The gap closes as the futures run out.
_MARGIN = UNIT * 4 // 10


def race(position: Position, quick: Values) -> Iterator[Move]:
    """Yield the leading move after each short step, starting from the quick level's values."""
    values = yield from showing(best_of(quick), best_moves(position, _BREADTH, quick))
    leader = best_of(values)
    yield leader
    clears = played(position.board, leader)[1]
    runners = sorted(values, key=values.__getitem__, reverse=True)[:_RUNNERS]
    # A clear is followed by a move and anything else by a drop: such looks ahead don't compare.
    totals = {
        move: _HEAD_START * values[move]
        for move in runners
        if played(position.board, move)[1] == clears
    }
    for seen, future in enumerate(futures(position)):
        allowed = (_HEAD_START + seen) * _MARGIN * (_FUTURES - seen) // _FUTURES
        totals = {move: total for move, total in totals.items() if totals[leader] - total < allowed}
        if len(totals) < 2 or (clears and seen):
            return
        for move in totals:
            outcome = yield from showing(leader, value_in_future(position, move, future))
            # Nothing is left to chance after a clear, so one look stands for all the futures.
            totals[move] += outcome * (_FUTURES if clears else 1)
        leader = best_of(totals)
        yield leader
