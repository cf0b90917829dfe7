"""Every reason, for a move and against one, is checked against the board's text."""

import random
from itertools import pairwise
from typing import get_args

import pytest

from colorlines import Board, Game, IllegalMoveError, Move, best_move, smart_move
from colorlines.coach import faults, reasons
from colorlines.coach.critique import critique
from colorlines.coach.position import read_position
from colorlines.coach.reasons import FREEING, Reason, explain
from tests.coach.by_eye import (
    FIVES,
    Turn,
    balls_in,
    finishers,
    has_room,
    largest_area,
    marked,
    reach,
)
from tests.positions import board_with


def seen(board, preview="RGB", landing=None):
    return read_position(board, preview, "forecast" if landing else "classic", landing)


def builds(turn, line, size):
    """The ball joins a line that has this many balls, all of them on the board already."""
    balls = balls_in(turn.after, line)
    return line in FIVES and turn.target in balls and len(balls) == size and not balls & turn.coming


def reopens(turn, area, number, closed):
    joined = largest_area(turn.after) - largest_area(turn.before)
    empty = {cell for cell in joined if turn.before[cell] == "."}
    closed_now = empty - largest_area(turn.visible)
    return area == (closed_now if closed else not closed_now and empty) and number == len(area) > 0


def unblocks(turn, line, number):
    balls = balls_in(turn.after, line)
    was_blocked = turn.source in line and not has_room(turn.visible, balls)
    return was_blocked and len(balls) == number >= 3 and turn.after[min(balls)] != turn.colour


def opens(turn, line, fifth, shut_now):
    balls = balls_in(turn.after, line)
    ways = [five for five in FIVES if balls_in(turn.before, five) == balls]
    was_shut = ways and not any(finishers(turn.before, five) for five in ways)
    seen = [five for five in FIVES if balls_in(turn.visible, five) == balls]
    was_shut = was_shut and shut_now != any(finishers(turn.visible, five) for five in seen)
    return len(balls) == 4 and was_shut and fifth and fifth <= finishers(turn.after, line)


def is_true(turn, reason):
    (lines, balls, area), number = marked(reason.evidence), reason.number
    lit, line = {cell for line in lines for cell in line}, lines[0] if lines else None
    checks = {
        "clears": lambda: lit == turn.cleared and number == len(lit) >= 5,
        "finishes": lambda: turn.target in lit == turn.finished and not turn.cleared,
        "threatens": lambda: (
            builds(turn, line, 4) and balls and balls <= finishers(turn.after, line) - turn.coming
        ),
        "opens": lambda: opens(turn, line, balls, shut_now=True),
        "keeps_path": lambda: opens(turn, line, balls, shut_now=False),
        "unblocks": lambda: unblocks(turn, line, number),
        "four": lambda: builds(turn, line, 4),
        "double": lambda: (
            set(line) & set(lines[1]) == {turn.target}
            and all(len(balls_in(turn.after, each)) >= 3 for each in lines)
        ),
        "reopens": lambda: reopens(turn, area, number, closed=True),
        "keeps_open": lambda: reopens(turn, area, number, closed=False),
        "joins": lambda: turn.target in line and balls_in(turn.after, line) & turn.coming,
        "three": lambda: builds(turn, line, 3),
        "pair": lambda: builds(turn, line, 2),
        "frees": lambda: not reach(turn.before, min(balls)) and reach(turn.after, min(balls)),
        "general": lambda: not (lines or balls or area),
    }
    colours = {turn.after[cell] for cell in lit} - {"."}
    named = reason.kind in ("clears", "finishes") or colours == set(reason.colour)
    return checks[reason.kind]() and named and (not reason.also or is_true(turn, reason.also))


def broke(turn, line, number):
    balls = balls_in(turn.before, line)
    slid = has_room(turn.after, balls - {turn.source} | {turn.target})
    return turn.source in balls and len(balls) == number and not slid


