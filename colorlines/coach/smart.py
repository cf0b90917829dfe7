"""Smart Move: the greedy hint.

It weighs every legal move without trying most of them. For each colour and empty cell it works out
a ceiling: the largest shape that one more ball there would make. Taking the ball from its old cell
can only make that shape smaller, so a move whose ceiling cannot beat the best so far is skipped.
"""

from collections.abc import Iterator

from colorlines.engine.board import Board, read_board
from colorlines.engine.grid import BIT, EVERYWHERE, STRIDE, Bitboard, cells_of, neighbours
from colorlines.engine.lines import DIRECTIONS, LINE, in_lines, longest_run
from colorlines.engine.move import Move
from colorlines.engine.paths import flood, regions
from colorlines.engine.rules import rules_named
from colorlines.engine.shapes import BLOCKS, SQUARES, Shape

_OTHER, _GROWS, _CLEARS = range(3)
# Moves are ranked by merit and then size; the cells are negated so that the earliest wins a tie.
_Rank = tuple[int, int, int, int]
_NO_MOVE = (_OTHER, 0, 0, 0)


def smart_move(board: Board | str, rules: str = "classic") -> Move | None:
    """The biggest clear, else the largest shape that grows, else the largest shape.

    Ties go to the first ball in reading order, then to its first destination.
    """
    board, rule_set = read_board(board), rules_named(rules)
    best = _best_for_lines(board) if rule_set.of_lines else _best_for(rule_set.shape, board)
    return None if best == _NO_MOVE else Move(-best[2], -best[3])


def _best_for_lines(board: Board) -> _Rank:
    standing_lines = board.lines()
    best = _NO_MOVE
    for ceiling, balls, sources, targets in _candidates(board, standing_lines):
        if ceiling < LINE and (_GROWS, ceiling, 0, 0) < best:
            break
        for source in cells_of(sources):
            if ceiling < LINE and (_GROWS, ceiling, -source, 0) < best:
                break
            before = longest_run(balls, BIT[source])
            at_most = _CLEARS if ceiling == LINE else _GROWS if ceiling > before else _OTHER
            lifted, other_lines = balls ^ BIT[source], standing_lines & ~balls
            for target in cells_of(targets):
                if ceiling < LINE and (at_most, ceiling, -source, -target) < best:
                    break
                merit = _merit(lifted, BIT[target], before, other_lines, ceiling)
                best = max(best, (*merit, -source, -target))
    return best


def _candidates(
    board: Board, standing_lines: Bitboard
) -> Iterator[tuple[int, Bitboard, Bitboard, Bitboard]]:
    """All legal moves in batches, highest ceiling first: (ceiling, colour, sources, targets)."""
    areas = [(region, neighbours(region)) for region in regions(board.empty)]
    # In a set-up position that already holds a line, any move may clear.
    colours = [
        (balls, (EVERYWHERE, 0, 0, 0, 0) if standing_lines else _ceilings(balls))
        for balls in board.balls.values()
    ]
    for ceiling in range(LINE, 0, -1):
        for balls, ceilings in colours:
            if cells := ceilings[LINE - ceiling] & board.empty:
                for region, rim in areas:
                    if cells & region:
                        yield ceiling, balls, balls & rim, cells & region


def _merit(
    lifted: Bitboard, target: Bitboard, before: int, other_lines: Bitboard, ceiling: int
) -> tuple[int, int]:
    if ceiling == LINE and (cleared := in_lines(lifted | target) | other_lines):
        return _CLEARS, cleared.bit_count()
    run = longest_run(lifted, target)
    return _GROWS if run > before else _OTHER, run


def _ceilings(balls: Bitboard) -> tuple[Bitboard, ...]:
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
    return five, four & ~five, three & ~four, two & ~three, ~two


def _best_for(shape: Shape, board: Board) -> _Rank:
    size_at, standing = _SIZES[shape], board.finished(shape)
    areas = [(region, neighbours(region)) for region in regions(board.empty)]
    batches = []
    for balls in board.balls.values():
        room = balls | board.empty
        for region, rim in areas:
            if sources := balls & rim:
                batches += [
                    (size_at(balls, BIT[target], room), target, balls, sources)
                    for target in cells_of(region)
                ]
    best = _NO_MOVE
    for ceiling, target, balls, sources in sorted(batches, reverse=True):
        # In a set-up position that already holds a shape, any move may clear.
        may_clear = standing or ceiling >= shape.smallest
        if not may_clear and (_GROWS, ceiling, 0, 0) < best:
            break
        room = balls | board.empty
        for source in cells_of(sources):
            if not may_clear and (_GROWS, ceiling, -source, -target) < best:
                break
            lifted = balls ^ BIT[source]
            if may_clear and (cleared := shape.find(lifted | BIT[target]) | standing & ~balls):
                merit = _CLEARS, cleared.bit_count()
            else:
                size = size_at(lifted, BIT[target], room)
                merit = _GROWS if size > size_at(lifted, BIT[source], room) else _OTHER, size
            best = max(best, (*merit, -source, -target))
    return best


def _square_size(balls: Bitboard, through: Bitboard, room: Bitboard) -> int:
    """The most balls in a square with one on `through`, of the squares that lie within `room`."""
    pair = through | through << 1
    square = pair | pair << STRIDE
    # A square that hangs over the top edge loses cells, so the count refuses it too.
    around = (square, square >> 1, square >> STRIDE, square >> STRIDE + 1)
    fitting = [cells for cells in around if (cells & room).bit_count() == SQUARES.smallest]
    return 1 + max([(cells & balls).bit_count() for cells in fitting], default=0)


def _block_size(balls: Bitboard, through: Bitboard, _room: Bitboard) -> int:
    """How many balls are joined by their sides, with one on `through`."""
    return 1 + flood(through, balls).bit_count()


# How near to done a shape is. `room` is the cells that no other colour has taken.
_SIZES = {SQUARES: _square_size, BLOCKS: _block_size}
