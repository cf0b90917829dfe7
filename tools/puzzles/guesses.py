"""Makes colorlines/puzzles/guesses.tsv, the positions for Guess the move, from a seed."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from colorlines.app.coaching.habits import HABITS
from colorlines.coach.geometry import CELLS
from colorlines.engine.move import Move
from colorlines.puzzles.guesses import COLUMNS, Guess
from tools.project import ROOT
from tools.puzzles.guess_mining import Choice, choices
from tools.training import storage
from tools.training.player import Model
from tools.training.rollouts import as_array, as_digits, room_after

EACH_HABIT = 50
ROLLOUTS = 64
# In empty cells, as the rollouts count them against the coach's move: the least that the tempting
# move must lose, and the most that an accepted one may.
_TEMPTING_LOSES, _ACCEPTED_LOSES = 0.8, 0.8


def rolled_out(model: Model, choice: Choice, seeds: range) -> Callable[[Move], float]:
    """A function that says how many empty cells a move loses against the coach's, in rollouts."""
    board, preview = as_array(choice.position.board), as_digits(choice.position.preview)

    @cache
    def room(move: Move) -> float:
        return room_after(model, board, preview, move.source * CELLS + move.target, np.array(seeds))

    return lambda move: room(choice.best) - room(move)


def confirmed(model: Model, choice: Choice, seeds: range) -> bool:
    """Whether rollouts agree with the coach about the tempting move and the two closest calls."""
    loss = rolled_out(model, choice, seeds)
    return (
        loss(choice.tempting) >= _TEMPTING_LOSES
        and loss(choice.best_refused) > 0
        and loss(choice.worst_accepted) <= _ACCEPTED_LOSES
    )


def checked_choices(model: Model, seed: int, each_habit: int) -> Iterator[Choice]:
    """Positions that the rollouts confirm, until every habit has its number."""
    wanted, taken = set(HABITS), Counter[str]()
    for number, choice in enumerate(choices(model, Random(seed), wanted)):
        if confirmed(model, choice, range(number * ROLLOUTS, (number + 1) * ROLLOUTS)):
            yield choice
            taken[choice.habit] += 1
            if taken[choice.habit] == each_habit:
                wanted.remove(choice.habit)
            if not wanted:
                print(f"The rollouts confirmed {taken.total()} of {number + 1} positions.")
                return


def recheck(model: Model, kept: list[Choice]) -> None:
    """Print how the positions fare with dice that played no part in choosing them."""
    losses = []
    for number, choice in enumerate(kept):
        first = 1_000_000 + number * ROLLOUTS
        losses.append(rolled_out(model, choice, range(first, first + ROLLOUTS))(choice.tempting))
    worse = sum(loss > 0 for loss in losses)
    print(f"With new dice, the tempting move was worse in {worse}, by {np.mean(losses):.1f} cells.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py guesses", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=EACH_HABIT, help="positions for each habit")
    parser.add_argument("--output", type=Path, default=ROOT / "colorlines/puzzles/guesses.tsv")
    options = parser.parse_args()
    if options.each < 1:
        parser.error("--each must be at least 1")
    model = storage.decode(storage.SHIPPED.read_bytes())
    kept = list(checked_choices(model, options.seed, options.each))
    guesses: list[Guess] = sorted(choice.as_guess() for choice in kept)
    options.output.write_bytes(
        "".join("\t".join(row) + "\n" for row in [COLUMNS, *guesses]).encode()
    )
    recheck(model, kept)


if __name__ == "__main__":
    main()
