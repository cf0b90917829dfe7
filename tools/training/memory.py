"""Recent lessons, kept so that each is studied several times: that costs far less than play."""

from typing import NamedTuple

import numpy as np

from tools.training import network
from tools.training.inputs import MAX_INPUTS, find_inputs
from tools.training.jit import Floats, Ints, compiled
from tools.training.rules import room

LESSONS = 50_000


class Memory(NamedTuple):
    """A ring of positions, as inputs, each with the output that the network should give."""

    inputs: Ints
    lengths: Ints
    outputs: Floats
    written: Ints


def new_memory() -> Memory:
    return Memory(
        np.zeros((LESSONS, MAX_INPUTS), np.int64),
        np.zeros(LESSONS, np.int64),
        np.zeros(LESSONS, np.float32),
        np.zeros(1, np.int64),
    )


@compiled
def remember(memory: Memory, board: Ints, preview: Ints, to_move: bool, value: float) -> None:
    slot = memory.written[0] % LESSONS
    inputs = find_inputs(board, preview, to_move)
    for index in range(len(inputs)):
        memory.inputs[slot, index] = inputs[index]
    memory.lengths[slot] = len(inputs)
    memory.outputs[slot] = value - room(board)
    memory.written[0] += 1


@compiled
def study(memory: Memory, weights: Floats, gradient: Floats, lessons: int) -> None:
    """Add up the gradients of so many lessons, picked at random."""
    for _ in range(lessons):
        slot = np.random.randint(min(memory.written[0], LESSONS))
        inputs = memory.inputs[slot, : memory.lengths[slot]]
        network.add_gradient(weights, gradient, inputs, memory.outputs[slot])