def blocked(turn, line, number):
    balls = balls_in(turn.before, line)
    return turn.target in line and len(balls) == number and not has_room(turn.after, balls)


def sealed(turn, area, number):
    lost = largest_area(turn.before) - largest_area(turn.after)
    return area == {cell for cell in lost if turn.after[cell] == "."} and number == len(area) > 0


def unreachable(turn, line, gaps):
    spare = [c for c in range(81) if turn.after[c] == turn.colour and c not in line]
    closed = not any(reach(turn.after, ball) & gaps for ball in spare)
    return turn.target in line and spare and gaps and gaps <= set(line) and closed


def is_fault(turn, better, found):
    (lines, balls, area), number = marked(found.fault.evidence), found.fault.number
    line, remedy = lines[0] if lines else None, found.remedy.kind
    remedy_lines = marked(found.remedy.evidence)[0]
    checks = {
        "missed_clear": lambda: better.cleared and not turn.cleared,
        "short_clear": lambda: len(better.cleared) > len(turn.cleared) > 0,
        "early_clear": lambda: turn.cleared and not better.cleared,
        "broke": lambda: broke(turn, line, number),
        "blocked": lambda: blocked(turn, line, number),
        "cut_path": lambda: (
            balls <= finishers(turn.before, line) and not finishers(turn.after, line)
        ),
        "sealed": lambda: sealed(turn, area, number),
        "unreachable": lambda: unreachable(turn, line, area),
        "no_spare": lambda: (
            turn.after.count(turn.colour) == len(balls_in(turn.after, line))
            and turn.colour not in turn.preview
        ),
        "no_room": lambda: (
            turn.target in line
            and [turn.moved[cell] for cell in line] == [turn.colour] * max(len(line), 2)
            and not has_room(turn.moved, set(line))
        ),
        "landed_on": lambda: (
            turn.target in balls_in(turn.moved, line)
            and balls
            and all(cell in line and turn.landing[cell] != turn.colour for cell in balls)
        ),
        "left_blocker": lambda: (
            remedy == "unblocks" and balls_in(turn.after, remedy_lines[0]) is None
        ),
        "left_shut": lambda: stays_shut(turn, found.remedy),
        "wrong_ball": lambda: (turn.target, turn.colour) == (better.target, better.colour),
        "missed_diagonal": lambda: all(abs(line[1] - line[0]) in (8, 10) for line in remedy_lines),
        "slid": lambda: slid(turn) and turn.target in line,
        "no_fifth": lambda: builds(turn, line, 4) and not finishers(turn.after, line) - turn.coming,
        "slow": lambda: turn.target in line and 2 <= number <= max(longest(better), 3),
        "idle": lambda: not turn.cleared and longest_seen(turn) < 2,
        "crowds": lambda: open_fives(turn.after) < open_fives(better.after),
        "general": lambda: True,
    }
    return checks[found.fault.kind]()


def stays_shut(turn, remedy):
    lines, balls, area = marked(remedy.evidence)
    if remedy.kind in ("opens", "keeps_path"):
        return len(balls_in(turn.after, lines[0]) or ()) < 4 or not finishers(turn.after, lines[0])
    if remedy.kind in ("reopens", "keeps_open"):
        return not area <= largest_area(turn.after) | {turn.target}
    return remedy.kind == "frees" and not reach(turn.after, min(balls))


def longest(turn):
    """The most balls in a line that the ball stands in."""
    sizes = [len(balls_in(turn.after, five) or ()) for five in FIVES if turn.target in five]
    return 5 if turn.target in turn.finished | turn.cleared else max(sizes)


def longest_seen(turn):
    """The most balls that a player sees the ball in a row with, whether or not five will fit."""
    sizes = [len(balls_in(turn.moved, five) or ()) for five in FIVES if turn.target in five]
    pairs = (pair for five in FIVES for pair in pairwise(five) if turn.target in pair)
    return max([*sizes, *(2 for a, b in pairs if turn.moved[a] == turn.moved[b])])


