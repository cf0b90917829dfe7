"""Checks the review's verdicts by rollouts, on games of weak players. Needs NumPy and Numba."""

import argparse
import itertools
import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from colorlines import Game, Move, smart_move
from colorlines.coach.geometry import CELLS
from colorlines.coach.review import Verdict, judge
from colorlines.coach.search import best_moves
from colorlines.coach.steps import finished
from tools.bench import report
from tools.bench.mixed_players import Mix, mixed_game, seen
from tools.training import storage
from tools.training.player import Model
from tools.training.rollouts import as_array, as_digits, room_after

PLAYERS = (Mix(), Mix(coach=0.5), Mix(coach=0.4, random=0.2))
MOST_MOVES = 400
SHARE_OF_MOVES_CHECKED = 0.2
RIVALS = 3
REAL_BLUNDER = 2  # empty cells, as the rollouts count them
LOSSES = (0.01, 0.4, 0.8, 1.2, 1.6, 2.4, 81)


class Case(NamedTuple):
    """One checked move: its verdict, and how many empty cells it cost in the rollouts."""

    verdict: Verdict
    against_better: float
    against_best_rival: float


def weak_moves(chance: random.Random) -> Iterator[tuple[Game, Move]]:
    """A sample of the moves of game after game, the players taking turns to have one."""
    for seed, mix in enumerate(itertools.cycle(PLAYERS), start=1):
        for game, move in mixed_game(mix, seed, MOST_MOVES):
            if chance.random() < SHARE_OF_MOVES_CHECKED:
                yield game, move


def check(model: Model, game: Game, move: Move, seeds: range) -> Case:
    """Roll out the move, the review's better one, Smart Move's and the coach's leading ones."""
    position = seen(game)
    verdict = finished(judge(position, move))
    values = finished(best_moves(position))
    leading = sorted(values, key=values.__getitem__)[-RIVALS:]
    board, preview = as_array(game.board), as_digits(position.preview)
    room = {
        each: room_after(model, board, preview, each.source * CELLS + each.target, np.array(seeds))
        for each in {move, verdict.better, smart_move(game.board) or move, *leading}
    }
    return Case(verdict, room[verdict.better] - room[move], max(room.values()) - room[move])


def _share(hits: list[bool]) -> tuple[str, float]:
    share = sum(hits) / max(len(hits), 1)
    return f"{sum(hits)}/{len(hits)} {share:.0%}", share


def show_by_loss(cases: list[Case]) -> None:
    """What a loss of each size really costs. The thresholds are read from this."""
    for low, high in itertools.pairwise(LOSSES):
        if costs := [case.against_better for case in cases if low <= case.verdict.loss < high]:
            worse = _share([cost > 0 for cost in costs])[0]
            report.show(f"Loss {low} to {high}: really worse, by", f"{worse} {np.mean(costs):.1f}")


def summarise(cases: list[Case]) -> bool:
    """Print the figures, and say whether they meet their targets."""
    lost = [case.verdict.band == "lost" for case in cases]
    report.show("Not judged, in a lost game", _share(lost)[0])
    cases = [case for case in cases if case.verdict.band != "lost"]
    show_by_loss(cases)
    flagged = [case for case in cases if case.verdict.flagged]
    report.show("Moves flagged", _share([case in flagged for case in cases])[0])
    for band in ("mistake", "blunder"):
        hits = [case.against_better > 0 for case in cases if case.verdict.band == band]
        report.show(f"Called a {band}, and really worse", _share(hits)[0])
    text, worse = _share([case.against_better > 0 for case in flagged])
    sound = report.judge("Flagged, and really worse", text, "≥ 90%", met=worse >= 0.9)
    blunders = [case for case in cases if case.against_best_rival >= REAL_BLUNDER]
    named = [case.verdict.band == "blunder" for case in blunders]
    report.show("Real blunders called a blunder", _share(named)[0])
    text, caught = _share([case.verdict.flagged for case in blunders])
    return report.judge("Real blunders flagged", text, "≥ 50%", met=caught >= 0.5) and sound


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=500, help="how many moves to check")
    parser.add_argument("--rollouts", type=int, default=64, help="for each move and each rival")
    args = parser.parse_args()
    model = storage.decode(storage.SHIPPED.read_bytes())
    sample = itertools.islice(weak_moves(random.Random(0)), args.moves)
    return summarise(
        [
            check(model, game, move, range(number * args.rollouts, (number + 1) * args.rollouts))
            for number, (game, move) in enumerate(sample, start=1)
        ]
    )


if __name__ == "__main__":
    raise SystemExit(not main())
