"""What a move really leads to: many continuations, with dice that no game has used."""

import numpy as np

from colorlines.coach.geometry import CELLS, DIGITS
from colorlines.engine.board import Board
from tools.training import ranker
from tools.training.jit import Ints, compiled
from tools.training.rules import drop, new_preview, play, room, seed_dice
from tools.training.selfplay import Model, move_values

DROPS = 10
CANDIDATES = 4


def as_digits(symbols: str) -> Ints:
    return np.array([DIGITS[symbol] for symbol in symbols], np.int64)


def as_array(board: Board) -> Ints:
    return np.append(as_digits(board.cells), -1)


@compiled
def room_after(model: Model, start: Ints, preview: Ints, move: int, seeds: Ints) -> float:
    """The mean of the empty cells after each of the next drops, with none once a game is lost.

    The model plays the moves that follow, but the outcome is counted, not predicted.
    """
    total = 0
    for seed in seeds:
        board, coming = start.copy(), preview
        cleared = play(board, move)
        for number in range(DROPS):
            while (number or cleared) and room(board) < CELLS:
                moves, ranks = ranker.rank_moves(model.ranker, board)
                moves = moves[ranker.highest(ranks, CANDIDATES)]
                values = move_values(model.network, board, coming, moves)
                if not play(board, moves[np.argmax(values)]):
                    break
            # Seeding each drop gives rival moves much the same luck.
            seed_dice(seed * DROPS + number)
            colours, coming = coming, new_preview()
            drop(board, colours)
            total += room(board)
            if not room(board):
                break
    return total / (len(seeds) * DROPS)
