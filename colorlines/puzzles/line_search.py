"""The exact solver for a line. It tries one plan at a time, and prunes by a lower bound."""

from collections.abc import Generator, Iterator

from colorlines.engine.board import Board
from colorlines.engine.grid import BIT, Bitboard, Cell, cells_of, neighbours
from colorlines.engine.lines import in_lines
from colorlines.engine.move import Move
from colorlines.engine.paths import flood
from colorlines.puzzles.shapes import Plan, cost, plans

# Yields after each unit of work. Returns the moves, or none if there is no way.
Search = Generator[None, None, tuple[Move, ...]]


def shortest_line(board: Board, moves: int, at_once: int) -> Search:
    """A shortest way to clear `at_once` balls or more, with no smaller clear before it."""
    candidates = plans(board, at_once, moves)
    for allowed in range(1, moves + 1):
        for plan in candidates:
            if found := (yield from carry_out(plan, board, allowed, at_once)):
                return found
    return ()


def carry_out(plan: Plan, board: Board, moves: int, at_once: int) -> Search:
    """A way to complete the plan within `moves` moves."""
    yield
    if not _may_fill(plan.shape, board.balls[plan.colour], board.empty, moves):
        return ()
    for source, targets in promising_moves(plan, board, moves):
        yield
        colour = board.cells[source]
        # A ball of another colour can do no better than vanish, wherever it is put.
        if colour != plan.colour and not (
            yield from carry_out(plan, board.without(BIT[source]), moves - 1, at_once)
        ):
            continue
        for target in cells_of(board.reach(source) & targets):
            move = Move(source, target)
            after = board.moved(move)
            if cleared := in_lines(after.balls[colour]):
                if cleared.bit_count() >= at_once:
                    return (move,)
            elif rest := (yield from carry_out(plan, after, moves - 1, at_once)):
                return (move, *rest)
    return ()


def promising_moves(plan: Plan, board: Board, moves: int) -> Iterator[tuple[Cell, Bitboard]]:
    """The balls that might start a way to complete the plan in time, and where each might go."""
    own, shape, empty = board.balls[plan.colour], plan.shape, board.empty
    slack = moves - cost(own, empty, shape)
    # Undoing work, by leaving the shape or by blocking it, wastes two moves.
    aside = empty if slack >= 2 else empty & ~shape
    # The bound walks through a spare ball, so it is the same wherever else that ball stands.
    spare_may_wander = _may_fill(shape, own, empty, moves - 1)
    kinds = (
        (own & ~shape, empty if spare_may_wander else empty & shape),
        (shape & ~own, empty if slack else aside),
        (~shape & ~own, aside if slack else 0),
        (own & shape, empty if slack >= 2 else empty & shape if slack else 0),
    )
    for balls, targets in kinds:
        for source in cells_of(balls & neighbours(empty) & ~empty if targets else 0):
            yield source, targets


def _may_fill(shape: Bitboard, own: Bitboard, empty: Bitboard, moves: int) -> bool:
    """Whether the shape might be filled in time. False is certain, and True is not.

    Each group of missing cells needs as many spare balls, and an empty cell. Every layer of balls
    between the group and the farthest of those takes a move that the cost does not include.
    """
    slack = moves - cost(own, empty, shape)
    if slack < 0:
        return False
    missing, spare = shape & ~own, own & ~shape
    passable = empty | missing | spare
    while missing:
        zone = _spread(missing & -missing, passable)
        needed = (zone & missing).bit_count()
        missing &= ~zone
        layers = 0
        while (zone & spare).bit_count() < needed or not zone & empty:
            layers += 1
            if layers > slack:
                return False
            zone = _spread(zone | neighbours(zone), passable)
    return True


def _spread(zone: Bitboard, passable: Bitboard) -> Bitboard:
    return zone | flood(zone, passable & ~zone)
