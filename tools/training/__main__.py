"""Train the coach by self-play, and write its weights."""

import argparse
import time
from pathlib import Path

from tools.training import storage
from tools.training.player import games_lost
from tools.training.run import GAMES, Run

ROUNDS = 87_500
CHECKPOINT = Path(__file__).parents[2] / ".cache" / "training.npz"
# Not the shipped file, which was trained for far longer than a default run.
OUTPUT = CHECKPOINT.with_name("weights.bin")

# After every million drops, the run is saved and the network is tried under the true rules.
ROUNDS_A_REPORT = 1_000_000 // GAMES
TRIAL_MOVES_A_ROUND = 16
TRIAL_BREADTH = 16


def train(run: Run, rounds: int, checkpoint: Path, output: Path) -> None:
    """Train up to so many rounds, reporting progress and saving along the way."""
    while run.done < rounds:
        stretch = min(ROUNDS_A_REPORT, rounds - run.done)
        for _ in range(stretch):
            run.advance(rounds)
        run.save(checkpoint)
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(storage.encode(run.model))
        moves = stretch * TRIAL_MOVES_A_ROUND
        print(
            f"{run.done * GAMES:>10,} of {rounds * GAMES:,} drops, {time.process_time():5.0f} s: "
            f"{games_lost(run.model, moves, TRIAL_BREADTH):,} games lost in {moves:,} moves",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 build.py train", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {GAMES} drops each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=OUTPUT)
    parser.add_argument("--checkpoint", type=Path, default=CHECKPOINT, help="where to save the run")
    parser.add_argument("--resume", action="store_true", help="carry on from the checkpoint")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if args.resume and not args.checkpoint.is_file():
        parser.error(f"there is no checkpoint at {args.checkpoint}")
    run = Run(args.seed)
    if args.resume:
        run.restore(args.checkpoint)
    train(run, args.rounds, args.checkpoint, args.output)


if __name__ == "__main__":
    main()
