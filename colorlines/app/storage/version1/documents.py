"""Version 1 documents in, version 2 rows and games out. Nothing here touches storage."""

from binascii import crc32
from collections.abc import Generator, Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from colorlines.app.storage.backup import DAMAGE, Part, table_part
from colorlines.app.storage.games import OLD_COPIES
from colorlines.app.storage.log import DAYS, LOGS
from colorlines.app.storage.puzzles import ACHIEVEMENTS, OUTCOMES, PLACES, SOLVED_DAYS
from colorlines.app.storage.results import (
    BEST,
    ENTRY_CHANGES,
    RESULTS,
    UNASSISTED_BEST,
    unassisted_bests,
)
from colorlines.app.storage.reviews import ACCURACY, MISTAKES
from colorlines.app.storage.rows import Document, contents_of, decode, key_of
from colorlines.app.storage.saves import Help, Kind, Phase, Save, replay_save
from colorlines.app.storage.settings import SETTINGS
from colorlines.app.storage.tables import Table
from colorlines.app.storage.version1.daily import count_days
from colorlines.engine import record

SAVES = ("game:", "+game:", "daily:", "kept:", "linked")
_SAME_ROWS: dict[str, Table[Any]] = {
    "best": BEST,
    "fame-edits": ENTRY_CHANGES,
    "puzzle-outcomes": OUTCOMES,
    "puzzle-feats": ACHIEVEMENTS,
}


