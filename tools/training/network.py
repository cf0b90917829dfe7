"""The value network in floating point, with its gradient. All its weights are rows of one array.

The inputs of each group are summed and rectified. The colours' results are added together, and
with the whole board's they feed one hidden layer, whose output is added to the empty cells.
"""

import numpy as np

from colorlines.coach.features import WIDTH
from tools.training.inputs import GROUPS, WHOLE_BOARD, find_inputs
from tools.training.jit import Floats, Ints, compiled
from tools.training.rules import room
from tools.training.tables import FEATURE_ROWS, ROW_OF_FEATURE

# The rows of the weights, after those of the features.
HIDDEN_WEIGHTS = FEATURE_ROWS
HIDDEN_BIAS = HIDDEN_WEIGHTS + 2 * WIDTH
OUTPUT_WEIGHTS = HIDDEN_BIAS + 1

# The rows of the activations, after those of the groups.
POOLED = GROUPS
HIDDEN = POOLED + 2

ZERO = np.float32(0)


def new_network(seed: int) -> Floats:
    dice = np.random.default_rng(seed)
    weights = dice.normal(0, 0.01, (OUTPUT_WEIGHTS + 1, WIDTH))
    weights[HIDDEN_WEIGHTS:] *= 9
    return weights.astype(np.float32)


@compiled
def _activations(weights: Floats, inputs: Ints) -> Floats:
    # Loops over the constant WIDTH would be unrolled instead of vectorised.
    width = weights.shape[1]
    layers = np.zeros((HIDDEN + 1, width), np.float32)
    for index in range(len(inputs)):
        feature, group = divmod(np.uint64(inputs[index]), np.uint64(GROUPS))
        row = np.uint64(ROW_OF_FEATURE[feature])
        for lane in range(width):
            layers[group, lane] += weights[row, lane]
    for source in range(GROUPS):
        pool = POOLED + (source != WHOLE_BOARD)
        for lane in range(width):
            layers[pool, lane] += max(layers[source, lane], ZERO)
    for unit in range(2 * WIDTH):
        signal = layers[POOLED + unit // WIDTH, unit % WIDTH]
        if signal:
            for lane in range(width):
                layers[HIDDEN, lane] += signal * weights[HIDDEN_WEIGHTS + unit, lane]
    for lane in range(width):
        layers[HIDDEN, lane] = max(layers[HIDDEN, lane] + weights[HIDDEN_BIAS, lane], ZERO)
    return layers


@compiled
def _output(weights: Floats, layers: Floats) -> float:
    total = 0.0
    for lane in range(WIDTH):
        total += layers[HIDDEN, lane] * weights[OUTPUT_WEIGHTS, lane]
    return total


@compiled
def value(weights: Floats, board: Ints, preview: Ints, to_move: bool) -> float:
    """How many cells are expected to be empty over the drops to come."""
    layers = _activations(weights, find_inputs(board, preview, to_move))
    return room(board) + _output(weights, layers)


@compiled
def add_gradient(weights: Floats, gradient: Floats, inputs: Ints, wanted: float) -> None:
    """Add the gradient of half the squared difference between the output and the one wanted."""
    width = weights.shape[1]
    layers = _activations(weights, inputs)
    error = _output(weights, layers) - wanted
    slopes = np.zeros_like(layers)
    for lane in range(width):
        gradient[OUTPUT_WEIGHTS, lane] += error * layers[HIDDEN, lane]
        slopes[HIDDEN, lane] = error * weights[OUTPUT_WEIGHTS, lane] * (layers[HIDDEN, lane] > 0)
        gradient[HIDDEN_BIAS, lane] += slopes[HIDDEN, lane]
    for unit in range(2 * WIDTH):
        signal = layers[POOLED + unit // WIDTH, unit % WIDTH]
        if signal:
            slope = ZERO
            for lane in range(width):
                gradient[HIDDEN_WEIGHTS + unit, lane] += signal * slopes[HIDDEN, lane]
                slope += weights[HIDDEN_WEIGHTS + unit, lane] * slopes[HIDDEN, lane]
            slopes[POOLED + unit // WIDTH, unit % WIDTH] = slope
    for source in range(GROUPS):
        pool = POOLED + (source != WHOLE_BOARD)
        for lane in range(width):
            slopes[source, lane] = slopes[pool, lane] * (layers[source, lane] > 0)
    for index in range(len(inputs)):
        feature, group = divmod(np.uint64(inputs[index]), np.uint64(GROUPS))
        row = np.uint64(ROW_OF_FEATURE[feature])
        for lane in range(width):
            gradient[row, lane] += slopes[group, lane]
