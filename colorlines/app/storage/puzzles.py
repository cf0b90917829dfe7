"""The player's progress at puzzles and lessons."""

from datetime import date
from typing import Annotated, Any, NamedTuple

from colorlines.app.storage.rows import Day
from colorlines.app.storage.store import Store
from colorlines.app.storage.tables import LATEST, MAX, MIN, Table, highest
from colorlines.puzzles.rating import Outcome

LINK = "link:"
_MOST_OUTCOMES = 2000  # more than the pack holds
_MOST_LINKS = 20


class PuzzlePlace(NamedTuple):
    """Where the player is in one way of playing puzzles: the puzzle, and the moves made in it."""

    stamp: int = 0
    puzzle: str = ""  # its id
    played: str = ""
    missed: bool = False  # whether there was a hint or a failure
    # How many puzzles came before it in a streak or a lesson; for the daily one, its day's number.
    step: Annotated[int, lambda step: step <= date.max.toordinal()] = 0


def _by_id(_store: Store, outcomes: dict[str, Outcome]) -> dict[str, Outcome]:
    """Trim by puzzle id. Trimming by age would forget a first try, and let a repeat be rated."""
    return dict(sorted(outcomes.items())[:_MOST_OUTCOMES])


def _latest_links(_store: Store, places: dict[str, PuzzlePlace]) -> dict[str, PuzzlePlace]:
    links = {way: place for way, place in places.items() if way.startswith(LINK)}
    others = {way: place for way, place in places.items() if way not in links}
    return others | highest(links, _MOST_LINKS, lambda place: place.stamp)


# The first try at each puzzle of the pack.
OUTCOMES = Table(
    "puzzle-outcomes", str, Outcome, MIN, trim=_by_id, check=lambda _id, row: row.rating < 10_000
)
PLACES = Table("puzzle-places", str, PuzzlePlace, LATEST, trim=_latest_links, records=False)
# "streak" is the longest streak, and "lesson:KEY" is 1 for a finished lesson.
ACHIEVEMENTS = Table("puzzle-achievements", str, int, MAX)
SOLVED_DAYS = Table("puzzle-days", Day, bool, MAX)  # the dates whose daily puzzle is solved
PUZZLE_TABLES: list[Table[Any]] = [OUTCOMES, PLACES, ACHIEVEMENTS, SOLVED_DAYS]
