"""Vectors packed into Python's big integers, so that one addition adds a whole vector.

A vector is the sum of its numbers, each shifted into a 32-bit lane of its own. A negative number
borrows from the lane above, which is harmless: `rectified` pays it back before it reads a lane.
"""

from struct import Struct

from colorlines.coach.features import WIDTH

_LANES = Struct(f"<{WIDTH}I")
_SIGNED_LANES = Struct(f"<{WIDTH}i")
_TOP_BITS = sum(1 << 32 * lane + 31 for lane in range(WIDTH))


def packed(numbers: tuple[int, ...]) -> int:
    """The vector of these numbers."""
    wrapped = int.from_bytes(_SIGNED_LANES.pack(*numbers), "little")
    return (wrapped ^ _TOP_BITS) - _TOP_BITS


def rectified(vector: int) -> int:
    """The vector with its negative numbers set to zero."""
    raised = vector + _TOP_BITS
    not_negative = raised & _TOP_BITS
    return raised & not_negative - (not_negative >> 31)


def unpacked(vector: int) -> tuple[int, ...]:
    """The numbers of a vector that has no negative ones."""
    return _LANES.unpack(vector.to_bytes(_LANES.size, "little"))
