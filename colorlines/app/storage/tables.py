"""Tables: documents of rows under keys, in which two rows for one key always join into one."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from colorlines.app.storage.rows import Document, decode_all, require
from colorlines.app.storage.store import PREFIX, Store

Row = TypeVar("Row")

# A join keeps one of two rows, which compare field by field. Its choice does not depend on the
# order in which rows meet, or on how often they do, so neither does an import.
Join = Callable[[Any, Any], Any]
MAX: Join = max
MIN: Join = min
LATEST: Join = max  # for rows whose first field is their stamp


class Table(Generic[Row]):
    """One document of rows. `merge` is the only way to change it, for play and imports alike."""

    def __init__(
        self,
        name: str,
        key_type: object,
        row_type: type[Row],
        join: Join,
        *,
        trim: Callable[[Store, dict[str, Row]], dict[str, Row]] | None = None,
        check: Callable[[str, Row], object] | None = None,
        records: bool = True,
    ) -> None:
        """`trim` keeps the table small, and `check` tests what a row's type can't say.

        `records` is False for a table whose loss no player would mind.
        """
        self.name, self.key_type, self.row_type, self.join = name, key_type, row_type, join
        self._trim, self._check, self._records = trim, check, records

    def sound_rows(self, document: Document) -> dict[str, Row]:
        """A document's rows, without any that are damaged."""
        with suppress(ValueError):
            return self._decode(document)
        rows: dict[str, Row] = {}
        for key, value in document.items():
            with suppress(ValueError):
                rows |= self._decode({key: value})
        return rows

    def read(self, store: Store) -> dict[str, Row]:
        """The stored rows. If some are damaged, the text is set aside and the rest are kept."""
        document = store.read(self.name, dict) or {}
        rows = self.sound_rows(document)
        if len(rows) < len(document):
            store.set_aside(PREFIX + self.name)
            store.write(self.name, rows, lambda: self.merge(store, rows))
        return rows

    def merge(self, store: Store, new: dict[str, Row], *, at_once: bool = False) -> None:
        """Join rows with the stored ones. See `Store.write` for `at_once`."""
        stored = self.read(store)
        rows = stored | {key: self.join(stored.get(key, row), row) for key, row in new.items()}
        store.observe(max((getattr(row, "stamp", 0) for row in new.values()), default=0))
        rows = self._trim(store, rows) if self._trim else rows
        if rows != stored:
            store.gained_records |= self._records
            store.write(self.name, rows, lambda: self.merge(store, rows), at_once=at_once)

    def _decode(self, document: Document) -> dict[str, Row]:
        keys = decode_all(self.key_type, list(document))
        rows = dict(zip(keys, decode_all(self.row_type, list(document.values())), strict=True))
        require(not self._check or all(map(self._check, rows, rows.values())))
        return rows


def highest(rows: dict[str, Row], count: int, rank: Callable[[Row], Any]) -> dict[str, Row]:
    """The `count` rows that rank highest, the highest first."""
    ranked = sorted(rows.items(), key=lambda item: (rank(item[1]), item[0]), reverse=True)
    return dict(ranked[:count])
