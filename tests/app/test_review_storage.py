"""The tables of accuracies and of mistakes that come back."""

import random

import pytest

from colorlines.app.coaching.schedule import due_mistakes, remember, reschedule
from colorlines.app.screens.scores.counted import scorecards
from colorlines.app.storage.reviews import (
    ACCURACY,
    KEPT_MISTAKES,
    KEPT_SCORECARDS,
    MISTAKES,
    Scorecard,
    StoredMistake,
)
from colorlines.app.storage.store import Store
from tests.app.rig import Device, Storage

RECORD = "1.forecast.0." + "o" * 81 + "RGB-a1-a2-a3.bcd.0123abcd"
TALLY = "blocker=12 clears=12 other=12 sealing=12 shut=12 slow=12 source=12 vain=12"


def scorecard(chance, number):
    time = 1_800_000_000 + chance.randrange(300)
    return f"forecast:{2**47 + number}", Scorecard(True, time, time, "", 9, 100, TALLY)


def mistake(chance, number):
    time = 1_800_000_000 + chance.randrange(300)
    return f"{number:08x}", StoredMistake(10, time, "2036-12-25", number % 5, RECORD)


@pytest.fixture
def store():
    return Store(Storage(), Device("", 0))


@pytest.mark.parametrize(
    ("table", "row", "most"),
    [(ACCURACY, scorecard, KEPT_SCORECARDS), (MISTAKES, mistake, KEPT_MISTAKES)],
)
def test_a_table_is_bounded_and_merges_alike_in_any_order(table, row, most):
    chance = random.Random(1)
    files = [dict(row(chance, n) for n in chance.sample(range(most * 2), most)) for _ in range(4)]
    results = []
    for _ in range(5):
        storage = Storage()
        for rows in chance.sample(files * 2, 8):
            table.merge(Store(storage, Device("", 0)), rows)
        results.append(table.read(Store(storage, Device("", 0))))
    assert len(results[0]) == most
    assert all(result == results[0] for result in results)


def test_a_mistake_comes_back_after_one_three_seven_and_twenty_one_days(store):
    remember(store, RECORD, "2026-12-25")
    for eve, day in [("12-25", "12-26"), ("12-28", "12-29")]:
        assert not due_mistakes(store, f"2026-{eve}")
        [key] = due_mistakes(store, f"2026-{day}")
        reschedule(store, key, f"2026-{day}", solved=True)
    for eve, day in [("01-04", "01-05"), ("01-25", "01-26")]:
        assert not due_mistakes(store, f"2027-{eve}")
        assert due_mistakes(store, f"2027-{day}")
        reschedule(store, key, f"2027-{day}", solved=True)
    remember(store, RECORD, "2027-02-01")
    assert not due_mistakes(store, "2099-01-01")


def test_a_failure_starts_it_over_and_only_the_days_first_try_counts(store):
    remember(store, RECORD, "2026-12-01")
    [key] = due_mistakes(store, "2026-12-02")
    reschedule(store, key, "2026-12-02", solved=True)
    reschedule(store, key, "2026-12-09", solved=False)
    reschedule(store, key, "2026-12-09", solved=True)
    assert MISTAKES.read(store)[key]._replace(stamp=0)[:4] == (2, 0, "2026-12-10", 0)


def test_the_limit_drops_learned_mistakes_before_any_other(store):
    old = {
        f"{n:08x}": StoredMistake(1, n, "2026-12-25", 1, RECORD) for n in range(KEPT_MISTAKES - 9)
    }
    learned = {f"a{n:07x}": StoredMistake(4, 10**6, "2026-12-25", 4, RECORD) for n in range(99)}
    MISTAKES.merge(store, old | learned)
    assert due_mistakes(store, "2026-12-25") == old


def test_one_rule_sets_scorecards_push_out_no_others(store):
    ACCURACY.merge(store, {"easy:1": (easy := Scorecard(True, 1, 1, "", 9, 50, ""))})
    ACCURACY.merge(store, dict(scorecard(random.Random(1), n) for n in range(999)))
    assert scorecards(store, "easy") == [easy]


def test_a_mistake_that_a_wrong_date_put_off_for_years_is_due(store):
    remember(store, RECORD, "2036-01-01")
    [key] = due_mistakes(store, "2026-12-25")
    reschedule(store, key, "2026-12-25", solved=True)
    assert [len(due_mistakes(store, f"2026-12-{day}")) for day in (25, 27, 28)] == [0, 0, 1]


CARD, MISTAKE = [True, 1, 1, "", 20, 50, "slow=1"], [0, 1, "2026-12-25", 0, RECORD]


@pytest.mark.parametrize(
    ("table", "key", "row"),
    [
        (ACCURACY, "classic:3", [*CARD[:5], 101, ""]),
        (ACCURACY, "classic:3", [*CARD[:6], "slow=many"]),
        (ACCURACY, "hexagons:3", CARD),
        (MISTAKES, "0123abcd", [0, 1, "tomorrow", 0, RECORD]),
        (MISTAKES, "0123abcd", [True, *MISTAKE[1:]]),
        (MISTAKES, "0123abcd", [*MISTAKE[:4], RECORD * 9]),
        (MISTAKES, "0123abcd", MISTAKE[:3]),
    ],
)
def test_a_damaged_row_is_set_aside(store, table, key, row):
    sound = {"classic:1": CARD} if table is ACCURACY else {"00000000": MISTAKE}
    store.write(table.name, sound | {key: row}, None)
    assert table.read(store).keys() == sound.keys()
    assert store.names("aside:")
