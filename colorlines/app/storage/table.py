"""A document of rows under keys, in which one damaged row does not cost the others."""

from collections.abc import Callable
from typing import Generic, TypeVar

from colorlines.app.storage.documents import Document
from colorlines.app.storage.store import Store

Row = TypeVar("Row")


class Table(Generic[Row]):
    """Every change reads the stored rows afresh, so that two tabs add to each other's."""

    def __init__(
        self,
        name: str,
        parse_row: Callable[[str, object], Row],
        winner: Callable[[Row, Row], Row],
        trim: Callable[[dict[str, Row]], dict[str, Row]] = dict,
    ) -> None:
        """`winner` picks between the stored row and a new one; `trim` keeps the table small."""
        self.name = name
        self._parse_row = parse_row
        self._winner = winner
        self._trim = trim

    def parse(self, document: Document) -> dict[str, Row]:
        """Every row; raises if one is damaged."""
        return {key: self._parse_row(key, value) for key, value in document.items()}

    def read(self, store: Store) -> dict[str, Row]:
        """Every sound row. If there are others, the whole document is set aside first."""
        document = store.read(self.name, dict) or {}
        rows = {}
        for key, value in document.items():
            try:
                rows[key] = self._parse_row(key, value)
            except ValueError:
                continue
        if len(rows) < len(document):
            store.set_aside(self.name)
            store.write(self.name, rows)
        return rows

    def merge(self, store: Store, new: dict[str, Row]) -> None:
        """Add rows. Adding the same ones again changes nothing."""
        stored = self.read(store)
        rows = stored | {
            key: self._winner(stored[key], row) if key in stored else row
            for key, row in new.items()
        }
        rows = self._trim(rows)
        if rows != stored:
            store.write(self.name, rows)