class OldDocuments:
    """A converter for the version 1 documents of one device or file, which refer to each other."""

    def __init__(self, documents: Document, day: str, settings_stamp: int) -> None:
        """`day` dates the saves that have no date. Version 1 gave its settings no stamps."""
        self._documents = {name: d for name, d in documents.items() if isinstance(d, dict)}
        self._day, self._settings_stamp = day, settings_stamp
        self._results: dict[str, list[Any]] = {}  # by record
        for name in ("fame", "+fame", "recent", "+recent"):
            for row in self._documents.get(name, {}).values():
                with suppress(*DAMAGE):
                    decode(int, row[0])
                    self._results[decode(str, row[8])] = row

    @classmethod
    def of_file(cls, contents: Document, today: str) -> "OldDocuments":
        """A file's settings rank by its day number: over older files, under any real stamp."""
        time = contents.get("time")
        return cls(contents["documents"], today, time // 86400 if type(time) is int else 0)

    def read_part(self, name: str, value: object) -> Generator[None, None, Part]:
        """Convert one document. Raises one of `DAMAGE` if none of it is sound."""
        document = contents_of(value, version=1)
        if name.startswith(SAVES):
            return (yield from self._read_saves(name, document))
        tables: dict[Table[Any], Document] = {}
        whole = True
        for old_key, old_row in document.items():
            try:
                for table, key, row in self._rows(name.removeprefix("+"), old_key, old_row):
                    tables.setdefault(table, {})[key] = row
            except DAMAGE:
                whole = False
        part = table_part(tables)
        if DAYS in part.rows:
            daily = {text: row[0] for text, row in self._results.items() if row[6]}
            counted = yield from count_days(part.rows[DAYS], daily)
            part.rows.update(counted)
        if RESULTS in part.rows:  # Version 1's Best may be an assisted game's; its results tell.
            part.rows[UNASSISTED_BEST] = unassisted_bests(part.rows[RESULTS].values())
        return part._replace(whole=whole and part.whole)

    def _rows(self, name: str, key: str, row: Any) -> Iterator[tuple[Table[Any], str, object]]:  # noqa: ANN401, C901
        match name.split(":"):
            case ["puzzle-feats"] if key == "daily":
                yield SOLVED_DAYS, date.fromordinal(row).isoformat(), True
            case [same] if same in _SAME_ROWS:
                yield _SAME_ROWS[same], key, row
            case ["settings"]:
                yield SETTINGS, key, [self._settings_stamp, row]
            case ["fame" | "recent"]:
                time, day, rules, score, moves, assisted, daily, player, text = row
                seconds = self._documents.get("durations", {}).get(key, 0)
                facts = [time, day, rules, score, moves, seconds, daily, text]
                # This key is the one under which version 1 kept changes to the entry.
                yield RESULTS, _fingerprint(key, text), [name == "fame", assisted, player, *facts]
            case ["log", rules, digit]:
                time, score, moves, *clears = row
                numbers = [0, score, moves, time, *clears]
                yield LOGS[rules, digit], _fingerprint(digit + key, str(row[1:])), numbers
            case ["days"]:
                yield DAYS, key, row[1:]
            case ["copies"]:
                yield from [(OLD_COPIES, key, True)] if row == 0 else []
            case ["accuracy"]:
                time, moves, accuracy, tally = row
                final, game = self._reviewed_game(key, moves)
                yield ACCURACY, key, [final, time, time, game, moves, accuracy, tally]
            case ["mistakes"]:
                time, due, streak, returns, text = row
                yield MISTAKES, key, [returns, time, due, streak, text]
            case ["puzzle-goes"]:
                time, puzzle, played, missed, step = row
                only_opened = not (played or missed or (step and key != "daily"))
                yield PLACES, key, [0 if only_opened else time, puzzle, played, missed, step]
            case ["durations" | "setting-times"]:
                pass
            case _:
                raise ValueError

    def _reviewed_game(self, deal: str, moves: int) -> tuple[bool, str]:
        """Whether a scorecard is of a whole game, and the key of the record that was reviewed."""
        start = f"1.{deal.replace(':', '.')}."
        saves = (d.get("record") for d in self._documents.values() if not d.get("link"))
        games = [text for text in (*self._results, *saves) if str(text).startswith(start)]
        for text in filter(None, games):
            if len(text.split(".")[-2]) == moves * record.MOVE_WIDTH:
                return text in self._results, key_of(text)
        return not games, ""

    def _read_saves(self, name: str, document: Document) -> Generator[None, None, Part]:
        """The game, and then the one that its New replaced."""
        saves, copies = [], set[str]()
        for old in filter(None, (document, document.get("replaced"))):
            save = yield from replay_save(self._save_document(name, old))
            saves.append(save)
            copies.update(self._earlier_copies(old["id"], save))
        return Part({OLD_COPIES: dict.fromkeys(copies, True)}, saves)

    def _save_document(self, name: str, old: Document) -> Document:
        text, closed, over = old["record"], old["closed"], "." not in old.get("board", ".")
        # An import could give a fresh game the Redo and the marks of the game that it replaced.
        spoilt = old.get("replaced") and old["redo"]
        marks = Help.ASSISTED if old["assisted"] else Help(bool(old["reviewed"]))
        # The first release recorded a full board at once, and a move could still be taken back.
        so_far, result = text.rpartition(".")[0], self._results.get(text)
        later = [row[0] + 1 for other, row in self._results.items() if other.startswith(so_far)]
        ending = Phase.ENDING if old["ending"] or over else Phase.PLAYING
        own_kind = Kind.DAILY if name.startswith("daily:") else Kind.ORDINARY
        offered_name = self._documents.get("settings", {}).get("name", "")
        return old | {
            "game": text,
            "kind": Kind.LINKED if old["link"] else own_kind,
            "day": old.get("day") or (result[1] if result else self._day),
            "stamp": max([old.get("time", 0), *([] if old["link"] else later)]),
            "phase": Phase.FINISHED if closed else ending,
            "help": Help.NONE if spoilt else marks,
            "redo": "" if spoilt else old["redo"],
            "seconds": old.get("seconds", 0),
            "name": offered_name if old.get("name") is None else old["name"],
            "shows_score": old["ending"],
            "copy": key_of(text) if closed else _fingerprint(old["id"], text),
        }

    def _earlier_copies(self, old_id: str, save: Save) -> Iterator[str]:
        """The exported copies that this game has gone on from."""
        game = save.game
        for key, moves in self._documents.get("copies", {}).items():
            if type(moves) is int and moves < game.move_count:
                earlier = record.write(game.deal, game.packed[: moves * record.MOVE_WIDTH])
                yield from [key] if key == _fingerprint(old_id, earlier) else []


def _fingerprint(key: str, text: str) -> str:
    """Version 1's way to make a key from another key and a text. It keeps the first digit."""
    data = f"{key}{text}".encode("utf-8", "replace")
    return f"{key[0]}{crc32(data):08x}{crc32(data[::-1]) & 0xFFF:03x}"
