"""Which puzzle comes next: for a rating, for a streak or for a date."""

from collections.abc import Container, Sequence
from datetime import date
from itertools import takewhile

from colorlines.engine.dice import Dice
from colorlines.puzzles.pack import Entry
from colorlines.puzzles.puzzle import MOST_MOVES
from colorlines.puzzles.themes import band_of

# Aiming this far below the rating lets a player solve about two in three.
_AIM_BELOW = 120
_NEAREST = 10  # the choice is random among this many puzzles of each goal
_LEEWAY = 150  # how much further from the aim than the nearest puzzle another may be
STREAK_LEVELS = 30  # a streak climbs through this many equal slices of the pack
_DAILY_BANDS = (1, 2, 3)


def next_entry(
    pack: Sequence[Entry], rating: int, seen: Container[str], seed: int, theme: str | None = None
) -> Entry | None:
    """A puzzle that suits the rating and whose id is not in `seen`, or None if none is left."""
    unseen = [e for e in pack if e.id not in seen and (theme is None or theme in e.themes)]
    if not unseen:
        return None

    def distance(entry: Entry) -> int:
        return abs(entry.rating + _AIM_BELOW - rating)

    unseen.sort(key=distance)
    furthest = distance(unseen[0]) + _LEEWAY
    near = list(takewhile(lambda entry: distance(entry) <= furthest, unseen))
    # Ratings come in clumps of one goal, so the nearest of all would seldom mix the two.
    of_each_goal = ([entry for entry in near if entry.goal == goal] for goal in MOST_MOVES)
    return _one_of([entry for entries in of_each_goal for entry in entries[:_NEAREST]], Dice(seed))


def streak_entry(pack: Sequence[Entry], solved: int, seen: Container[str], seed: int) -> Entry:
    """The puzzle for a streak that has `solved` so far. It is an unseen one, if any is left."""
    level = min(solved, STREAK_LEVELS - 1)
    entries = pack[len(pack) * level // STREAK_LEVELS : len(pack) * (level + 1) // STREAK_LEVELS]
    return _one_of([entry for entry in entries if entry.id not in seen] or entries, Dice(seed))


def daily_entry(pack: Sequence[Entry], day: date) -> Entry:
    """Everyone's puzzle for a date. None repeats until all have been used."""
    middling = (entry for entry in pack if band_of(entry.rating) in _DAILY_BANDS)
    shuffled = sorted(middling, key=lambda entry: entry.id)
    return shuffled[day.toordinal() % len(shuffled)]


def _one_of(entries: Sequence[Entry], dice: Dice) -> Entry:
    return entries[dice.roll(len(entries))]
