"""The board: an immutable value that knows nothing of scores, previews or dice."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from operator import index
from types import MappingProxyType
from typing import Any

from colorlines.engine.arguments import described, items_of, text_of
from colorlines.engine.errors import N_, IllegalMoveError, NoSuchCellError, UnreadableError, quoted
from colorlines.engine.frozen import Frozen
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
from colorlines.engine.move import Move, ends_of
from colorlines.engine.paths import flood, shortest_route
from colorlines.engine.rules import COLOURS, DROP
from colorlines.engine.shapes import Shape

EMPTY = "."
_SYMBOLS = frozenset(EMPTY + COLOURS + COLOURS.lower())
_NO_BALL = N_("There is no ball on {cell}")
_OCCUPIED = N_("{cell} is occupied")
_NOT_A_CELL = "A cell is a name such as c3 or a number from 0 to 80, not {value}"


class Board(Frozen):
    """Held twice: `cells` as 81 characters, and `balls` as a bitboard for each colour."""

    __slots__ = ("balls", "cells", "empty")
    cells: str
    balls: MappingProxyType[str, Bitboard]
    empty: Bitboard

    def __init__(self, cells: str = "", balls: Mapping[str, Bitboard] | None = None) -> None:
        if not isinstance(balls, Mapping):
            raise UnreadableError("A Board is made by Board.parse(text)")
        _filled(self, cells, dict(balls), EVERYWHERE ^ sum(balls.values()))

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read nine rows from the top, split by "/" or line ends, as people type them."""
        lines = text_of(text, "A board").replace("/", "\n").splitlines()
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
        try:
            symbol = self.cells[parse_cell(cell) if isinstance(cell, str) else cell]
        except (IndexError, TypeError):
            raise NoSuchCellError(_NOT_A_CELL, value=described(cell)) from None
        return None if symbol == EMPTY else symbol

    def reach(self, source: Cell) -> Bitboard:
        """Every cell to which the ball on `source` can move."""
        return flood(BIT[source], self.empty)

    def reachable(self, cell: Cell | str) -> list[Cell]:
        """The cells to which a ball on `cell` can move, in order. `cell` itself may be empty."""
        start = BIT[_cell_number(cell)]
        reached = flood(start, self.empty & ~start)
        return [target for target in CELLS if reached & BIT[target]]

    def legal_moves(self) -> list[Move]:
        """Every move, ordered by source and then by target."""
        return [
            Move(source, target)
            for source in cells_of(EVERYWHERE ^ self.empty)
            for target in cells_of(self.reach(source))
        ]

    def route(self, move: Move | str) -> tuple[Cell, ...]:
        """A shortest route for the move, both ends included; raises if it is illegal."""
        source, target = ends_of(move)
        if self.cells[source] == EMPTY:
            raise IllegalMoveError(_NO_BALL, cell=NAMES[source])
        if self.cells[target] != EMPTY:
            raise IllegalMoveError(_OCCUPIED, cell=NAMES[target])
        route = shortest_route(source, target, self.empty)
        if not route:
            raise IllegalMoveError(
                N_("No path from {source} to {target}"), source=NAMES[source], target=NAMES[target]
            )
        return route

    def landing_cells(self, names: Iterable[str | Cell]) -> tuple[Cell, ...]:
        """Read a forecast: up to three of this board's empty cells, by name or number."""
        items = None if isinstance(names, str) else items_of(names)
        if items is None:
            raise UnreadableError(N_("{text} is not a list of cells"), text=quoted(names))
        cells = tuple(map(_read_cell, items))
        if len(cells) > DROP or len(set(cells)) < len(cells):
            raise UnreadableError(N_("The next balls land on at most three different cells"))
        for cell in cells:
            if self[cell]:
                raise UnreadableError(_OCCUPIED, cell=NAMES[cell])
        return cells

    def run_length(self, cell: Cell | str) -> int:
        """The longest run in which the ball on `cell` stands; 0 if the cell is empty."""
        cell = _cell_number(cell)
        colour = self.cells[cell]
        return 0 if colour == EMPTY else longest_run(self.balls[colour], BIT[cell])

    def lines(self) -> Bitboard:
        """Every ball that stands in a run of five or more."""
        return sum(map(in_lines, self.balls.values()))

    def finished(self, shape: Shape) -> Bitboard:
        """Every ball that stands in a finished shape of this kind."""
        return sum(map(shape.find, self.balls.values()))

    def moved(self, move: Move | str) -> Board:
        """The board with the ball carried over: no check of the path, no clear, no drop."""
        source, target = ends_of(move)
        colour = self.cells[source]
        if colour == EMPTY:
            raise IllegalMoveError(_NO_BALL, cell=NAMES[source])
        cells = f"{self.cells[:source]}{EMPTY}{self.cells[source + 1 :]}"
        if cells[target] != EMPTY:
            raise IllegalMoveError(_OCCUPIED, cell=NAMES[target])
        cells = f"{cells[:target]}{colour}{cells[target + 1 :]}"
        balls, changed = self.balls.copy(), BIT[source] ^ BIT[target]
        balls[colour] ^= changed
        return _filled(_blank(Board), cells, balls, self.empty ^ changed)

    def with_ball(self, cell: Cell, colour: str) -> Board:
        """The board with one more ball, on an empty cell."""
        cells, balls = f"{self.cells[:cell]}{colour}{self.cells[cell + 1 :]}", self.balls.copy()
        balls[colour] |= BIT[cell]
        return _filled(_blank(Board), cells, balls, self.empty ^ BIT[cell])

    def without(self, removed: Bitboard) -> Board:
        """The board with these balls taken off."""
        if not removed:
            return self
        cells, balls = self.cells, self.balls.copy()
        for cell in cells_of(removed):
            balls[cells[cell]] ^= BIT[cell]
            cells = f"{cells[:cell]}{EMPTY}{cells[cell + 1 :]}"
        return _filled(_blank(Board), cells, balls, self.empty | removed)

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        return None, {"cells": self.cells, "balls": self.balls.copy(), "empty": self.empty}

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        _filled(self, **state[1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.cells == other.cells

    def __hash__(self) -> int:
        return EVERYWHERE ^ self.empty

    def __str__(self) -> str:
        return _in_rows(self.cells)

    def __repr__(self) -> str:
        return f"Board.parse({'/'.join(str(self).split())!r})"


# A search makes boards by the thousand, and the slots' own setters are the quickest way in.
_blank = object.__new__
_set_balls, _set_cells, _set_empty = (vars(Board)[name].__set__ for name in Board.__slots__)


def _filled(board: Board, cells: str, balls: dict[str, Bitboard], empty: Bitboard) -> Board:
    _set_cells(board, cells)
    _set_balls(board, MappingProxyType(balls))
    _set_empty(board, empty)
    return board


EMPTY_BOARD = Board(EMPTY * len(CELLS), dict.fromkeys(COLOURS, 0))


def read_board(board: Board | str) -> Board:
    """A caller's board, which may come as text."""
    if isinstance(board, Board):
        return board
    if isinstance(board, str):
        return Board.parse(board)
    raise UnreadableError("A board is a Board or its text, not {value}", value=described(board))


def _cell_number(cell: Cell | str) -> Cell:
    """The cell that a program asks about, by name or by number."""
    if isinstance(cell, str):
        return parse_cell(cell)
    try:
        return CELLS[index(cell)]
    except (IndexError, TypeError):
        raise NoSuchCellError(_NOT_A_CELL, value=described(cell)) from None


def _read_cell(cell: Cell | str) -> Cell:
    if isinstance(cell, str):
        return parse_cell(cell)
    try:
        return CELLS.index(index(cell))
    except (TypeError, ValueError):
        raise UnreadableError(N_("{text} is not a cell from a1 to i9"), text=quoted(cell)) from None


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
