"""The player's rating. It is computed from the stored outcomes, so two devices can merge."""

from collections.abc import Iterable
from math import log, pi
from typing import NamedTuple

from colorlines.puzzles.themes import as_bits

FIRST_RATING = 800
# Glicko's deviations: a newcomer's, the least that a player's falls to, and every puzzle's.
_FIRST_DEVIATION, _LEAST_DEVIATION, _PUZZLE_DEVIATION = 250, 75, 150
_Q = log(10) / 400
# Glicko's g, which discounts a result for the doubt about the puzzle's rating.
_TRUST: float = (1 + 3 * (_Q * _PUZZLE_DEVIATION / pi) ** 2) ** -0.5


class Outcome(NamedTuple):
    """The result of the first attempt at a puzzle. Of two for one puzzle, the earlier counts.

    It holds the puzzle's rating and themes, so it stays valid when the pack changes.
    """

    stamp: int  # later outcomes have higher stamps
    clean: bool  # solved with no hint and no failure
    rating: int  # the puzzle's
    themes: int  # as bits, to keep a lifetime's outcomes small


class Tally(NamedTuple):
    """A count of the puzzles that were tried, and of those solved with no hint or failure."""

    clean: int
    tried: int


def rating_curve(outcomes: Iterable[Outcome]) -> list[int]:
    """A newcomer's rating, then the rating after each outcome in order of time, by Glicko."""
    rating, variance = float(FIRST_RATING), float(_FIRST_DEVIATION**2)
    curve = [FIRST_RATING]
    for outcome in sorted(outcomes):
        expected = 1 / (1 + 10 ** (_TRUST * (outcome.rating - rating) / 400))
        information = (_Q * _TRUST) ** 2 * expected * (1 - expected)
        variance = max(1 / (1 / variance + information), _LEAST_DEVIATION**2)
        rating += _Q * _TRUST * variance * (outcome.clean - expected)
        curve.append(round(rating))
    return curve


def rating_of(outcomes: Iterable[Outcome]) -> int:
    """The rating after all these outcomes."""
    return rating_curve(outcomes)[-1]


def success_at(theme: str, outcomes: Iterable[Outcome]) -> Tally:
    """The player's tally for the puzzles that have this theme."""
    bit = as_bits({theme})
    results = [outcome.clean for outcome in outcomes if outcome.themes & bit]
    return Tally(sum(results), len(results))
