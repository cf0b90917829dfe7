"""The numbers that are kept for good: a row for every finished game, and for every daily game."""

from typing import NamedTuple

from colorlines.app.storage.results import RESULTS, result_key
from colorlines.app.storage.rows import Day, Key, key_of
from colorlines.app.storage.saves import Save, daily_date
from colorlines.app.storage.store import Store
from colorlines.app.storage.tables import MAX, Table
from colorlines.engine.rules import RULE_SETS

DIGITS = "0123456789abcdef"


class LoggedGame(NamedTuple):
    """One game in the statistics. The last five fields count its clears, the smallest first."""

    cleared: int  # 1 if the player has cleared the statistics, which outranks any backup's copy
    score: int
    moves: int
    stamp: int
    clearing_moves: int
    fives: int
    sixes: int
    sevens: int
    eights: int
    longer: int


class DailyScore(NamedTuple):
    """The attempt that counts for a date. Of two devices' attempts, the further one counts."""

    score: int
    moves: int
    finished: bool


DAYS = Table("days", Day, DailyScore, MAX)
# The log is split by the first digit of a game's key, so that a new row rewrites a sixteenth of it.
LOGS = {
    (rules, digit): Table(f"log:{rules}:{digit}", Key, LoggedGame, MAX)
    for rules in RULE_SETS
    for digit in DIGITS
}


def log_row(store: Store, save: Save) -> dict[str, LoggedGame]:
    """A game's row under its key. There is none if it has a result, and so is logged already."""
    game, results = save.game, RESULTS.read(store)
    if result_key(results, game) in results:
        return {}
    numbers = game.score, game.move_count, save.stamp, game.state.clearing_moves
    return {key_of(game.encode()): LoggedGame(0, *numbers, *game.state.clears)}


def daily_score(save: Save) -> DailyScore:
    """How far an attempt has come."""
    return DailyScore(save.game.score, save.game.move_count, save.finished)


def enter_in_calendar(store: Store, save: Save) -> None:
    """Note an attempt as it stands."""
    DAYS.merge(store, {daily_date(save.game.deal): daily_score(save)})
