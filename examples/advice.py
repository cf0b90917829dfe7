"""A bot that follows the Strategy guide. A window is any five cells in a row."""

from functools import cache
from heapq import nlargest

from colorlines import Board, Move

COLOURS = "ROYGCBP"
# Each window is a slice of `board.cells`. Tip: look along the diagonals too.
WINDOWS = [
    slice(9 * row + column, 9 * (row + 4 * down) + column + 4 * right + 1, 9 * down + right)
    for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
    for row in range(9 - 4 * down)
    for column in range(9)
    if 0 <= column + 4 * right < 9
]
# A window's worth, by its balls of one colour and of others. Tips: build where there is room
# for five, start with pairs, and keep a line that has only one blocker.
WORTH = {(2, 0): 1, (3, 0): 6, (4, 0): 19, (5, 0): 200, (3, 1): 3, (4, 1): 12}
# A colour's bonus for its best window that spare balls can finish.
# Tip: check that the fifth ball can reach.
READY = {(3, 0): 14, (4, 0): 42}
CUT_OFF_CELL = -0.5  # Tip: keep the empty cells joined.
SHORTLIST = 20


def choose(board: Board, _preview: object) -> Move:
    """Rank the moves by a quick estimate, and play whichever of the best leaves the best board."""
    gain = {symbol: [0.0] * 81 for symbol in "." + COLOURS}
    for window in WINDOWS:
        for place, symbol, change in changes(board.cells[window]):
            gain[symbol][window.start + place * window.step] += change
    # Tip: give a move two jobs. What it frees by leaving counts as much as what it builds.
    estimates = [
        (gain["."][source] + gain[colour][target], source, target)
        for source, colour in enumerate(board.cells)
        if colour != "."
        for target in board.reachable(source)
    ]
    moves = [Move(source, target) for _, source, target in nlargest(SHORTLIST, estimates)]
    return max(moves, key=lambda move: judge(board, move))


def judge(board: Board, move: Move) -> float:
    """The worth of the board that a move leaves."""
    after = board.moved(move)
    total, ready = 0.0, dict.fromkeys(COLOURS, 0)
    for window in WINDOWS:
        if value := worth(text := after.cells[window]):
            total += value
            colour, balls = count(text)
            if READY.get(balls, 0) > ready[colour] and can_finish(after, window, colour):
                ready[colour] = READY[balls]
    return total + sum(ready.values()) + CUT_OFF_CELL * cut_off(after)


@cache
def count(text: str) -> tuple[str, tuple[int, int]]:
    """A window's main colour, and its balls of that and of others: "RR.RB" gives R, (3, 1)."""
    colour = max(COLOURS, key=text.count)
    return colour, (text.count(colour), 5 - text.count(colour) - text.count("."))


@cache
def worth(text: str) -> float:
    return WORTH.get(count(text)[1], 0)


@cache
def changes(text: str) -> list[tuple[int, str, float]]:
    """How a window's worth changes when one place in it is emptied, or gets a ball."""
    return [
        (place, symbol, change)
        for place in range(5)
        for symbol in (COLOURS if text[place] == "." else ".")
        if (change := worth(text[:place] + symbol + text[place + 1 :]) - worth(text))
    ]


def can_finish(board: Board, window: slice, colour: str) -> bool:
    """Whether enough balls of the colour, from outside the window, can reach its gaps."""
    cells = range(81)[window]
    gaps = {cell for cell in cells if board.cells[cell] == "."}
    spares = [cell for cell, ball in enumerate(board.cells) if ball == colour and cell not in cells]
    return sum(gaps.issubset(board.reachable(spare)) for spare in spares) >= len(gaps)


def cut_off(board: Board) -> int:
    """How many empty cells lie outside the largest free area."""
    unseen, largest = {cell for cell, ball in enumerate(board.cells) if ball == "."}, 0
    while len(unseen) > largest:
        area = board.reachable(unseen.pop())
        unseen.difference_update(area)
        largest = max(largest, 1 + len(area))
    return board.free - largest
