"""Reviews the games of a ladder of players: their accuracy, and the reasons that they are given."""

import argparse
from collections import Counter
from itertools import chain, pairwise, product
from statistics import mean, stdev

from colorlines.app.screens.review.analysis import Analysis
from tools.bench import report
from tools.bench.mixed_players import Mix, mixed_game

LADDER = {
    "Random": Mix(random=1),
    "Smart Move": Mix(),
    **{f"{share:.0%} coach": Mix(coach=share) for share in (0.25, 0.5, 0.75, 0.9, 1)},
}
MOST_MOVES = 100


def reviewed(mix: Mix, seed: int) -> Analysis:
    *_, (game, move) = mixed_game(mix, seed, MOST_MOVES)
    analysis = Analysis(game.play(move).encode())
    list(analysis.run())
    return analysis


def show_accuracy(reviews: dict[str, list[Analysis]]) -> bool:
    """Returns whether it rises with every rung."""
    rungs = [[analysis.accuracy or 0 for analysis in games] for games in reviews.values()]
    for name, rung in zip(reviews, rungs, strict=True):
        report.show(f"Accuracy of {name}", f"{mean(rung):.0f}, deviation {stdev(rung):.0f}")
    pairs = [pair for rung, above in pairwise(rungs) for pair in product(rung, above)]
    report.show("Single games in order", f"{mean(low < high for low, high in pairs):.0%}")
    rising = all(mean(rung) < mean(above) for rung, above in pairwise(rungs))
    return report.judge("Accuracy rises", "yes" if rising else "no", "yes", met=rising)


def show_faults(games: list[Analysis]) -> bool:
    """Returns whether the general reason is rare."""
    critiques = [finding.critique for game in games for finding in game.findings.values()]
    kinds = Counter(critique.fault.kind for critique in critiques if critique)
    report.show("Flagged moves", f"{kinds.total()} of {len(critiques)}")
    report.show("Distinct ideas", str(sum(len(game.ranked) for game in games)))
    for kind, count in kinds.most_common():
        report.show(kind, f"{count / kinds.total():.1%}")
    share = kinds["general"] / kinds.total()
    return report.judge("The general reason", f"{share:.1%}", "< 10%", met=share < 0.1)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=15, help="for each player")
    seeds = range(1001, 1001 + parser.parse_args().games)
    reviews = {name: [reviewed(mix, seed) for seed in seeds] for name, mix in LADDER.items()}
    return show_accuracy(reviews) & show_faults([*chain.from_iterable(reviews.values())])


if __name__ == "__main__":
    raise SystemExit(not main())
