import csv
import gzip
from collections import Counter

import pytest

from colorlines import Move
from colorlines.coach.steps import finished
from colorlines.engine.errors import UnreadableError
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.pack import read_pack
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.solver import solve
from colorlines.puzzles.themes import THEMES, band_of
from tools.puzzles.__main__ import SIZES, collect
from tools.puzzles.composing import easy_sweeps, sweep_puzzles
from tools.puzzles.graded import canonical_form
from tools.puzzles.mining import line_puzzles


def test_every_solution_replays_through_the_engine(pack):
    for entry in pack:
        puzzle, moves = entry.puzzle, [Move.parse(move) for move in entry.solution.split()]
        board, clears = puzzle.board, []
        for move in moves:
            board.route(move)
            board = board.moved(move)
            clears.append(bool(board.lines()))
            board = board.without(board.lines())
        if puzzle.goal == "line":
            assert 2 <= puzzle.moves <= 4
            assert clears == [False] * (puzzle.moves - 1) + [True]
        else:
            assert 3 <= puzzle.moves <= 6
            assert (clears, board.free) == ([True] * puzzle.moves, 81)
        assert Attempt.of(puzzle, *moves).solved


def test_no_line_can_be_made_sooner(pack):
    for entry in pack:
        if entry.goal == "line":
            sooner = entry.puzzle._replace(moves=entry.moves - 1)
            assert finished(solve(Attempt.of(sooner))).verdict == "unsolvable"


def test_the_solver_finds_its_own_way_through_a_sample(pack):
    for entry in pack[::-16]:
        start = Attempt.of(entry.puzzle)
        assert Attempt.of(entry.puzzle, *finished(solve(start)).moves).solved


def test_size_bands_and_themes(pack, pack_file):
    assert len(pack) >= 1500
    assert len(gzip.compress(pack_file)) <= 150_000
    rows = list(csv.DictReader(pack_file.decode().splitlines(), delimiter="\t"))
    assert all(int(row["band"]) == band_of(int(row["rating"])) + 1 for row in rows)
    bands = Counter(row["band"] for row in rows)
    assert all(bands[band] >= 150 for band in "12345")
    assert len({(row["goal"], row["band"]) for row in rows}) == 10
    themes = Counter(theme for entry in pack for theme in entry.themes)
    assert themes.keys() == THEMES.keys()
    assert min(themes.values()) >= 40


def test_no_puzzle_is_a_mirror_or_a_recolouring_of_another(pack):
    assert len({canonical_form(entry.puzzle) for entry in pack}) == len(pack)
    assert len({entry.id for entry in pack}) == len(pack)
    assert all(entry.id == entry.puzzle.id for entry in pack[::50])


def test_likeness_sees_through_every_mirror_and_recolouring(pack):
    puzzle = pack[0].puzzle
    rows = puzzle.rows.translate(str.maketrans("ROYGCBP", "OYGCBPR")).split("/")
    for image in (rows, ["".join(column) for column in zip(*rows, strict=True)]):
        for down in (1, -1):
            for across in (1, -1):
                text = "/".join(row[::across] for row in image[::down])
                assert canonical_form(Puzzle.parse(text, "line", "2")) == canonical_form(puzzle)


@pytest.mark.parametrize("source", [line_puzzles, sweep_puzzles, easy_sweeps])
def test_the_generator_still_begins_with_puzzles_of_the_pack(source, pack_file):
    made = collect(source, seed=1, sizes=SIZES)
    for graded in (next(made), next(made)):
        assert "\t".join(map(str, graded.row())) in pack_file.decode().splitlines()


def test_a_pack_with_other_line_ends_reads_the_same(pack, pack_file):
    assert read_pack(pack_file.replace(b"\n", b"\r\n")) == pack


def test_a_damaged_pack_is_refused(pack_file):
    header = pack_file.splitlines(keepends=True)[0]
    for data in (b"", header, pack_file[:-4], b"<html>\n<p>Sign in\n", b"\xff" + pack_file):
        with pytest.raises(UnreadableError, match="damaged"):
            read_pack(data)
