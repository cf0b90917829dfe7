"""Finished games that can be replayed: the Hall of Fame and the last fifty."""

from __future__ import annotations

from typing import NamedTuple

from colorlines.app.storage.documents import calendar_day, count, identifier, require, typed
from colorlines.app.storage.saves import Save
from colorlines.app.storage.settings import LONGEST_NAME
from colorlines.app.storage.table import Table
from colorlines.engine import record
from colorlines.engine.rules import RULE_SETS

PLACES = 10
RECENT_GAMES = 50


class Result(NamedTuple):
    """One finished game. It is stored as a list, in this order."""

    time: int
    day: str
    rules: str
    score: int
    moves: int
    assisted: bool
    daily: bool
    name: str
    record: str

    @classmethod
    def of(cls, save: Save, time: float, day: str) -> Result:
        """The result of a game as it stands, with no name yet."""
        game = save.game
        facts = (game.rules, game.score, game.move_count, save.assisted)
        return cls(int(time), day, *facts, daily=False, name="", record=game.encode())


Results = dict[str, Result]


def top_ten(results: Results, rules: str, *, unassisted: bool = False) -> Results:
    """The best games under these rules, in order. The earlier one wins a tie."""
    eligible = [
        (key, result)
        for key, result in results.items()
        if result.rules == rules and result.score and not (unassisted and result.assisted)
    ]
    return dict(sorted(eligible, key=lambda item: (-item[1].score, item[1].time))[:PLACES])


def famous(results: Results) -> Results:
    """Those that have a place in some top ten."""
    placed = {
        key
        for rules in RULE_SETS
        for unassisted in (False, True)
        for key in top_ten(results, rules, unassisted=unassisted)
    }
    return {key: result for key, result in results.items() if key in placed}


def _latest(results: Results) -> Results:
    return dict(sorted(results.items(), key=lambda item: item[1].time)[-RECENT_GAMES:])


def _parse_result(key: str, value: object) -> Result:
    identifier(key)
    require(len(typed(value, list)) == len(Result._fields))
    result = Result(*typed(value, list))
    deal, packed = record.read(typed(result.record, str))
    require(result.rules == deal.rules.name)
    require(count(result.moves) * record.MOVE_WIDTH == len(packed))
    require(len(typed(result.name, str)) <= LONGEST_NAME)
    calendar_day(result.day)
    count(result.time)
    count(result.score)
    typed(result.assisted, bool)
    typed(result.daily, bool)
    return result


def _later(stored: Result, new: Result) -> Result:
    return new if new.time >= stored.time else stored


FAME: Table[Result] = Table("fame", _parse_result, lambda stored, _new: stored, trim=famous)
RECENT: Table[Result] = Table("recent", _parse_result, _later, trim=_latest)
