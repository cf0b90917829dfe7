"""What each cell holds and says, as the values of its attributes, and how its ball is drawn."""

from typing import NamedTuple

from colorlines.app.ui.speech import cell_description
from colorlines.app.ui.view import Marks, Track
from colorlines.engine.board import EMPTY
from colorlines.engine.grid import BIT, Cell
from colorlines.engine.rules import COLOURS, DROP
from colorlines.engine.turn import State


class Look(NamedTuple):
    """A cell's appearance and label, less its name. A board has only a dozen different ones."""

    symbol: str
    reachable: bool | None = None  # None unless the cell is empty and a ball is selected
    selected: bool = False
    coming: str | None = None
    hint: str | None = None


_PLAIN = {symbol: Look(symbol) for symbol in EMPTY + COLOURS}
_WHILE_SELECTING = _PLAIN | {EMPTY: Look(EMPTY, reachable=False)}
_IN_REACH = Look(EMPTY, reachable=True)


def all_looks(state: State, marks: Marks) -> list[Look]:
    """One for each cell and each place of the preview. A puzzle leaves those empty."""
    cells = state.board.cells
    if marks.selected is None:
        looks = [_PLAIN[symbol] for symbol in cells]
    else:
        reach = marks.reach
        pairs = zip(cells, BIT, strict=True)
        looks = [_IN_REACH if bit & reach else _WHILE_SELECTING[symbol] for symbol, bit in pairs]
        looks[marks.selected] = Look(cells[marks.selected], selected=True)
    for cell, colour in zip(state.landing, state.preview, strict=False):
        looks[cell] = looks[cell]._replace(coming=colour)
    for cell, end in _ends(marks.hint):
        looks[cell] = looks[cell]._replace(hint=end)
    return looks + [_PLAIN[colour] for colour in state.preview.ljust(DROP, EMPTY)]


def attributes(look: Look, *, dots: bool) -> dict[str, str | None]:
    """None leaves an attribute out. A label tells of reach even when the dots are off."""
    ball = None if look.symbol == EMPTY else look.symbol
    label = cell_description(ball, look.coming, reachable=look.reachable, hinted=bool(look.hint))
    return {
        "data-ball": ball,
        "aria-selected": "true" if look.selected else None,
        "data-reachable": "" if dots and look.reachable else None,
        "data-hint": look.hint,
        "aria-label": label,
        "data-drawn": drawing(look),
    }


def drawing(look: Look) -> str | None:
    """The ball to draw in a cell, in the words of balls.css."""
    if look.symbol == EMPTY:
        return look.coming and f"{look.coming} small"
    return f"{look.symbol} selected" if look.selected else look.symbol


def _ends(route: Track) -> list[tuple[Cell, str]]:
    return [(route[0], "from"), (route[-1], "to")] if route else []
