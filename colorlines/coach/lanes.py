"""Vectors packed into Python's big integers, so that one addition adds a whole vector.

A vector is the sum of its numbers, each shifted into a 32-bit lane of its own. A negative number
borrows from the lane above, which is harmless: `rectified` undoes that before it reads a lane.
A narrow vector can be added to a wide one, and goes into its first half.
"""

from collections.abc import Iterable
from operator import lshift
from struct import Struct

from colorlines.coach.features import WIDTH


class Lanes:
    """The packing and unpacking of vectors that have `width` numbers."""

    def __init__(self, width: int) -> None:
        self.width = width
        self._shifts = range(0, 32 * width, 32)
        self.ones = self.packed([1] * width)
        self._top_bits = self.ones << 31
        self._layout = Struct(f"<{width}I")

    def packed(self, numbers: Iterable[int]) -> int:
        """The vector of these numbers."""
        return sum(map(lshift, numbers, self._shifts))

    def rectified(self, vector: int) -> int:
        """The vector with its negative numbers set to zero."""
        raised = vector + self._top_bits
        not_negative = raised & self._top_bits
        return raised & not_negative - (not_negative >> 31)

    def unpacked(self, vector: int) -> tuple[int, ...]:
        """The numbers of a vector that has no negative ones."""
        return self._layout.unpack(vector.to_bytes(self._layout.size, "little"))


NARROW = Lanes(WIDTH)
WIDE = Lanes(2 * WIDTH)
