"""Smart Move: the greedy hint.

It weighs every legal move without trying most of them. The free space is labelled once, and
bitboards give each colour a ceiling on the run it could make on each cell. Lifting the ball
can only lower that, so a move whose ceiling cannot beat the best so far is skipped.
"""

from colorlines.engine.board import Board
from colorlines.engine.grid import BIT, EVERYWHERE, Bitboard, cells_of, neighbours
from colorlines.engine.lines import DIRECTIONS, LINE, in_lines, longest_run
from colorlines.engine.move import Move
from colorlines.engine.paths import regions

_OTHER, _GROWS, _CLEARS = range(3)


def smart_move(board: Board) -> Move | None:
    """The biggest clear, else the longest run that grows, else the longest run.

    Ties go to the first ball in reading order, then to its first destination.
    """
    standing_lines = board.lines()
    areas = [(region, neighbours(region)) for region in regions(board.empty)]
    # Merit first; the cells are negated so that the earliest wins a tie.
    best = (_OTHER, 0, 0, 0)
    for balls in board.balls.values():
        # In a set-up position that already holds a line, any move may clear.
        ceilings = [(LINE, EVERYWHERE)] if standing_lines else _ceilings(balls)
        for source in cells_of(balls):
            reach = sum([region for region, rim in areas if rim & BIT[source]])
            for ceiling, cells in ceilings:
                if ceiling < LINE and (_GROWS, ceiling, -source, 0) < best:
                    break
                if not reach & cells:
                    continue
                before = longest_run(balls, BIT[source])
                if ceiling < LINE and (ceiling > before, ceiling, -source, 0) < best:
                    break
                lifted, other_lines = balls ^ BIT[source], standing_lines & ~balls
                for target in cells_of(reach & cells):
                    merit = _merit(lifted, BIT[target], before, other_lines, ceiling)
                    best = max(best, (*merit, -source, -target))
    return Move(-best[2], -best[3]) if best[1] else None


def _merit(
    lifted: Bitboard, target: Bitboard, before: int, other_lines: Bitboard, ceiling: int
) -> tuple[int, int]:
    if ceiling == LINE and (cleared := in_lines(lifted | target) | other_lines):
        return _CLEARS, cleared.bit_count()
    run = longest_run(lifted, target)
    return _GROWS if run > before else _OTHER, run


def _ceilings(balls: Bitboard) -> list[tuple[int, Bitboard]]:
    """Where one more ball would make a run of five or more, of four, three, two and one."""
    five = four = three = two = 0
    for step in DIRECTIONS:
        # Cells with at least one, two, three or four of these balls ahead, and behind.
        a1, b1 = balls >> step, balls << step
        a2, b2 = a1 & a1 >> step, b1 & b1 << step
        a3, b3 = a1 & a2 >> step, b1 & b2 << step
        five |= a1 & a3 >> step | a3 & b1 | a2 & b2 | a1 & b3 | b1 & b3 << step
        four |= a3 | a2 & b1 | a1 & b2 | b3
        three |= a2 | a1 & b1 | b2
        two |= a1 | b1
    return [(5, five), (4, four & ~five), (3, three & ~four), (2, two & ~three), (1, ~two)]
