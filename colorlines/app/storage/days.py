"""The days on which the daily game was played, and how the first attempt went."""

from datetime import date, timedelta
from typing import NamedTuple

from colorlines.app.storage.documents import calendar_day, count, identifier, require, typed
from colorlines.app.storage.table import Table


class Attempt(NamedTuple):
    """The attempt that counts. It is stored as a list, in this order."""

    id: str
    score: int
    moves: int
    finished: bool


def _parse_attempt(day: str, value: object) -> Attempt:
    calendar_day(day)
    require(len(typed(value, list)) == len(Attempt._fields))
    game, score, moves, finished = typed(value, list)
    return Attempt(identifier(game), count(score), count(moves), typed(finished, bool))


def _first_attempt(stored: Attempt, new: Attempt) -> Attempt:
    """A day keeps the attempt that it has, and follows that attempt until it ends."""
    goes_on = new.id == stored.id and not stored.finished and new.moves >= stored.moves
    return new if goes_on else stored


DAYS: Table[Attempt] = Table("days", _parse_attempt, _first_attempt)


def day_before(day: str) -> str:
    """Yesterday, as seen from `day`."""
    return (date.fromisoformat(day) - timedelta(days=1)).isoformat()


def streak(days: dict[str, Attempt], today: str) -> int:
    """How many days in a row were played. Today does not break it while it can be played."""
    day = today if today in days else day_before(today)
    length = 0
    while day in days:
        length += 1
        day = day_before(day)
    return length
