import pytest

from colorlines import Move
from colorlines.engine.errors import IllegalMoveError, UnreadableError
from colorlines.engine.events import Cleared, Moved
from colorlines.engine.grid import NAMES, SIZE, cells_of
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.puzzle import Puzzle
from tests.positions import board_with

FOUR = "a1 b1 c1 d1"
ROWS = "........./" * 7 + "R......../RRRR....."


def attempt_at(moves, goal="line", most=None, at_once=5, **balls):
    played = [Move.parse(move) for move in moves.split()]
    return Attempt.of(Puzzle(board_with(**balls), goal, most or len(played), at_once), *played)


def test_no_ball_lands_and_the_events_are_the_engines():
    attempt = attempt_at("i9-h9", most=2, R=f"{FOUR} i9")
    assert attempt.board == board_with(R=f"{FOUR} h9")
    assert (attempt.events, attempt.moves_left, attempt.over) == ((Moved("R", (8, 7)),), 1, False)
    solved = attempt.play(Move.parse("h9-e1"))
    assert solved.events[1] == Cleared(tuple((cell, "R") for cell in range(72, 77)), 5)
    assert (solved.solved, solved.failure, solved.board.free) == (True, None, 81)
    assert solved.undo() == attempt
    assert attempt.undo().undo() == Attempt.of(attempt.puzzle)


def test_any_line_solves_even_with_moves_to_spare():
    assert attempt_at("i9-e1", most=3, R=f"{FOUR} i9", G="a9").solved


def test_an_illegal_move_or_one_after_the_end_is_refused():
    with pytest.raises(IllegalMoveError, match="No path"):
        attempt_at("a1-i9", R="a1", G="a2 b1")
    with pytest.raises(IllegalMoveError, match="over"):
        attempt_at("a1-a2 a2-a3", most=1, R="a1")


@pytest.mark.parametrize(
    ("attempt", "kind", "cells", "colour"),
    [
        (attempt_at("i9-d1", R="a1 b1 c1 i9 i8", G="e1"), "blocked", "e1", "R"),
        (attempt_at("i9-b1", R="c1 d1 e1 i9 i8", G="a2 f1"), "cut_off", "a1", "R"),
        (attempt_at("i9-d1", R="a1 b1 c1 i9 i8", G="a9 b9 c9 d9 a5"), "unfinished", "e1", "R"),
        (attempt_at("i9-b1 i8-b2", R="c1 d1 e1 i9 i8", G="a2 f1"), "cut_off", "a1", "R"),
        (attempt_at("i9-i8", R="a1 i9"), "out_of_moves", "", ""),
        (attempt_at("i9-e1", most=2, at_once=6, R=f"{FOUR} i9"), "too_small", f"{FOUR} e1", "R"),
        (attempt_at("i9-i8", "sweep", 3, R=f"{FOUR} i9"), "no_clear", "i8", "R"),
        (attempt_at("i9-e1", "sweep", 3, R=f"{FOUR} i9 i8"), "stranded", "i8", "R"),
        (
            attempt_at("i9-e1", "sweep", 3, R=f"{FOUR} i9", G="a9 c9 e9 g9 a7"),
            "stuck",
            "a9 c9 e9 g9 a7",
            "",
        ),
        (
            attempt_at("i9-e1", "sweep", R=f"{FOUR} i9", G="a9 b9 c9 d9 a7"),
            "out_of_moves",
            "a9 b9 c9 d9 a7",
            "",
        ),
    ],
)
def test_a_failure_says_why_and_where(attempt, kind, cells, colour):
    failure = attempt.failure
    assert (failure.kind, failure.colour) == (kind, colour)
    assert [NAMES[cell] for cell in failure.cells] == cells.split()
    assert (attempt.over, attempt.solved) == (True, False)


def test_a_last_ball_one_cell_off_marks_the_cell_that_it_missed(pack):
    blames_another = []
    for entry in (entry for entry in pack[::3] if entry.goal == "line"):
        *first, (source, missed) = map(Move.parse, entry.solution.split())
        attempt = Attempt.of(entry.puzzle, *first)
        for cell in cells_of(attempt.board.reach(source)):
            beside = max(abs(cell % SIZE - missed % SIZE), abs(cell // SIZE - missed // SIZE)) == 1
            if beside and (failure := attempt.play(Move(source, cell)).failure):
                blames_another.append(missed not in failure.cells)
    assert len(blames_another) > 500
    assert sum(blames_another) <= len(blames_another) / 50


def test_a_line_one_move_away_is_marked_before_one_that_a_move_happened_to_join():
    rows = (
        ".G..PPPP./.YOO...../....YC.../.Y....C../R.BBBBPC./.R......C/..R....../...RY..../...YPR..."
    )
    attempt = Attempt.of(Puzzle.parse(rows, "line", "2"), Move.parse("h5-e8"), Move.parse("g5-i8"))
    assert attempt.failure == ("unfinished", (NAMES.index("i9"),), "P")


def test_a_puzzle_reads_the_same_however_it_is_typed_and_its_id_never_changes():
    puzzle = Puzzle.parse(ROWS, "line", "2")
    assert Puzzle.parse(ROWS.lower().replace("/", "\r\n"), " Line ", " 2 ") == puzzle
    assert (puzzle.rows, puzzle.id) == (ROWS, "53284762")
    assert len({puzzle.id, puzzle._replace(moves=3).id, puzzle._replace(goal="sweep").id}) == 3


@pytest.mark.parametrize(
    ("rows", "goal", "moves", "cause"),
    [
        (ROWS[10:], "line", "2", "9 rows, not 8"),
        (ROWS.replace("R", "."), "line", "2", "no balls"),
        (ROWS.replace("RRRR.", "RRRRR"), "line", "2", "already has a line, at a1"),
        (ROWS, "mate", "2", "line, sweep, not “mate”"),
        (ROWS, "line", "5", "1 to 4 moves, not “5”"),
        (ROWS, "sweep", "7", "1 to 6 moves"),
        *(
            (ROWS, "line", moves, "1 to 4 moves")
            for moves in ("", "0", "-1", "2.5", "²", "9" * 5000)
        ),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_puzzle_is_refused_with_the_cause(rows, goal, moves, cause):
    with pytest.raises(UnreadableError, match=cause):
        Puzzle.parse(rows, goal, moves)
