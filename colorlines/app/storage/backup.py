"""The export file: every document that is not this device's own, and the way back in."""

from collections.abc import Generator
from typing import Any, NamedTuple

from colorlines.app.storage.games import OLD_COPIES, read_games, write_game
from colorlines.app.storage.guesses import GUESS_TABLES
from colorlines.app.storage.log import DAYS, LOGS
from colorlines.app.storage.merging import MergedGames, merge_games
from colorlines.app.storage.puzzles import PUZZLE_TABLES
from colorlines.app.storage.results import BEST, ENTRY_CHANGES, RESULTS, UNASSISTED_BEST
from colorlines.app.storage.reviews import ACCURACY, MISTAKES
from colorlines.app.storage.rows import VERSION, Document, contents_of, key_of, to_json
from colorlines.app.storage.saves import GAME, Save, encode_save, replay_save
from colorlines.app.storage.settings import SETTINGS
from colorlines.app.storage.store import ASIDE, PREFIX, Store
from colorlines.app.storage.tables import Table

FORMAT = "colorlines-export"
# What reading a document of the wrong shape can raise.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError)
# In the order of an import: removals from the Hall of Fame decide which results are kept.
EXPORTED: list[Table[Any]] = [SETTINGS, BEST, ENTRY_CHANGES, RESULTS, DAYS, ACCURACY, MISTAKES]
EXPORTED += [UNASSISTED_BEST, *PUZZLE_TABLES, *GUESS_TABLES, *LOGS.values(), OLD_COPIES]


class Part(NamedTuple):
    """What is sound in one document from outside."""

    rows: dict[Table[Any], dict[str, Any]]
    games: list[Save]
    whole: bool = True  # False if some of it was damaged


def export_file(store: Store) -> str:
    """The text of an export. Each game in it is marked, so that its copy can be told later."""
    documents = {t.name: {"v": VERSION} | rows for t in EXPORTED if (rows := t.read(store))}
    for save in read_games(store):
        if save.played:
            marked = save._replace(copy=save.copy or key_of(to_json(encode_save(save))))
            documents[save.document] = {"v": VERSION} | encode_save(marked)
            if marked != save:
                write_game(store, marked)
    aside = {name: store.text(PREFIX + name) for name in store.names(ASIDE)}
    return to_json({"format": FORMAT, "documents": documents, "set_aside": aside}) + "\n"


def read_part(name: str, value: object) -> Generator[None, None, Part]:
    """Check one document of an export. Raises one of `DAMAGE` if none of it is sound."""
    document = contents_of(value)
    if name.startswith(GAME):
        return Part({}, [(yield from replay_save(document))])
    return table_part({{table.name: table for table in EXPORTED}[name]: document})


def read_soundly(reading: Generator[None, None, Part]) -> Generator[None, None, Part]:
    """Run a reader. A document of which nothing is sound gives an empty part."""
    try:
        return (yield from reading)
    except DAMAGE:
        return Part({}, [], whole=False)


def table_part(documents: dict[Table[Any], Document]) -> Part:
    """The sound rows of some tables."""
    rows = {table: table.sound_rows(document) for table, document in documents.items()}
    return Part(rows, [], all(len(rows[table]) == len(documents[table]) for table in rows))


def merge_parts(store: Store, parts: list[Part]) -> MergedGames:
    """Join documents from outside with this device's."""
    for table in EXPORTED[:-1]:
        for rows in filter(None, (part.rows.get(table) for part in parts)):
            table.merge(store, rows)
    # With a damaged part, the game that replaces an old copy may be missing. Then the copy stays.
    trusted = parts if all(part.whole for part in parts) else []
    old_copies = {key: True for part in trusted for key in part.rows.get(OLD_COPIES, ())}
    games = [save for part in parts for save in part.games]
    merged = merge_games(store, games, old_copies)
    OLD_COPIES.merge(store, old_copies)
    return merged
