"""Train the coach from nothing, and write its weights."""

import argparse
import time
from pathlib import Path

import numpy as np

from tools.training import storage
from tools.training.adam import Adam
from tools.training.memory import new_memory, study
from tools.training.network import new_network
from tools.training.ranker import new_ranker
from tools.training.rules import new_board, new_preview, seed_dice
from tools.training.selfplay import Model, play_round

# A round plays one drop in each game, and then takes some steps of learning.
GAMES = 128
ROUNDS = 36_000
STEPS = 6
LESSONS_A_STEP = 192
NETWORK_RATE = 0.001
RANKER_RATE = 0.004
WARM_UP_ROUNDS = 100
REPORTS = 20


def train(rounds: int, seed: int, output: Path) -> None:
    """Train for so many rounds, reporting progress and saving the weights along the way."""
    seed_dice(seed)
    model, memory = Model(new_network(seed), new_ranker()), new_memory()
    network, ranker = Adam(model.network), Adam(model.ranker)
    boards = np.array([new_board() for _ in range(GAMES)])
    previews = np.array([new_preview() for _ in range(GAMES)])
    for stretch in np.array_split(np.arange(1, rounds + 1), min(rounds, REPORTS)):
        lost = 0
        for done in stretch:
            lost += play_round(model, memory, ranker.gradient, boards, previews)
            pace = min(done / WARM_UP_ROUNDS, 1 - done / rounds)
            ranker.step(RANKER_RATE * pace)
            for _ in range(STEPS):
                study(memory, model.network, network.gradient, LESSONS_A_STEP)
                network.step(NETWORK_RATE * pace)
        output.write_bytes(storage.encode(model))
        print(
            f"round {stretch[-1]:>7,} of {rounds:,}: {time.process_time():5.0f} s, "
            f"{1000 * lost / (GAMES * len(stretch)):5.2f} games lost in 1,000 drops",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 build.py train", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {GAMES} drops each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=storage.SHIPPED)
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    train(args.rounds, args.seed, args.output)


if __name__ == "__main__":
    main()
