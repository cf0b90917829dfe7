"""Writes a model as the file that `colorlines.coach.weights` reads, and reads it back."""

import zlib
from pathlib import Path

import numpy as np

from colorlines.coach.features import SCALE, WIDTH
from colorlines.coach.geometry import CODES
from tools.training.ranker import new_ranker
from tools.training.selfplay import Model
from tools.training.tables import FEATURE_ROWS, PATTERN_OF_CODE, PATTERNS, ROW_OF_FEATURE

SHIPPED = Path(__file__).parents[2] / "colorlines" / "coach" / "weights.bin"
WORD = np.dtype("<i2")


def encode(model: Model) -> bytes:
    """Round the weights and compress them, with the tables that say which weight is whose."""
    words = np.concatenate(
        [
            [PATTERNS, FEATURE_ROWS],
            PATTERN_OF_CODE,
            ROW_OF_FEATURE,
            np.round(model.ranker * SCALE),
            np.round(model.network * SCALE).reshape(-1),
        ]
    )
    if np.abs(words).max() > np.iinfo(WORD).max:
        raise OverflowError("a weight does not fit in 16 bits")
    return zlib.compress(words.astype(WORD).tobytes(), level=9)


def decode(data: bytes) -> Model:
    words = np.frombuffer(zlib.decompress(data), WORD)[2 + CODES + len(ROW_OF_FEATURE) :]
    ranker, network = np.split((words / SCALE).astype(np.float32), [len(new_ranker())])
    return Model(network.reshape(-1, WIDTH), ranker)