def slid(turn):
    """Whether the ball has stayed on one straight row with another ball of a line."""
    rows = [
        five for five in FIVES if turn.target in five and len(balls_in(turn.moved, five) or ()) > 1
    ]
    (x, y), (a, b) = divmod(turn.source, 9), divmod(turn.target, 9)
    return any(
        (a - x) * (c % 9 - y) == (b - y) * (c // 9 - x)
        for five in rows
        for c in five[:2]
        if c != turn.target
    )


def open_fives(cells):
    return sum(len({cells[cell] for cell in five} - {"."}) < 2 for five in FIVES)


# The fault, the remedy, the move, the better one, the balls, and where "RGB" is shown to land.
EXAMPLES = [
    ("missed_clear", "clears", "e5-e6", "e5-e1", {"R": "a1 b1 c1 d1 e5"}, None),
    ("short_clear", "clears", "e5-e9", "e5-e1", {"R": "a1 b1 c1 d1 f1 a9 b9 c9 d9 e5"}, None),
    ("early_clear", "three", "e5-e1", "g5-c9", {"R": "a1 b1 c1 d1 e5", "G": "a9 b9 g5"}, None),
    ("broke", "general", "d1-d5", "i9-d5", {"R": "a1 b1 c1 d1 b5 c5 i9"}, None),
    ("blocked", "general", "i9-e1", "i9-i8", {"R": "a1 b1 c1 d1", "G": "i9"}, None),
    ("cut_path", "general", "i9-e2", "i9-i8", {"R": "a1 b1 c1 d1 a9", "G": "f1", "B": "i9"}, None),
    ("sealed", "general", "i9-c1", "i9-i8", {"R": "a2", "G": "b2", "B": "i9"}, None),
    ("unreachable", "general", "i9-d1", "i9-g9", {"R": "b1 c1 i9 h9", "G": "a2 f1"}, None),
    ("no_spare", "general", "e5-c1", "a9-h9", {"Y": "a1 b1 e5", "G": "a9 i9"}, None),
    ("no_room", "three", "i9-c1", "i9-c5", {"R": "a1 b1 a5 b5 i9 i7", "G": "e1"}, None),
    ("landed_on", "three", "i9-c1", "i9-c5", {"R": "a1 b1 a5 b5 i9"}, ["h7", "e1", "h8"]),
    (
        "left_blocker",
        "unblocks",
        "i9-i8",
        "c1-c5",
        {"R": "a1 b1 d1 e1", "G": "c1", "B": "i9"},
        None,
    ),
    (
        "left_shut",
        "opens",
        "a9-a8",
        "e2-e5",
        {"R": "a1 b1 c1 d1 i9", "G": "f1 a9", "B": "e2"},
        None,
    ),
    ("left_shut", "reopens", "i9-i8", "c1-e5", {"R": "a2", "G": "b2", "B": "i9", "Y": "c1"}, None),
    ("left_shut", "frees", "i9-i8", "b1-e4", {"R": "a1", "G": "a2", "B": "i9", "Y": "b1"}, None),
    ("wrong_ball", "unblocks", "i9-c5", "c1-c5", {"R": "a1 b1 d1 e1", "G": "c1 a5 b5 i9"}, None),
    ("slow", "threatens", "i9-c5", "i9-d1", {"R": "a1 b1 c1 a5 b5 i9"}, None),
    ("slow", "double", "i9-d1", "i9-c1", {"R": "a1 b1 c2 c3 i9"}, None),
    ("idle", "four", "i9-i8", "i9-d1", {"R": "a1 b1 c1 i9"}, None),
    ("idle", "finishes", "i9-i8", "i9-d1", {"R": "a1 b1 c1 i9"}, ["e1", "a9", "b9"]),
    ("idle", "joins", "i9-i8", "i9-d1", {"R": "a1 i9"}, ["e1", "a9", "b9"]),
    ("general", "general", "i9-i8", "i9-h9", {"R": "i9"}, None),
    ("missed_diagonal", "clears", "i9-i8", "i9-e5", {"R": "a1 b2 c3 d4 i9"}, None),
    ("missed_diagonal", "four", "i8-i7", "i8-d4", {"R": "a1 b2 c3 i8"}, None),
    ("slid", "three", "a1-e1", "g5-c9", {"R": "a1 b1 c1 d1", "G": "a9 b9 g5"}, None),
    ("no_fifth", "threatens", "i9-d1", "g5-d9", {"R": "a1 b1 c1 i9", "G": "a9 b9 c9 g5 g3"}, None),
    ("crowds", "general", "a1-e4", "a1-a2", {"R": "a1", "G": "e5"}, None),
    (
        "left_shut",
        "keeps_open",
        "i9-i8",
        "b2-e5",
        {"R": "a2", "G": "b2", "B": "i9"},
        ["c1", "h5", "h6"],
    ),
    (
        "left_shut",
        "keeps_path",
        "a9-a8",
        "f1-e5",
        {"R": "a1 b1 c1 d1 i9", "G": "f1 a9"},
        ["h5", "e2", "h6"],
    ),
]


def posed(move, better, balls, landing):
    return seen(board_with(**balls), "RGB", landing), Move.parse(move), Move.parse(better)


@pytest.fixture(scope="module")
def pairs(coached_moves, scattered_boards):
    """Positions, each with a move and a second one to take for the better."""
    chance, games = random.Random(1), coached_moves[::4]
    game = Game.new(1, "forecast")
    while move := smart_move(game.board):
        best = best_move(game.board, game.preview, rules=game.rules, landing=game.landing)
        games.append((game, best))
        game = game.play(move)
    found = [posed(*example[2:]) for example in EXAMPLES]
    for game, best in games:
        position, legal = seen(game.board, game.preview, game.landing), game.board.legal_moves()
        alike = [move for move in legal if move.target == best.target]
        for move in {smart_move(game.board), chance.choice(legal), chance.choice(alike)} - {best}:
            found += [(position, move, best), (position, best, move)]
    for board in scattered_boards:
        found.append((seen(board), smart_move(board), chance.choice(board.legal_moves())))
    return found


@pytest.fixture(scope="module")
def explained(pairs):
    return [(position, move, explain(position, move)) for position, move, _ in pairs]


@pytest.fixture(scope="module")
def taught(pairs):
    return [(*pair, critique(*pair)) for pair in pairs]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: "-".join(example[:2]))
