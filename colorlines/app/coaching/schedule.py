"""When the player's mistakes come back to be tried again."""

from binascii import crc32
from datetime import date, timedelta

from colorlines.app.storage.reviews import INTERVALS, MISTAKES, StoredMistake
from colorlines.app.storage.store import Store


def due_mistakes(store: Store, today: str) -> dict[str, StoredMistake]:
    """The mistakes to try today, the longest overdue first."""
    # A date beyond its interval, and a day for time zones, was set by a clock that was wrong.
    latest = [_days_after(today, days + 1) for days in INTERVALS]
    unlearned = ((key, row) for key, row in MISTAKES.read(store).items() if not row.learned)
    due = ((key, row) for key, row in unlearned if not today < row.due <= latest[row.streak])
    return dict(sorted(due, key=lambda item: (item[1].due, item[1].stamp, item[0])))


def remember(store: Store, record: str, today: str) -> None:
    """Have a mistake come back tomorrow, unless it is known already."""
    key, due = f"{crc32(record.encode()):08x}", _days_after(today, INTERVALS[0])
    if key not in MISTAKES.read(store):
        MISTAKES.merge(store, {key: StoredMistake(0, store.new_stamp(), due, 0, record)})


def reschedule(store: Store, key: str, today: str, *, solved: bool) -> None:
    """A mistake has come back and been tried. Only the day's first try counts, in any tab."""
    if mistake := due_mistakes(store, today).get(key):
        _set_streak(store, key, mistake, mistake.streak + 1 if solved else 0, today)


def postpone(store: Store, key: str, today: str) -> None:
    """Put a mistake that is due off until tomorrow, and keep its streak."""
    if mistake := due_mistakes(store, today).get(key):
        later = mistake._replace(stamp=store.new_stamp(), due=_days_after(today, 1))
        MISTAKES.merge(store, {key: later})


def retire(store: Store, key: str, today: str) -> None:
    """Never bring a mistake back again."""
    if mistake := MISTAKES.read(store).get(key):
        _set_streak(store, key, mistake, len(INTERVALS), today)


def _set_streak(store: Store, key: str, mistake: StoredMistake, streak: int, today: str) -> None:
    due = _days_after(today, INTERVALS[min(streak, len(INTERVALS) - 1)])
    changed = StoredMistake(mistake.returns + 1, store.new_stamp(), due, streak, mistake.record)
    MISTAKES.merge(store, {key: changed})


def _days_after(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()
