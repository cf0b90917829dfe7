"""A few numbers for every game ever finished, for the statistics."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from colorlines.app.storage.documents import (
    HEX_DIGITS,
    Document,
    counts,
    identifier,
    require,
    require_identifiers,
)
from colorlines.app.storage.saves import Save
from colorlines.app.storage.store import Store
from colorlines.app.storage.table import Table
from colorlines.engine.rules import RULE_SETS


class Entry(NamedTuple):
    """One game. It is stored as a list, in this order."""

    time: int
    score: int
    moves: int
    clearing_moves: int
    fives: int
    sixes: int
    sevens: int
    eights: int
    longer: int


def _parse_entry(key: str, value: object) -> Entry:
    identifier(key)
    return Entry._make(counts(value, len(Entry._fields)))


def _later(stored: Entry, new: Entry) -> Entry:
    return new if new.time >= stored.time else stored


# Split by the first digit of a game's identifier, so that a new entry rewrites a sixteenth.
LOGS: dict[tuple[str, str], Table[Entry]] = {
    (rules, digit): Table(f"log:{rules}:{digit}", _parse_entry, _later)
    for rules in RULE_SETS
    for digit in HEX_DIGITS
}


def log_game(store: Store, save: Save, time: float) -> None:
    """Enter a game. One that was taken up again and ended anew replaces its entry."""
    game, state = save.game, save.game.state
    entry = Entry(int(time), game.score, game.move_count, state.clearing_moves, *state.clears)
    LOGS[game.rules, save.id[0]].merge(store, {save.id: entry})


def is_logged(store: Store, save: Save) -> bool:
    """Whether this game has been finished."""
    return save.id in LOGS[save.game.rules, save.id[0]].read(store)


def logged_games(store: Store, rules: str) -> list[tuple[int, ...]]:
    """Every game under these rules, oldest first, with its numbers in the order of `Entry`."""
    games: list[tuple[int, ...]] = []
    for (logged, _), table in LOGS.items():
        if logged == rules:
            try:
                games += _all_at_once(store.read(table.name, dict) or {})
            except ValueError:
                games += table.read(store).values()
    return sorted(games)


def _all_at_once(document: Document) -> Iterable[tuple[int, ...]]:
    """The checks of `_parse_entry` with no loop in Python, which 10,000 games would make slow."""
    rows = document.values()
    require(set(map(type, rows)) <= {list} and set(map(len, rows)) <= {len(Entry._fields)})
    counts(list(chain.from_iterable(rows)))
    require_identifiers(document)
    return map(tuple, rows)