def test_a_plain_case_gets_its_critique(example):
    found = critique(*posed(*example[2:]))
    assert (found.fault.kind, found.remedy.kind) == example[:2]


@pytest.mark.parametrize("kind", get_args(reasons.Kind))
def test_a_reason_for_a_move_is_true_whenever_it_is_given(explained, taught, kind):
    cases = explained + [(position, better, found.remedy) for position, _, better, found in taught]
    cases = [case for case in cases if case[2].kind == kind]
    assert cases
    for position, move, reason in cases:
        assert is_true(Turn(position, move), reason), (position, move, reason)


@pytest.mark.parametrize("kind", get_args(faults.Harm) + get_args(faults.Omission))
def test_a_reason_against_a_move_is_true_whenever_it_is_given(taught, kind):
    cases = [case for case in taught if case[3].fault.kind == kind]
    assert cases
    for position, move, better, found in cases:
        turns = Turn(position, move), Turn(position, better)
        assert is_fault(*turns, found), (position, move, better, found)


def test_the_general_reason_is_rare_for_the_coachs_moves(coached_moves):
    kinds = [explain(seen(game.board), move).kind for game, move in coached_moves]
    assert kinds.count("general") < len(kinds) / 10


def test_a_reason_never_counts_on_a_cell_that_is_about_to_be_taken():
    board, move = board_with(R="a1 b1 c1 d5 i9"), Move.parse("d5-d1")
    kinds = [
        explain(seen(board, preview, [cell, "a9", "b9"]), move).kind
        for preview, cell in [("GGB", "h5"), ("GGB", "e1"), ("RGB", "e1")]
    ]
    assert kinds == ["threatens", "general", "finishes"]


