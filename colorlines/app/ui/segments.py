"""Numbers as a seven-segment display shows them, for the Desktop theme."""

from functools import lru_cache
from typing import NamedTuple

_PLACES, _WIDTH = 4, 12
_ACROSS, _DOWN = "l1.1-1.1h4.2l1.1 1.1-1.1 1.1h-4.2z", "l1.1 1.1v5.2l-1.1 1.1-1.1-1.1v-5.2z"
# Where each segment starts, and its outline. They have their usual letters, clockwise from the top.
_SEGMENTS = {
    "a": (2.8, 2, _ACROSS),
    "b": (9.5, 2.3, _DOWN),
    "c": (9.5, 10.3, _DOWN),
    "d": (2.8, 18, _ACROSS),
    "e": (2.5, 10.3, _DOWN),
    "f": (2.5, 2.3, _DOWN),
    "g": (2.8, 10, _ACROSS),
}
_LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")


class Display(NamedTuple):
    """A seven-segment number, as an SVG's viewBox and its two paths."""

    box: str
    unlit: str
    lit: str


def display(number: int) -> Display:
    """A number too long for the display widens it."""
    digits = str(number).rjust(_PLACES)
    return Display(f"0 0 {len(digits) * _WIDTH} 20", _path("8" * len(digits)), _path(digits))


@lru_cache(maxsize=4)  # The same few are asked for on every tap.
def _path(digits: str) -> str:
    return "".join(
        f"M{place * _WIDTH + x:g} {y:g}{outline}"
        for place, digit in enumerate(digits)
        if digit != " "
        for x, y, outline in (_SEGMENTS[letter] for letter in _LIT[int(digit)])
    )
