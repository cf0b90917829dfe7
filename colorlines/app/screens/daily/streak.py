"""The run of days on which the daily game was played."""

from collections.abc import Collection
from datetime import date, timedelta

_A_DAY = timedelta(days=1)


def streak(days: Collection[str], today: str) -> int:
    """How many days in a row were played. Today does not break the run while it can be played."""
    day = last = date.fromisoformat(today) - _A_DAY * (today not in days)
    while day.isoformat() in days:
        day -= _A_DAY
    return (last - day).days
