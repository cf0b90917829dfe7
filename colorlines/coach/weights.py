"""The coach's learned weights: read on first use, or handed over by the page.

The file, which `tools/training/storage.py` writes, is a zlib stream of 16-bit numbers: the low byte
of each, and then the high bytes. The numbers are the counts of patterns, of wide rows and of narrow
ones, the pattern of each window code, the row of each feature, the weights of the shortlist, and
the rows of the network.
"""

import zlib
from collections.abc import Callable, Iterator
from operator import itemgetter
from struct import unpack
from typing import NamedTuple

from colorlines.coach.features import FEATURES, WIDTH
from colorlines.coach.geometry import BLOCK_SHAPES, CODES, FAMILIES, WINDOWS
from colorlines.coach.lanes import NARROW, WIDE, Lanes
from colorlines.coach.steps import Steps
from colorlines.engine.errors import N_, UnreadableError

# Added to each number in the file. None is then negative, and nearly all have the same high byte.
OFFSET = 0x8080

_BYTES_A_STEP = 16_384
_NUMBERS_A_STEP = 4_096
_DAMAGED = N_("The coach's data is damaged")

# Gives the shortlist's score for a window's contents, from their code. It is a function and not a
# tuple because it is part of a cache key, and a function is quick to hash.
Worth = Callable[[int], int]


class Weights(NamedTuple):
    """The learned numbers of the shortlist and the network, laid out for quick look-up."""

    window_worth: list[Worth]  # by window
    leaving: dict[int, int]  # by the empty cells of the block round a move's source
    arriving: dict[int, int]  # the same for its target
    features: tuple[int, ...]  # packed vectors, as are the next two
    first: list[int]  # a hidden layer: a row for each signal, and then the bias
    second: list[int]
    output: list[int]


class _Current:
    """The holder of the weights in use, which are None until they have been loaded."""

    weights: Weights | None = None


def loaded() -> bool:
    """Whether the weights are ready."""
    return _Current.weights is not None


def load(data: bytes) -> Iterator[None]:
    """Make the contents of weights.bin ready for use, in short steps. Damage changes nothing."""
    try:
        _Current.weights = yield from _parsed(_Reader((yield from _inflated(data))))
    except (zlib.error, IndexError) as error:
        raise UnreadableError(_DAMAGED) from error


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


def _inflated(data: bytes) -> Steps[bytearray]:
    inflater, inflated = zlib.decompressobj(), bytearray()
    for start in range(0, len(data), _BYTES_A_STEP):
        inflated += inflater.decompress(data[start : start + _BYTES_A_STEP])
        yield
    if not inflater.eof:
        raise UnreadableError(_DAMAGED)
    return inflated


class _Reader:
    """A reader that returns the inflated file's numbers in order."""

    def __init__(self, inflated: bytearray) -> None:
        half = len(inflated) // 2
        self._low, self._high = memoryview(inflated)[:half], memoryview(inflated)[half : 2 * half]

    def numbers(self, count: int) -> Steps[list[int]]:
        found: list[int] = []
        while size := min(count - len(found), _NUMBERS_A_STEP):
            yield
            found += [number - OFFSET for number in unpack(f"<{size}I", self._lanes(size))]
        return found

    def vectors(self, count: int, lanes: Lanes) -> Steps[list[int]]:
        found, offsets = [], OFFSET * lanes.ones
        for row in range(count):
            if row * lanes.width % _NUMBERS_A_STEP == 0:
                yield
            found.append(int.from_bytes(self._lanes(lanes.width), "little") - offsets)
        return found

    def finish(self) -> None:
        if self._low:
            raise UnreadableError(_DAMAGED)

    def _lanes(self, count: int) -> bytearray:
        """The next numbers as they are stored, widened to 32 bits."""
        if not 0 < count <= len(self._low):
            raise UnreadableError(_DAMAGED)
        lanes = bytearray(4 * count)
        lanes[0::4], lanes[1::4] = self._low[:count], self._high[:count]
        self._low, self._high = self._low[count:], self._high[count:]
        return lanes


def _parsed(reader: _Reader) -> Steps[Weights]:
    patterns, wide_rows, narrow_rows = yield from reader.numbers(3)
    by_code = itemgetter(*(yield from reader.numbers(CODES)))
    by_feature = itemgetter(*(yield from reader.numbers(FEATURES)))
    worth = []
    for _ in range(FAMILIES):
        worth.append(by_code((yield from reader.numbers(patterns))))  # noqa: PERF401 (it yields)
    leaving = yield from reader.numbers(len(BLOCK_SHAPES))
    arriving = yield from reader.numbers(len(BLOCK_SHAPES))
    rows = yield from reader.vectors(wide_rows, WIDE)
    rows += yield from reader.vectors(narrow_rows, NARROW)
    first = yield from reader.vectors(2 * WIDE.width + 1, NARROW)
    second = yield from reader.vectors(WIDTH + 1, NARROW)
    output = yield from reader.numbers(WIDTH)
    reader.finish()
    return Weights(
        window_worth=[worth[window.family].__getitem__ for window in WINDOWS],
        leaving=dict(zip(BLOCK_SHAPES, leaving, strict=True)),
        arriving=dict(zip(BLOCK_SHAPES, arriving, strict=True)),
        features=by_feature(rows),
        first=first,
        second=second,
        output=output,
    )
