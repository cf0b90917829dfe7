"""The sets of cells that clear, and how far a colour is from filling one."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from colorlines.engine.board import Board
from colorlines.engine.grid import BIT, EVERYWHERE, Bitboard
from colorlines.engine.lines import DIRECTIONS, LINE


class Plan(NamedTuple):
    """An aim: to fill `shape` with `colour`. That takes `cost` moves if no path is blocked."""

    cost: int
    colour: str
    shape: Bitboard


@cache
def runs(length: int) -> tuple[Bitboard, ...]:
    """Every straight run of `length` cells."""
    patterns = [sum(1 << place * step for place in range(length)) for step in DIRECTIONS]
    placed = (pattern * bit for pattern in patterns for bit in BIT)
    return tuple(run for run in placed if not run & ~EVERYWHERE)


@cache
def crosses() -> tuple[Bitboard, ...]:
    """Every two fives that share one cell: an X, a T, an L, or nine in a row."""
    return tuple(a | b for a, b in combinations(runs(LINE), 2) if (a & b).bit_count() == 1)


def cost(own: Bitboard, empty: Bitboard, shape: Bitboard) -> int:
    """The moves needed to fill a shape: one for a gap, and two for a ball of another colour."""
    missing = shape & ~own
    return missing.bit_count() + (missing & ~empty).bit_count()


def plans(board: Board, at_once: int, most: int) -> list[Plan]:
    """The plans that cost at most `most` moves and have enough balls, cheapest first.

    Every clear of `at_once` balls or more, up to nine, holds one of the shapes tried.
    """
    shapes = runs(LINE) if at_once == LINE else runs(at_once) + crosses()
    return sorted(
        Plan(moves, colour, shape)
        for colour, own in board.balls.items()
        if own.bit_count() >= at_once
        for shape in shapes
        if shape & own
        and (moves := cost(own, board.empty, shape)) <= most
        and shape.bit_count() <= own.bit_count()
    )


@lru_cache(maxsize=1024)
def finishing_cells(own: Bitboard) -> Bitboard:
    """Every cell, empty or not, on which one more of these balls would make a line."""
    found = 0
    for step in DIRECTIONS:
        # The cells that have at least 0, 1, 2, 3 and 4 of the balls in a row on one side.
        ahead, behind = [EVERYWHERE], [EVERYWHERE]
        for _ in range(LINE - 1):
            ahead.append((ahead[-1] & own) >> step)
            behind.append((behind[-1] & own) << step)
        for one_side, other_side in zip(ahead, reversed(behind), strict=True):
            found |= one_side & other_side
    return found & EVERYWHERE & ~own
