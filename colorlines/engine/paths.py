"""Where a ball can go: breadth-first search, a whole wave of cells at a time."""

from collections.abc import Iterator

from colorlines.engine.grid import BIT, Bitboard, Cell, first_cell, neighbours


def waves(start: Bitboard, empty: Bitboard) -> Iterator[Bitboard]:
    """The empty cells one step from `start`, then those two steps away, and so on."""
    wave = start
    while wave := neighbours(wave) & empty:
        empty ^= wave
        yield wave


def flood(start: Bitboard, empty: Bitboard) -> Bitboard:
    """Every empty cell that a chain of empty cells joins to `start`."""
    return sum(waves(start, empty))


def regions(empty: Bitboard) -> list[Bitboard]:
    """The free space, split into its connected parts."""
    found = []
    while empty:
        start = empty & -empty
        region = start | flood(start, empty ^ start)
        found.append(region)
        empty ^= region
    return found


def shortest_route(source: Cell, target: Cell, empty: Bitboard) -> tuple[Cell, ...]:
    """The cells from `source` to `target`, both included; empty if there is no way."""
    passed = [BIT[source]]
    for wave in waves(BIT[source], empty):
        if wave & BIT[target]:
            return _traced_back(target, passed)
        passed.append(wave)
    return ()


def _traced_back(target: Cell, passed: list[Bitboard]) -> tuple[Cell, ...]:
    route = [target]
    for wave in reversed(passed):
        route.append(first_cell(neighbours(BIT[route[-1]]) & wave))
    return tuple(reversed(route))
