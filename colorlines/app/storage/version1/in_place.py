"""Migrating this device's version 1 documents, in place.

Each is removed only after all that it held is written, and migrating one twice changes nothing.
So the migration can be cut off at any write, and the next start goes on with it.
"""

from contextlib import suppress

from colorlines.app.storage.backup import Part, read_soundly
from colorlines.app.storage.games import BOARDS, set_board, write_game
from colorlines.app.storage.merging import merge_games
from colorlines.app.storage.rows import Document, parse_json, to_json
from colorlines.app.storage.settings import SETTINGS, choose_settings
from colorlines.app.storage.store import PREFIX, Store
from colorlines.app.storage.version1.documents import SAVES, OldDocuments
from colorlines.coach.steps import finished

_CACHES = ("paint:", "stamp")
# The order, by how names begin. A document is removed only after those whose conversion reads it.
# "+NAME" is an extra part of the table NAME, whose own rows outrank it; "" takes all the rest.
_ORDER = (*_CACHES, "accuracy", *SAVES, "days", "fame-edits", "+", "fame", "recent", "")
# Above the day number that ranks a version 1 file's settings, and below every real stamp.
_SETTINGS_STAMP = 1_000_000
_SPARE_ROOM = 1.3  # how many times its old size a document may need


def migrate_documents(store: Store, prefix: str, today: str) -> None:
    """Migrate every document under the old prefix. One that is damaged is also set aside."""
    documents: Document = dict.fromkeys(key.removeprefix(prefix) for key in store.keys(prefix))
    for name in documents:
        with suppress(ValueError):
            documents[name] = parse_json(store.text(prefix + name) or "")
    old = OldDocuments(documents, today, _SETTINGS_STAMP)
    for name in sorted(documents, key=lambda n: _ORDER.index(next(filter(n.startswith, _ORDER)))):
        if name.startswith("aside:"):
            store.put(PREFIX + name, store.text(prefix + name))
        elif not name.startswith(_CACHES):
            _migrate(store, old, prefix, name, documents[name])
        store.put(prefix + name, None)
    merge_games(store, [])  # An old tab may have finished a game that is open here.


def _migrate(store: Store, old: OldDocuments, prefix: str, name: str, document: Document) -> None:
    part = finished(read_soundly(old.read_part(name, document)))
    if not part.whole:
        store.set_aside(prefix + name)
    if part.games or not part.whole:
        _take(store, part, had_board="game:" in name)
        return
    # When storage is nearly full, a table moves a few rows at a time.
    rows = [item for item in document.items() if item[0] != "v"]
    while count := len(rows):
        while count > 1 and not _has_room(store, f"{prefix}paint:room", dict(rows[:count])):
            count //= 2
        _take(store, finished(old.read_part(name, {"v": 1} | dict(rows[:count]))))
        if rows := rows[count:]:
            store.put(prefix + name, to_json(dict(rows), version=1))


def _take(store: Store, part: Part, *, had_board: bool = False) -> None:
    # A setting that differs from version 2's was chosen after the update, in an old tab.
    stored, chosen = SETTINGS.read(store), part.rows.get(SETTINGS, {}).items()
    choose_settings(store, {k: c.value for k, c in chosen if stored.get(k, c).value != c.value})
    for table, rows in part.rows.items():
        table.merge(store, rows)
    if had_board and part.games and part.games[0].game.rules not in BOARDS.read(store):
        for save in part.games:
            write_game(store, save)
        set_board(store, *part.games)
    elif part.games:
        merge_games(store, part.games, fill_boards=had_board)


def _has_room(store: Store, key: str, rows: Document) -> bool:
    """Find out with a filler. It has a cache's name, so the next start removes any left over."""
    if store.failing:  # Everything now waits in memory, and smaller pieces would not help.
        return True
    store.put(key, " " * int(len(to_json(rows)) * _SPARE_ROOM))
    fits = not store.failing
    store.put(key, None)
    return fits
