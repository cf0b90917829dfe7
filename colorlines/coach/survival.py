"""Turns the network's value of a move into a chance to survive, which the review shows.

It is the chance that a player who is half coach and half Smart Move lasts fifty more moves. The
network was trained on the classic rules, so the same value means more under kinder ones.
"""

from bisect import bisect

from colorlines.coach.position import Position
from colorlines.engine.rules import COLOURS

# The chance at each of these values, with straight lines between them.
# `python3 -m tools.bench.coach_survival` fits the three tables to the weights.
VALUES = (10, 15, 25, 35, 42, 50, 60)
_CLASSIC = (0, 0.008, 0.113, 0.338, 0.626, 0.968, 1)
_FEWER_COLOURS = (0, 0.274, 0.581, 0.802, 0.979, 0.999, 1)
_LANDING_SHOWN = (0, 0.13, 0.383, 0.625, 0.907, 0.996, 1)


def chance_to_survive(position: Position, value: float) -> float:
    """The chance, from 0 to 1, after a move of this value under the position's rules."""
    if len(position.colours) < len(COLOURS):
        chances = _FEWER_COLOURS
    else:
        chances = _LANDING_SHOWN if position.landing else _CLASSIC
    above = bisect(VALUES, value, 1, len(VALUES) - 1)
    share = (value - VALUES[above - 1]) / (VALUES[above] - VALUES[above - 1])
    chance = chances[above - 1] + share * (chances[above] - chances[above - 1])
    return min(max(chance, 0), 1)
