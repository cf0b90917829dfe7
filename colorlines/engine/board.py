"""The board: an immutable value that knows nothing of scores, previews or dice."""

from __future__ import annotations

from collections.abc import Iterable

from colorlines.engine.errors import N_, IllegalMoveError, UnreadableError, quoted
from colorlines.engine.grid import (
    BIT,
    CELLS,
    EVERYWHERE,
    NAMES,
    SIZE,
    Bitboard,
    Cell,
    cells_of,
    parse_cell,
)
from colorlines.engine.lines import in_lines, longest_run
from colorlines.engine.move import BYTE_ORDER_MARK, Move
from colorlines.engine.paths import flood, shortest_route
from colorlines.engine.rules import COLOURS, DROP

EMPTY = "."
_SYMBOLS = frozenset(EMPTY + COLOURS + COLOURS.lower())


class Board:
    """Held twice: `cells` as 81 characters, and `balls` as a bitboard for each colour."""

    __slots__ = ("balls", "cells", "empty")

    def __init__(self, cells: str, balls: dict[str, Bitboard]) -> None:
        self.cells = cells
        self.balls = balls
        self.empty: Bitboard = EVERYWHERE ^ sum(balls.values())

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read nine rows from the top, split by "/" or line ends, as people type them."""
        lines = text.removeprefix(BYTE_ORDER_MARK).replace("/", "\n").splitlines()
        rows = [row for line in lines if (row := "".join(line.split()))]
        for number, row in enumerate(rows, start=1):
            _check_row(number, row)
        if len(rows) != SIZE:
            raise UnreadableError(N_("A board needs 9 rows, not {count}"), count=len(rows))
        cells = "".join(rows).upper()
        balls = dict.fromkeys(COLOURS, 0)
        for cell, symbol in enumerate(cells):
            if symbol != EMPTY:
                balls[symbol] |= BIT[cell]
        return cls(cells, balls)

    @classmethod
    def from_cells(cls, cells: str) -> Board:
        """The inverse of `board.cells`."""
        return cls.parse(_in_rows(cells))

    @property
    def free(self) -> int:
        """How many cells are empty."""
        return self.empty.bit_count()

    def __getitem__(self, cell: Cell | str) -> str | None:
        """The colour on a cell, given by number or name; None if it is empty."""
        symbol = self.cells[parse_cell(cell) if isinstance(cell, str) else cell]
        return None if symbol == EMPTY else symbol

    def reach(self, source: Cell) -> Bitboard:
        """Every cell to which the ball on `source` can move."""
        return flood(BIT[source], self.empty)

    def legal_moves(self) -> list[Move]:
        """Every move, ordered by source and then by target."""
        return [
            Move(source, target)
            for source in cells_of(EVERYWHERE ^ self.empty)
            for target in cells_of(self.reach(source))
        ]

    def route(self, move: Move) -> tuple[Cell, ...]:
        """A shortest route for the move, both ends included; raises if it is illegal."""
        source, target = move
        if source not in CELLS or target not in CELLS:
            raise IllegalMoveError(N_("The move leaves the board"))
        if self.cells[source] == EMPTY:
            raise IllegalMoveError(N_("There is no ball on {cell}"), cell=NAMES[source])
        if self.cells[target] != EMPTY:
            raise IllegalMoveError(N_("{cell} is occupied"), cell=NAMES[target])
        route = shortest_route(source, target, self.empty)
        if not route:
            raise IllegalMoveError(
                N_("No path from {source} to {target}"), source=NAMES[source], target=NAMES[target]
            )
        return route

    def landing_cells(self, names: Iterable[str | Cell]) -> tuple[Cell, ...]:
        """Read a forecast: up to three of this board's empty cells, by name or number."""
        if isinstance(names, str) or not isinstance(names, Iterable):
            raise UnreadableError(N_("{text} is not a list of cells"), text=quoted(names))
        cells = tuple(
            name if isinstance(name, int) and name in CELLS else parse_cell(str(name))
            for name in names
        )
        if len(cells) > DROP or len(set(cells)) < len(cells):
            raise UnreadableError(N_("The next balls land on at most three different cells"))
        for cell in cells:
            if self[cell]:
                raise UnreadableError(N_("{cell} is occupied"), cell=NAMES[cell])
        return cells

    def run_length(self, cell: Cell) -> int:
        """The longest run in which the ball on `cell` stands; 0 if the cell is empty."""
        colour = self[cell]
        return longest_run(self.balls[colour], BIT[cell]) if colour else 0

    def lines(self) -> Bitboard:
        """Every ball that stands in a run of five or more."""
        return sum(map(in_lines, self.balls.values()))

    def moved(self, move: Move) -> Board:
        """The board with the ball carried over: no check of the path, no clear, no drop."""
        return self.without(BIT[move.source]).with_ball(move.target, self.cells[move.source])

    def with_ball(self, cell: Cell, colour: str) -> Board:
        """The board with one more ball, on an empty cell."""
        balls = self.balls | {colour: self.balls[colour] | BIT[cell]}
        return Board(f"{self.cells[:cell]}{colour}{self.cells[cell + 1 :]}", balls)

    def without(self, removed: Bitboard) -> Board:
        """The board with these balls taken off."""
        cells, balls = self.cells, self.balls.copy()
        for cell in cells_of(removed):
            balls[cells[cell]] ^= BIT[cell]
            cells = f"{cells[:cell]}{EMPTY}{cells[cell + 1 :]}"
        return Board(cells, balls)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.cells == other.cells

    def __hash__(self) -> int:
        return sum(self.balls.values())

    def __str__(self) -> str:
        return _in_rows(self.cells)

    def __repr__(self) -> str:
        return f"Board.parse({'/'.join(str(self).split())!r})"


EMPTY_BOARD = Board(EMPTY * len(CELLS), dict.fromkeys(COLOURS, 0))


def _in_rows(cells: str) -> str:
    return "\n".join(cells[start : start + SIZE] for start in range(0, len(cells), SIZE))


def _check_row(number: int, row: str) -> None:
    for symbol in row:
        if symbol not in _SYMBOLS:
            raise UnreadableError(
                N_("In row {row} from the top, {text} is neither a dot nor one of {known}"),
                row=number,
                text=quoted(symbol),
                known=COLOURS,
            )
    if len(row) != SIZE:
        raise UnreadableError(
            N_("Row {row} from the top needs 9 cells, not {count}"), row=number, count=len(row)
        )
