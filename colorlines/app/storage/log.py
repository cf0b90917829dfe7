"""The numbers that are kept for good: a row for every finished game, and for every daily game."""

from typing import NamedTuple

from colorlines.app.storage.results import RESULTS, result_key
from colorlines.app.storage.rows import Day, Key, key_of
from colorlines.app.storage.saves import Kind, Save, daily_date
from colorlines.app.storage.store import Store
from colorlines.app.storage.tables import MAX, Table
from colorlines.engine.game import Game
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

    @property
    def clears(self) -> tuple[int, ...]:
        """The number of clears of each size."""
        return self[-5:]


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
    """A game's row under its key. There is none if it has a result, and so is logged already.

    Nor is there one for a game that was left without a point.
    """
    game, results = save.game, RESULTS.read(store)
    if result_key(results, game) in results or not (game.score or game.over):
        return {}
    key = daily_key(daily_date(game.deal)) if save.kind is Kind.DAILY else key_of(game.encode())
    return {key: logged_game(game, save.stamp)}


def logged_game(game: Game, stamp: int) -> LoggedGame:
    """A game's numbers."""
    state = game.state
    return LoggedGame(0, game.score, game.move_count, stamp, state.clearing_moves, *state.clears)


def daily_key(day: str) -> str:
    """A daily game's key in the log. A date has one row, which the further attempt wins."""
    return key_of(f"daily:{day}")


def daily_score(save: Save) -> DailyScore:
    """How far an attempt has come."""
    return DailyScore(save.game.score, save.game.move_count, save.finished)


def enter_in_calendar(store: Store, save: Save) -> None:
    """Note an attempt as it stands."""
    DAYS.merge(store, {daily_date(save.game.deal): daily_score(save)})
