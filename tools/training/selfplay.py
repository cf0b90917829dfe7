"""Self-play with one-step temporal-difference learning, many games side by side."""

from typing import NamedTuple

import numpy as np

from colorlines.coach.features import DISCOUNT_PERCENT, GAME_OVER
from colorlines.coach.geometry import CELLS
from tools.training import network, ranker
from tools.training.jit import Floats, Ints, compiled
from tools.training.memory import Memory, remember
from tools.training.rules import drop, new_board, new_preview, play, room

DISCOUNT = DISCOUNT_PERCENT / 100

# How many of the ranker's moves the network looks at.
CANDIDATES = 8

# A good player seldom sees a crowded board, yet games are lost nowhere else. So while there is
# this much room, an extra ball lands before some of the drops.
COMFORTABLE_ROOM = 40
EXTRA_BALL_CHANCE = 0.4

# Some moves are random, because the review has to judge the positions of weak players too.
RANDOM_MOVE_CHANCE = 0.01

# The luck of one drop would drown what a move did. So more drops are dealt, and judged cheaply.
EXTRA_DROPS = 5


class Model(NamedTuple):
    """The weights of the network and the ranker."""

    network: Floats
    ranker: Floats


@compiled
def move_values(weights: Floats, board: Ints, preview: Ints, moves: Ints) -> Floats:
    values = np.empty(len(moves), np.float32)
    for index in range(len(moves)):
        after = board.copy()
        cleared = play(after, moves[index])
        values[index] = network.value(weights, after, preview, cleared)
    return values


@compiled
def _move_until_drop(
    model: Model, memory: Memory, ranker_gradient: Floats, board: Ints, preview: Ints
) -> float:
    """Move, and again after every clear. Return the value of the position at the start."""
    first_value = float(CELLS)
    first = True
    while room(board) < CELLS:
        moves, ranks = ranker.rank_moves(model.ranker, board)
        tried = ranker.highest(ranks, CANDIDATES + 1)
        if len(tried) > CANDIDATES:
            tried[-1] = np.random.randint(len(moves))
        moves, ranks = moves[tried], ranks[tried]
        values = move_values(model.network, board, preview, moves)
        best = np.argmax(values)
        ranker.add_gradient(ranker_gradient, board, moves, ranks, values)
        remember(memory, board, preview, True, float(values[best]))
        if first:
            first_value, first = values[best], False
        if not play(board, moves[-1 if np.random.random() < RANDOM_MOVE_CHANCE else best]):
            break
    return first_value


@compiled
def _landed_value(weights: Floats, board: Ints, preview: Ints) -> float:
    """What a drop that left this board was worth, by the network alone."""
    if not room(board):
        return GAME_OVER
    return (1 - DISCOUNT) * room(board) + DISCOUNT * network.value(weights, board, preview, True)


@compiled
def _play_drop(
    model: Model, memory: Memory, ranker_gradient: Floats, board: Ints, preview: Ints
) -> bool:
    """Take a game from one drop to the next, in place. If it is lost, say so and deal again."""
    if room(board) >= COMFORTABLE_ROOM and np.random.random() < EXTRA_BALL_CHANCE:
        drop(board, new_preview()[:1])
    before, next_preview = board.copy(), new_preview()
    worth = np.empty(EXTRA_DROPS + 1)
    for sample in range(len(worth)):
        board[:] = before
        drop(board, preview)
        worth[sample] = _landed_value(model.network, board, preview)
    target = worth.mean()
    lost = not room(board)
    if lost:
        board[:] = new_board()
    else:
        # The last drop is played out, and the network's error on it is taken off the average.
        target += (1 - DISCOUNT) * room(board) - worth[-1]
        target += DISCOUNT * _move_until_drop(model, memory, ranker_gradient, board, next_preview)
    remember(memory, before, preview, False, target)
    preview[:] = next_preview
    return lost


@compiled
def play_round(
    model: Model, memory: Memory, ranker_gradient: Floats, boards: Ints, previews: Ints
) -> int:
    """Play one drop in every game, and count the games lost."""
    lost = 0
    for game in range(len(boards)):
        lost += _play_drop(model, memory, ranker_gradient, boards[game], previews[game])
    return lost
