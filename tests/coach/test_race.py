"""The race's own rules, with made-up values in place of the network's."""

from collections import Counter

import pytest

from colorlines import Board, Move
from colorlines.coach import race
from colorlines.coach.network import UNIT
from colorlines.coach.position import read_position
from colorlines.coach.steps import finished

CLEAR, FIRST, SECOND, THIRD = map(Move.parse, ["f9-e9", "g9-e9", "h9-e9", "i9-e9"])


@pytest.fixture
def run(monkeypatch):
    """Race moves, each with its first value and that of every drop: the winner, and the looks."""

    def run(free, moves):
        looks = Counter()

        def value_after_drop(_position, move, _drop):
            yield
            looks[move] += 1
            return int(moves[move][1] * UNIT)

        monkeypatch.setattr(race, "value_after_drop", value_after_drop)
        board = Board.from_cells(("RRRR.R" + "OYGCBPR" * 11)[: 82 - free].ljust(81, "."))
        quick = {move: int(first * UNIT) for move, (first, _) in moves.items()}
        return finished(race.race(read_position(board, "RGB", "classic", None), quick)), looks

    return run


def test_a_close_move_can_overtake_and_a_distant_one_never_starts(run):
    winner, looks = run(30, {FIRST: (40, 40), SECOND: (39.5, 41), THIRD: (39, 60)})
    assert winner == SECOND
    assert looks[THIRD] == 0
    assert 5 < looks[FIRST] < 32


def test_the_race_never_changes_whether_to_clear(run):
    assert run(30, {FIRST: (40, 40), CLEAR: (39.5, 60)}) == (FIRST, {})
    assert run(30, {CLEAR: (40, 40), FIRST: (39.5, 60)}) == (CLEAR, {})


def test_clears_race_one_another_on_one_look_each(run, monkeypatch):
    monkeypatch.setattr(race, "played", lambda board, _move: (board, True))
    assert run(30, {FIRST: (40, 40), SECOND: (39.5, 41)}) == (SECOND, {FIRST: 1, SECOND: 1})


@pytest.mark.parametrize(("free", "drops"), [(60, 0), (50, 0), (49, 32), (10, 32)])
def test_only_a_board_that_is_not_roomy_gets_a_race(run, free, drops):
    winner, looks = run(free, {FIRST: (40, 40), SECOND: (40, 40)})
    assert (winner, looks[SECOND]) == (FIRST, drops)
