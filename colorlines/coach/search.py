"""Chooses which moves to judge, and values them: directly, or after one drop and a reply."""

from collections.abc import Iterable
from itertools import islice

from colorlines.coach.drops import ImaginedDrop, after_drop, imagined_drops
from colorlines.coach.features import DISCOUNT_PERCENT
from colorlines.coach.network import UNIT, value
from colorlines.coach.position import Position
from colorlines.coach.rescue import rescues
from colorlines.coach.shortlist import shortlist
from colorlines.coach.steps import Steps
from colorlines.engine.board import Board
from colorlines.engine.move import Move

Values = dict[Move, int]

# The most moves that the network judges when the coach chooses a move.
BREADTH = 64

# How many moves it judges when it looks ahead: after a clear, and after an imagined drop.
_MOVES_AFTER_A_CLEAR = 8
_MOVES_AFTER_A_DROP = 2

# The shortlist cannot see what a move opens or closes, which matters most on a crowded board. So a
# board with this many empty cells has few moves judged, and each empty cell fewer adds some.
_ROOMY = 46
_BREADTH_WHEN_ROOMY = 16
_BREADTH_A_CELL = 3

# How many landings to average when a move takes the cell that a ball was shown to land on.
_DISPLACEMENTS = 4


def shortlisted(position: Position, count: int) -> Steps[list[Move]]:
    """Up to `count` moves, and as many again that use the balls that are shown to land."""
    count = min(count, _BREADTH_WHEN_ROOMY + _BREADTH_A_CELL * max(_ROOMY - position.board.free, 0))
    yield
    moves = shortlist(position.board, count)
    if position.landing:
        yield
        expected = position.board
        for cell, colour in zip(position.landing, position.preview, strict=False):
            expected = expected.with_ball(cell, colour)
        moves += shortlist(position.board, count, expected)
    return list(dict.fromkeys(moves))


def move_values(position: Position, moves: Iterable[Move], known: Values) -> Steps[Values]:
    """The known values, and the network's opinion of each other move."""
    values = known.copy()
    for move in moves:
        if move not in values:
            yield
            values[move] = _move_value(position, move)
    return values


def best_moves(position: Position) -> Steps[Values]:
    """The values of the moves that the coach chooses from: the shortlist, or any rescues."""
    moves = yield from shortlisted(position, BREADTH)
    moves = (yield from rescues(position, moves)) or moves
    return (yield from move_values(position, moves, {}))


def best_of(values: Values) -> Move:
    """The move with the highest value; the first of them in a tie."""
    return max(values, key=values.__getitem__)


def played(board: Board, move: Move) -> tuple[Board, bool]:
    """The board after a move and before any drop, and whether the move cleared."""
    moved = board.moved(move)
    lines = moved.lines()
    return (moved.without(lines), True) if lines else (moved, False)


def value_after_drop(position: Position, move: Move, drop: ImaginedDrop) -> Steps[int]:
    """The value of a move, if this drop and then the best reply follow it."""
    yield
    board, cleared = played(position.board, move)
    if cleared:
        return (yield from _best_value(position._replace(board=board), _MOVES_AFTER_A_CLEAR))
    board = after_drop(position, move, board, drop)
    following = Position(board, drop.preview, position.colours)
    reply = yield from _best_value(following, _MOVES_AFTER_A_DROP)
    return _discounted(board, reply)


def _best_value(position: Position, breadth: int) -> Steps[int]:
    moves = yield from shortlisted(position, breadth)
    values = yield from move_values(position, moves, {})
    return max(values.values()) if values else value(position.board, None)


def _move_value(position: Position, move: Move) -> int:
    board, cleared = played(position.board, move)
    if cleared or not position.landing:
        return value(board, None if cleared else position.preview)
    samples = _DISPLACEMENTS if move.target in position.landing else 1
    drops = islice(imagined_drops(position), samples)
    landed = [after_drop(position, move, board, drop) for drop in drops]
    return sum(_discounted(each, value(each, None)) for each in landed) // samples


def _discounted(landed: Board, onward: int) -> int:
    """The value before a drop, from the board that the drop left and the value from there on."""
    if not landed.empty:
        return onward
    return ((100 - DISCOUNT_PERCENT) * landed.free * UNIT + DISCOUNT_PERCENT * onward) // 100
