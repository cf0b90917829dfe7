"""Everything in one file, and that file merged into what another device has."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from colorlines.app.storage.best import BEST
from colorlines.app.storage.days import DAYS
from colorlines.app.storage.documents import (
    LARGEST_FILE,
    DamagedError,
    Document,
    NewerError,
    calendar_day,
    count,
    parse_json,
    require,
    typed,
    unversioned,
    versioned,
)
from colorlines.app.storage.log import LOGS, is_logged
from colorlines.app.storage.results import FAME, RECENT, Result
from colorlines.app.storage.saves import DAILY, LINKED, ORDINARY, Save, parse_save, write_save
from colorlines.app.storage.settings import SETTINGS
from colorlines.app.storage.store import ASIDE, Store
from colorlines.app.storage.table import Table
from colorlines.app.text import N_, explained
from colorlines.engine.errors import RefusalError, UnreadableError, quoted

FORMAT = "colorlines-export"

_ALL_TABLES: list[Table[Any]] = [SETTINGS, BEST, FAME, RECENT, DAYS, *LOGS.values()]
_TABLES = {table.name: table for table in _ALL_TABLES}


def export_file(store: Store, time: float, day: str) -> str:
    """All that is stored, as JSON. It is ASCII, so that no editor can spoil a name."""
    documents = {}
    for name in store.names():
        if name in _TABLES:
            documents[name] = versioned(_TABLES[name].read(store))
        elif _is_save(name) and (save := store.read(name, parse_save)):
            documents[name] = versioned(write_save(save))
    contents = {
        "format": FORMAT,
        "time": int(time),
        "day": day,
        "documents": documents,
        "set_aside": {name: store.text(name) for name in store.names(ASIDE)},
    }
    return json.dumps(versioned(contents), separators=(",", ":")) + "\n"


def import_file(store: Store, data: bytes) -> bool:
    """Merge a file, once all of it has been read. Returns whether all its games fitted."""
    contents = _contents(data)
    with _reading("time"):
        time = count(contents.get("time"))
    with _reading("day"):
        day = calendar_day(contents.get("day"))
    with _reading("documents"):
        documents = typed(contents.get("documents"), dict)
    tables, saves = {}, {}
    for name, value in documents.items():
        with _reading(name):
            if name in _TABLES:
                tables[name] = _TABLES[name].parse(unversioned(value))
            else:
                saves[name] = _parse_named_save(name, unversioned(value))
    # The saves go first: they ask which games were finished here, before the file's are added.
    displaced = [save for name, save in saves.items() if not _merge_save(store, name, save)]
    for name, rows in tables.items():
        _TABLES[name].merge(store, rows)
    # Two games cannot share a place, so the file's is kept as one to replay.
    RECENT.merge(store, {save.id: Result.of(save, time, day) for save in displaced})
    return not displaced


def _contents(data: bytes) -> Document:
    if len(data) > LARGEST_FILE:
        raise UnreadableError(N_("The file is larger than 10 MB"))
    if not data.strip():
        raise UnreadableError(N_("The file is empty"))
    try:
        encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8"
        value = parse_json(data.decode(encoding).lstrip("\ufeff").rstrip("\x1a"))
        require(typed(value, dict).get("format") == FORMAT)
        return unversioned(value)
    except json.JSONDecodeError as error:
        wording = N_("The file is cut short or is not JSON: see line {line}, column {column}")
        raise UnreadableError(wording, line=error.lineno, column=error.colno) from error
    except NewerError as error:
        raise UnreadableError(N_("The file is from a newer release of the game")) from error
    except ValueError as error:
        raise UnreadableError(N_("The file is not a Color Lines export")) from error


@contextmanager
def _reading(name: str) -> Iterator[None]:
    """Blame any fault on this part of the file."""
    try:
        yield
    except NewerError as error:
        raise UnreadableError(N_("The file is from a newer release of the game")) from error
    except RefusalError as error:
        wording = N_("The part {part} of the file is damaged: {cause}")
        raise UnreadableError(wording, part=quoted(name), cause=explained(error)) from error
    except ValueError as error:
        wording = N_("The part {part} of the file is damaged")
        raise UnreadableError(wording, part=quoted(name)) from error


def _is_save(name: str) -> bool:
    return name == LINKED or name.startswith((ORDINARY, DAILY))


def _parse_named_save(name: str, document: Document) -> Save:
    save = parse_save(document)
    if name.startswith(DAILY):
        calendar_day(name.removeprefix(DAILY))
    elif name not in (LINKED, ORDINARY + save.game.rules):
        raise DamagedError
    return save


def _merge_save(store: Store, name: str, theirs: Save) -> bool:
    """Take the file's game where that costs nothing here. False if it needed a taken place."""
    mine = store.read(name, parse_save)
    if mine and mine.id == theirs.id:
        ahead = theirs.game.packed.startswith(mine.game.packed) and not mine.closed
        kept = theirs if ahead else mine
        kept = kept._replace(
            assisted=mine.assisted or theirs.assisted, reviewed=mine.reviewed or theirs.reviewed
        )
    elif mine and (not theirs.touched or is_logged(store, theirs)):
        return True
    elif mine and mine.touched:
        return theirs.closed
    else:
        kept = theirs
    store.write(name, write_save(kept))
    return True
