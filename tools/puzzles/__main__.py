"""Makes colorlines/puzzles/pack.tsv. The same seed gives the same file."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from pathlib import Path
from random import Random

from colorlines.puzzles.pack import COLUMNS
from colorlines.puzzles.themes import band_of
from tools.project import ROOT
from tools.puzzles.composing import easy_sweeps, sweep_puzzles
from tools.puzzles.graded import GradedPuzzle, canonical_form
from tools.puzzles.mining import line_puzzles

# How many puzzles of each goal go in each band of difficulty. Most players need the easy ones.
SIZES = (200, 200, 180, 120, 90)
EASY_SWEEPS = (120,)  # more for the first band

Source = Callable[[Random, Set[int]], Iterator[GradedPuzzle]]


def collect(source: Source, seed: int, sizes: Sequence[int]) -> Iterator[GradedPuzzle]:
    """Take puzzles from a source until each band has its number, skipping any that repeat."""
    wanted = set(range(len(sizes)))
    taken: Counter[int] = Counter()
    found = set()
    candidates = source(Random(seed), wanted)
    while wanted:
        graded = next(candidates)
        band, key = band_of(graded.rating), canonical_form(graded.puzzle)
        if band in wanted and graded.themes and key not in found:
            found.add(key)
            taken[band] += 1
            if taken[band] == sizes[band]:
                wanted.remove(band)
            yield graded


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py puzzles", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=ROOT / "colorlines/puzzles/pack.tsv")
    options = parser.parse_args()
    parts = (line_puzzles, SIZES), (sweep_puzzles, SIZES), (easy_sweeps, EASY_SWEEPS)
    pack = [graded for source, sizes in parts for graded in collect(source, options.seed, sizes)]
    rows = [COLUMNS, *(graded.row() for graded in sorted(pack, key=lambda graded: graded.rating))]
    options.output.write_bytes("".join("\t".join(map(str, row)) + "\n" for row in rows).encode())
    print(f"{options.output.name}: {len(pack)} puzzles")


if __name__ == "__main__":
    main()
