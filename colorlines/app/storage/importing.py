"""Importing a file: everything in it that is sound is merged, and the rest is named."""

import json
from collections.abc import Generator
from typing import NamedTuple

from colorlines.app.storage.backup import FORMAT, Part, merge_parts, read_part, read_soundly
from colorlines.app.storage.log import DAYS
from colorlines.app.storage.merging import MergedGames
from colorlines.app.storage.rows import LARGEST_FILE, VERSION, Document, decode, parse_json, require
from colorlines.app.storage.store import Store
from colorlines.app.storage.version1.documents import OldDocuments
from colorlines.app.text import N_
from colorlines.engine.errors import UnreadableError


class Imported(NamedTuple):
    """What an import did, so that the player can be told."""

    changed: bool
    games: MergedGames
    damaged: list[str]  # the names of the parts that were left out, wholly or in part
    contested: dict[str, int]  # the score that counts on each date for which both sides had one


def import_file(store: Store, data: bytes, today: str) -> Generator[None, None, Imported]:
    """Check a file a little at a time, then merge it. Raises UnreadableError if it is no export."""
    contents = _contents(data)
    current = contents["v"] == VERSION
    read = read_part if current else OldDocuments.of_file(contents, today).read_part
    parts: dict[str, Part] = {}
    for name, value in contents["documents"].items():
        parts[name] = yield from read_soundly(read(name, value))
        yield
    writes, ours = store.writes, DAYS.read(store)
    theirs = {day: row for part in parts.values() for day, row in part.rows.get(DAYS, {}).items()}
    games = merge_parts(store, list(parts.values()))
    damaged = [name for name, part in parts.items() if not part.whole]
    contested = {day: max(r, ours[day]).score for day, r in theirs.items() if ours.get(day, r) != r}
    return Imported(store.writes > writes, games, damaged, contested)


def _contents(data: bytes) -> Document:
    if len(data) > LARGEST_FILE:
        raise UnreadableError(N_("The file is larger than 10 MB"))
    if not data.strip():
        raise UnreadableError(N_("The file is empty"))
    try:
        contents: Document = decode(dict, parse_json(data))
        require(contents.get("format") == FORMAT and decode(int, contents.get("v")))
        require(contents["v"] > VERSION or type(contents.get("documents")) is dict)
    except json.JSONDecodeError as error:
        wording = N_("The file is cut short or is not JSON: see line {line}, column {column}")
        raise UnreadableError(wording, line=error.lineno, column=error.colno) from error
    except ValueError as error:
        raise UnreadableError(N_("The file is not a Color Lines export")) from error
    if contents["v"] > VERSION:
        raise UnreadableError(N_("The file is from a newer release of the game"))
    return contents
