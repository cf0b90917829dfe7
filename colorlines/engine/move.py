"""A move, and its notation."""

from __future__ import annotations

from typing import NamedTuple

from colorlines.engine.errors import N_, UnreadableError, quoted
from colorlines.engine.grid import NAMES, Cell, parse_cell

# Phones and word processors turn a typed hyphen into a dash.
_DASHES = ("-", "\u2013", "\u2014")
BYTE_ORDER_MARK = "\ufeff"


class Move(NamedTuple):
    """From one cell to another. Whether it can be played is for the board to say."""

    source: Cell
    target: Cell

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read "c3-a5", in either case and with any spacing."""
        compact = "".join(text.removeprefix(BYTE_ORDER_MARK).split())
        source, rest = compact[:2], compact[2:]
        target = rest[1:] if rest.startswith(_DASHES) else rest
        if not target:
            raise UnreadableError(
                N_("{text} is not a move: it needs two cells, as in c3-a5"), text=quoted(compact)
            )
        return cls(parse_cell(source), parse_cell(target))

    def __str__(self) -> str:
        return f"{NAMES[self.source]}-{NAMES[self.target]}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"
