"""Finished games that can be replayed. The Hall of Fame and Recent games are queries over them."""

from collections.abc import Iterable
from typing import NamedTuple

from colorlines.app.storage.games import board_game
from colorlines.app.storage.rows import LONGEST_NAME, Day, Key, PlayerName, RulesName, key_of
from colorlines.app.storage.saves import Help, Kind, Save, daily_date
from colorlines.app.storage.store import Store
from colorlines.app.storage.tables import MAX, Table, highest
from colorlines.engine import record
from colorlines.engine.game import Game
from colorlines.engine.rules import RULE_SETS

PLACES = 10
RECENT_GAMES = 50


class Result(NamedTuple):
    """One finished game, which never changes. The order of the fields decides which copy wins."""

    for_fame: bool  # whether it may have a place in the Hall of Fame
    assisted: bool
    name: PlayerName
    stamp: int
    day: Day
    rules: RulesName
    score: int
    moves: int
    seconds: int
    daily: bool
    record: str  # the whole game as text


class EntryChange(NamedTuple):
    """The player's change to an entry of the Hall of Fame. A removal outranks any new name."""

    removed: bool
    stamp: int
    name: PlayerName


Results = dict[str, Result]


def _matches_record(_key: str, result: Result) -> bool:
    deal, packed = record.read(result.record)
    return (deal.rules.name, len(packed)) == (result.rules, result.moves * record.MOVE_WIDTH)


def _still_listed(store: Store, results: Results) -> Results:
    listed = latest(results) | in_a_top_ten(_as_entries(store, results))
    return {key: result for key, result in results.items() if key in listed}


RESULTS = Table("results", Key, Result, MAX, trim=_still_listed, check=_matches_record)
ENTRY_CHANGES = Table("entry-changes", Key, EntryChange, MAX)
# Best has a table of its own because it rises during play, and the first paint reads it.
BEST = Table("best", RulesName, int, MAX)
# The highest score of a finished game that had no help. It outlasts that game's result.
UNASSISTED_BEST = Table("unassisted-best", RulesName, int, MAX)


def result_of(save: Save) -> Result:
    """The result of a game as it stands. A daily game's has the date of its deal."""
    game, daily, assisted = save.game, save.kind is Kind.DAILY, save.help is Help.ASSISTED
    day = daily_date(game.deal) if daily else save.day
    facts = save.stamp, day, game.rules, game.score, game.move_count, save.seconds, daily
    return Result(not daily, assisted, tidy_name(save.name), *facts, game.encode())


def unassisted_bests(results: Iterable[Result]) -> dict[str, int]:
    """The rows of `UNASSISTED_BEST` that these results give."""
    rising = sorted(results, key=lambda result: result.score)
    return {result.rules: result.score for result in rising if result.score and not result.assisted}


def result_key(results: Results, game: Game) -> str:
    """The key that a game's result has among these, or else the one that it will get."""
    text = game.encode()
    return next((key for key, result in results.items() if result.record == text), key_of(text))


def full_boards(store: Store) -> list[Save]:
    """The ordinary games that are over but not finished. Each is listed like a result."""
    saves = (board_game(store, rules) for rules in RULE_SETS)
    return [save for save in saves if save and save.game.over and not save.finished]


def read_results(store: Store) -> Results:
    """The recorded results, and those of the full boards."""
    results = RESULTS.read(store)
    return results | {result_key(results, s.game): result_of(s) for s in full_boards(store)}


def latest(results: Results) -> Results:
    """What Recent games lists, the newest first."""
    return highest(results, RECENT_GAMES, lambda result: result.stamp)


def hall_of_fame(store: Store) -> Results:
    """Every entry that has a place in some top ten, under the name that it now has."""
    return in_a_top_ten(_as_entries(store, read_results(store)))


def top_ten(entries: Results, rules: str, *, unassisted: bool = False) -> Results:
    """The best games under these rules, in order. The earlier one wins a tie."""
    eligible = {
        key: entry
        for key, entry in entries.items()
        if entry.rules == rules and entry.score and not (unassisted and entry.assisted)
    }
    return highest(eligible, PLACES, lambda entry: (entry.score, -entry.stamp))


def in_a_top_ten(entries: Results) -> Results:
    """The entries that are in some top ten."""
    tens = (top_ten(entries, r, unassisted=only) for r in RULE_SETS for only in (False, True))
    return {key: entry for ten in tens for key, entry in ten.items()}


def tidy_name(typed: str) -> str:
    """A typed name without its stray spaces."""
    return " ".join(typed.split())[:LONGEST_NAME].rstrip()


def _as_entries(store: Store, results: Results) -> Results:
    changes, entries = ENTRY_CHANGES.read(store), {}
    for key, result in results.items():
        change = changes.get(key, EntryChange(False, 0, result.name))
        if result.for_fame and not change.removed:
            entries[key] = result._replace(name=change.name)
    return entries
