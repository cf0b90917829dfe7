"""Fits the review's chance to survive to the shipped weights, and checks it. Needs NumPy."""

import argparse
import random
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from colorlines import Game
from colorlines.coach.network import UNIT
from colorlines.coach.search import move_values
from colorlines.coach.steps import finished
from colorlines.coach.survival import VALUES, chance_to_survive
from tools.bench import report
from tools.bench.mixed_players import Mix, played_on, seen

FAIR_PLAYER = Mix(coach=0.5)
HORIZON = 50  # moves
LONGEST_LEAD_IN = 400  # moves
TAKEOVERS_A_GAME = 4
MOVES_A_TAKEOVER = 3
BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.01)


class Sample(NamedTuple):
    """One of the fair player's moves, and what came of it."""

    value: float
    shown: float  # the review's chance to survive
    survived: bool


def samples(rules: str, seed: int) -> Iterator[Sample]:
    """The fair player's first moves after it takes over one of Smart Move's games, with new dice.

    On its own it would seldom see a crowded board, least of all in Easy.
    """
    chance = random.Random(seed)
    lead_in = [game for game, _ in played_on(Mix(), Game.new(seed, rules), chance, LONGEST_LEAD_IN)]
    balls = [len(game.board.cells) - game.board.free for game in lead_in]
    for at in chance.choices(lead_in, balls, k=TAKEOVERS_A_GAME):
        start = Game.from_position(at.board, at.preview, chance.getrandbits(32), rules, at.landing)
        turns = list(played_on(FAIR_PLAYER, start, chance, MOVES_A_TAKEOVER + HORIZON))
        for game, move in turns[:MOVES_A_TAKEOVER]:
            position = seen(game)
            value = finished(move_values(position, [move], {}))[move] / UNIT
            survived = len(turns) - game.move_count > HORIZON
            yield Sample(value, chance_to_survive(position, value), survived)


def fit(values: np.ndarray, survived: np.ndarray) -> list[float]:
    """The chance at each of VALUES, by least squares. The first is 0 and the last is 1."""
    shares = np.array([np.interp(values, VALUES, unit) for unit in np.eye(len(VALUES))]).T
    inner = np.linalg.lstsq(shares[:, 1:-1], survived - shares[:, -1], rcond=None)[0]
    return [0, *inner.clip(0.001, 0.999).round(3).tolist(), 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    found = [sample for seed in seeds for sample in samples(args.rules, seed)]
    values, shown, survived = np.array(found).T
    report.show("Moves", str(len(values)))
    report.show("The table for coach/survival.py", str(fit(values, survived)))
    for low, high in pairwise(BANDS):
        if (inside := (low <= shown) & (shown < high)).any():
            label = f"{inside.sum()} moves shown as {shown[inside].mean():.0%} on average survived"
            report.show(label, f"{survived[inside].mean():.0%}")


if __name__ == "__main__":
    main()
