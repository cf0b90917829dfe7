from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest

from colorlines.puzzles.choosing import STREAK_LEVELS, daily_entry, next_entry, streak_entry
from colorlines.puzzles.rating import (
    FIRST_RATING,
    Outcome,
    rating_curve,
    rating_of,
    success_at,
)
from colorlines.puzzles.themes import as_bits, band_of


def test_one_result_moves_the_rating_as_glicko_says():
    # Here g(150) = 0.903, and the new deviation is 209.6, so the step is 114.
    assert rating_curve([]) == [FIRST_RATING]
    assert rating_curve([Outcome(1, True, 800, 0)]) == [800, 914]
    assert rating_curve([Outcome(1, False, 800, 0)]) == [800, 686]


def test_outcomes_merge_in_any_order_and_the_first_go_counts():
    random = Random(1)
    outcomes = [Outcome(n // 3, random.random() < 0.6, 900 + n, 0) for n in range(60)]
    assert rating_curve(random.sample(outcomes, 60)) == rating_curve(outcomes)
    failed, solved_later = Outcome(5, False, 900, 0), Outcome(6, True, 900, 0)
    assert min(solved_later, failed) == failed


def test_success_is_tallied_for_each_theme():
    both, gap = as_bits({"gap", "path"}), as_bits({"gap"})
    outcomes = [Outcome(1, True, 900, both), Outcome(2, False, 900, gap)]
    tallies = [success_at(theme, outcomes) for theme in ("gap", "path", "cross")]
    assert tallies == [(1, 2), (1, 1), (0, 0)]


def test_the_themes_keep_the_bits_that_are_stored():
    themes = "gap diagonal unblock path parking order slide spare long cross"
    assert [as_bits({theme}) for theme in themes.split()] == [1 << bit for bit in range(10)]


@pytest.mark.parametrize("strength", [1100, 1800])
def test_a_simulated_player_is_rated_near_their_strength_and_solves_most(pack, strength):
    random, outcomes = Random(strength), {}
    for turn in range(100):
        entry = next_entry(pack, rating_of(outcomes.values()), outcomes, seed=turn)
        clean = random.random() < 1 / (1 + 10 ** ((entry.rating - strength) / 400))
        outcomes[entry.id] = Outcome(turn, clean, entry.rating, 0)
    assert len(outcomes) == 100
    assert mean(rating_curve(outcomes.values())[50:]) == pytest.approx(strength, abs=120)
    assert 0.55 < mean(outcome.clean for outcome in outcomes.values()) < 0.85


@pytest.mark.parametrize("rating", [500, 700, 800, 900, 999, 1300])
def test_players_of_every_rating_get_both_goals_near_that_rating(pack, rating):
    seen = {}
    for turn in range(40):
        entry = next_entry(pack, rating, seen, seed=turn)
        seen[entry.id] = entry
    assert 10 <= sum(entry.goal == "sweep" for entry in seen.values()) <= 30
    assert max(entry.rating for entry in seen.values()) <= max(rating, 800)


def test_a_theme_is_practised_to_its_end_with_no_repeat(pack):
    seen = []
    while entry := next_entry(pack, 1200, seen, len(seen), theme="parking"):
        seen.append(entry.id)
    assert sorted(seen) == sorted(entry.id for entry in pack if "parking" in entry.themes)


def test_a_streak_climbs_every_band_and_prefers_unseen_puzzles(pack):
    def ladder(pack, seen, seed):
        return [streak_entry(pack, solved, seen, seed) for solved in range(STREAK_LEVELS)]

    first = ladder(pack, (), seed=1)
    assert streak_entry(pack, 1000, (), seed=1) == first[-1]
    ratings = [entry.rating for entry in first]
    assert ratings == sorted(ratings)
    assert set(map(band_of, ratings)) == set(range(5))
    seen = {entry.id for entry in first}
    assert len(seen) == STREAK_LEVELS
    assert not seen & {entry.id for entry in ladder(pack, seen, seed=1)}
    assert ladder(pack, {entry.id for entry in pack}, seed=1) == first
    assert ladder(pack, (), seed=2) != first


def test_the_daily_puzzle_is_middling_and_new_each_day(pack):
    days = [date(2026, 12, 1) + timedelta(days) for days in range(100)]
    entries = [daily_entry(pack, day) for day in days]
    assert len(set(entries)) == len(days)
    assert {band_of(entry.rating) for entry in entries} == {1, 2, 3}
    assert daily_entry(pack[::-1], days[0]) == entries[0]
