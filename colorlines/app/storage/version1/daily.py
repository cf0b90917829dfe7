"""Version 1 left daily games out of Best and the statistics. This works out their rows."""

from collections.abc import Generator
from contextlib import suppress
from datetime import date
from typing import Any

from colorlines.app.storage.log import LOGS, DailyScore, LoggedGame, daily_key, logged_game
from colorlines.app.storage.results import BEST, UNASSISTED_BEST
from colorlines.app.storage.saves import daily_date, replayed
from colorlines.app.storage.tables import Table
from colorlines.engine import record
from colorlines.engine.game import Game

Rows = dict[Table[Any], dict[str, Any]]


def count_days(days: dict[str, DailyScore], records: dict[str, int]) -> Generator[None, None, Rows]:
    """The rows for these attempts. `records` holds the daily games that were kept, with stamps.

    An attempt whose record is gone counts with its score and its moves, and with no clears.
    """
    games = {day: _without_clears(day, attempt) for day, attempt in days.items()}
    for text, stamp in records.items():
        with suppress(ValueError):
            deal, packed = record.read(text)
            if (day := daily_date(deal)) in games:
                game = yield from replayed(Game(deal), packed)
                games[day] = max(games[day], logged_game(game, stamp))
    best = max((attempt.score for attempt in days.values()), default=0)
    rows: Rows = {BEST: {"classic": best}} if best else {}
    if ended := [attempt.score for attempt in days.values() if attempt.finished and attempt.score]:
        rows[UNASSISTED_BEST] = {"classic": max(ended)}  # The daily game allows no help.
    for day, attempt in days.items():
        if attempt.finished:
            key = daily_key(day)
            rows.setdefault(LOGS["classic", key[0]], {})[key] = games[day]
    return rows


def _without_clears(day: str, attempt: DailyScore) -> LoggedGame:
    # Stamped a day early, so that in any time zone a row with the game's real time outranks it.
    stamp = max(0, (date.fromisoformat(day) - date(1970, 1, 2)).days) * 86400
    return LoggedGame(0, attempt.score, attempt.moves, stamp, *[0] * 6)
