"""The rule that keeps the coach from giving up on a nearly full board.

The network values a lost game about as highly as a nearly lost one, so there it may pass over a
clear, or let the board fill. On such boards this rule narrows the moves that it chooses from.
"""

from itertools import permutations

from colorlines.coach.drops import ImaginedDrop, after_drop
from colorlines.coach.position import Position
from colorlines.coach.smart import smart_move
from colorlines.coach.steps import Steps
from colorlines.engine.board import Board
from colorlines.engine.grid import cells_of
from colorlines.engine.move import Move
from colorlines.engine.rules import DROP

# With this many empty cells or fewer, the coach takes the largest clear.
NEARLY_FULL = 20


def rescues(position: Position, shortlisted: list[Move]) -> Steps[list[Move]]:
    """The moves that the coach must choose from, or an empty list if its choice is free.

    They are the largest clears. If there is no clear and the next drop can fill the board, they
    are the moves after which that drop is likeliest to make a line.
    """
    board = position.board
    if board.free > NEARLY_FULL:
        return []
    yield
    # The shortlist can miss the largest clear, and Smart Move never does.
    greedy = smart_move(board)
    if greedy and (most := _balls_cleared(board, greedy)):
        moves = dict.fromkeys([*shortlisted, greedy])
        return [move for move in moves if _balls_cleared(board, move) == most]
    if board.free > DROP:
        return []
    risks = {}
    for move in board.legal_moves():
        yield
        risks[move] = risk_of_filling(position, move)
    least = min(risks.values(), default=1)
    return [move for move, risk in risks.items() if risk == least < 1]


def risk_of_filling(position: Position, move: Move) -> float:
    """The chance, from 0 to 1, that the drop after this move ends the game."""
    board = position.board
    if board.free > DROP or _balls_cleared(board, move):
        return 0
    moved = board.moved(move)
    unknown = [cell for cell in cells_of(board.empty) if cell not in position.landing]
    drops = [ImaginedDrop(cells, position.preview) for cells in permutations(unknown)]
    return sum(not after_drop(position, move, moved, drop).empty for drop in drops) / len(drops)


def _balls_cleared(board: Board, move: Move) -> int:
    return board.moved(move).lines().bit_count()