def test_a_forecast_ball_can_wall_a_gap_in():
    board, move = board_with(R="a1 b1 c1 d5 i9", G="f1"), Move.parse("d5-d1")
    assert explain(seen(board), move).kind == "threatens"
    assert explain(seen(board, "GGB", ["e2", "a9", "b9"]), move).kind == "four"


@pytest.mark.parametrize(("row", "move"), [("RR.R.", Move(3, 2)), (".RRR.", Move(1, 4))])
def test_sliding_a_ball_along_its_own_line_builds_nothing(row, move):
    assert explain(seen(Board.from_cells(row + "." * 76)), move) == Reason("general")


def test_an_illegal_move_has_no_reason():
    with pytest.raises(IllegalMoveError, match="no ball"):
        explain(seen(Board.from_cells("R" + "." * 80)), Move(1, 2))


def test_a_line_that_no_ball_can_finish_does_not_hide_the_path_that_opens():
    balls = {"R": "a1 b1 c1 d1 i9", "G": "f1 a9", "B": "e2", "Y": "f2 g2 h2 i2"}
    position, move, better = posed("a9-a8", "e2-e5", balls, None)
    assert critique(position, move, better).remedy.kind in ("opens", "keeps_path")


def did(turn, job):
    """Whether a move does what the sentence for this job says, wherever on the board."""
    sizes = {"pair": 2, "three": 3, "four": 4}
    if job.kind in sizes:
        return turn.colour == job.colour and not slid(turn) and longest(turn) == sizes[job.kind]
    if job.kind == "clears":
        return len(turn.cleared) >= job.number
    lines_stand = all(balls_in(turn.after, line) for line in marked(job.evidence)[0])
    return job.kind in FREEING and lines_stand and is_true(turn, job._replace(also=None))


def test_the_better_move_is_never_credited_with_what_the_played_one_did(taught):
    jobs = [(case, job) for case in taught for job in case[3].remedy.jobs]
    for (position, move, better, found), job in jobs:
        turn = Turn(position, move)
        assert not (job.kind != "frees" and not turn.cleared and did(turn, job)), (
            move,
            better,
            found,
        )
        assert job.kind != "clears" or not did(turn, job)


def test_a_move_that_takes_a_landing_cell_is_said_to(explained, taught):
    def takes(position, move):
        return move.target in Turn(position, move).landing

    assert {reason.takes_landing for _, _, reason in explained} == {True, False}
    assert all(
        reason.takes_landing == takes(position, move) for position, move, reason in explained
    )
    for position, move, better, found in taught:
        assert found.remedy.takes_landing == (takes(position, better) and not takes(position, move))


def test_both_jobs_of_a_move_are_given():
    board = board_with(G="a1 b1 d1 e1 a9", O="c1 f5 g5 h5")
    reason = explain(seen(board), Move.parse("c1-e5"))
    assert [(job.kind, job.colour) for job in reason.jobs] == [("unblocks", "G"), ("four", "O")]


def test_cells_that_only_a_landing_would_close_off_are_not_reopened():
    rows = (
        "RRR..Y.../.O..Y..C./....Y..Y./..GO...../..O...Y../.C.GC..OC/.....R.../.Y.G.O.G./...G....."
    )
    position = seen(Board.parse(rows), "BOB", ["g9", "g3", "a7"])
    kinds = {j.kind for m in position.board.legal_moves()[::3] for j in explain(position, m).jobs}
    assert ("keeps_open" in kinds, "reopens" in kinds) == (True, False)
