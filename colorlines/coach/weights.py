"""The coach's learned weights: read on first use, or handed over by the page.

The file is a zlib stream of little-endian 16-bit numbers, written by `tools/training/storage.py`:
the counts of patterns and of rows, the pattern of each window code, the row of each feature, the
weights of the shortlist, and the rows of the network.
"""

import zlib
from collections.abc import Iterator
from operator import itemgetter
from struct import unpack_from
from typing import NamedTuple

from colorlines.coach.features import FEATURES, SCALE, WIDTH
from colorlines.coach.geometry import BLOCK_SHAPES, CODES, FAMILIES, WINDOWS
from colorlines.coach.lanes import packed
from colorlines.coach.steps import Steps
from colorlines.engine.errors import N_, UnreadableError

_BYTES_A_STEP = 32_768
_ROWS_A_STEP = 64
_DAMAGED = N_("The coach's data is damaged")


class Weights(NamedTuple):
    """All that training produces, laid out for quick look-up."""

    window_worth: list[tuple[int, ...]]  # by window, then by code
    leaving: dict[int, int]  # by the empty cells of the block round a move's source
    arriving: dict[int, int]  # the same for its target
    features: tuple[int, ...]  # packed vectors, as are the next two
    hidden: list[int]
    hidden_bias: int
    output: tuple[int, ...]


class _Current:
    weights: Weights | None = None


def loaded() -> bool:
    """Whether the weights are ready."""
    return _Current.weights is not None


def load(data: bytes) -> Iterator[None]:
    """Make the contents of weights.bin ready for use, in short steps."""
    _Current.weights = yield from _parsed(data)


def load_file() -> Iterator[None]:
    """Load the file beside this module, unless the weights are ready."""
    if not loaded():
        with open(__file__.rpartition(".")[0] + ".bin", "rb") as file:  # noqa: PTH123 (no pathlib)
            data = file.read()
        yield from load(data)


def current() -> Weights:
    """The weights, loaded now if need be."""
    while _Current.weights is None:
        list(load_file())
    return _Current.weights


def _inflated(data: bytes) -> Steps[bytes]:
    inflater = zlib.decompressobj()
    parts = []
    try:
        for start in range(0, len(data), _BYTES_A_STEP):
            parts.append(inflater.decompress(data[start : start + _BYTES_A_STEP]))
            yield
    except zlib.error as error:
        raise UnreadableError(_DAMAGED) from error
    if not inflater.eof:
        raise UnreadableError(_DAMAGED)
    return b"".join(parts)


def _parsed(data: bytes) -> Steps[Weights]:
    inflated = yield from _inflated(data)
    position = 0

    def take(count: int) -> tuple[int, ...]:
        nonlocal position
        start, position = position, position + 2 * count
        if position > len(inflated):
            raise UnreadableError(_DAMAGED)
        return unpack_from(f"<{count}h", inflated, start)

    patterns, row_count = take(2)
    by_code, by_feature = itemgetter(*take(CODES)), itemgetter(*take(FEATURES))
    worth = []
    for _ in range(FAMILIES):
        yield
        worth.append(by_code(take(patterns)))
    leaving = dict(zip(BLOCK_SHAPES, take(len(BLOCK_SHAPES)), strict=True))
    arriving = dict(zip(BLOCK_SHAPES, take(len(BLOCK_SHAPES)), strict=True))
    rows = []
    for row in range(row_count + 2 * WIDTH + 1):
        if row % _ROWS_A_STEP == 0:
            yield
        rows.append(packed(take(WIDTH)))
    return Weights(
        window_worth=[worth[window.family] for window in WINDOWS],
        leaving=leaving,
        arriving=arriving,
        features=by_feature(rows),
        hidden=rows[row_count:-1],
        hidden_bias=rows[-1] * SCALE,
        output=take(WIDTH),
    )
