"""How each cell looks and what it says, as the values of its attributes."""

from functools import lru_cache

from colorlines.app.speech import cell_label
from colorlines.app.view import Marks, Route
from colorlines.engine.board import EMPTY
from colorlines.engine.grid import BIT, CELLS, Cell
from colorlines.engine.turn import State

ATTRIBUTES = (
    "data-ball",
    "data-coming",
    "aria-selected",
    "data-reachable",
    "data-hint",
    "data-played",
    "aria-label",
)
# A value for each of those; None leaves the attribute out.
Look = tuple[str | None, ...]


def cell_looks(state: State, marks: Marks, *, dots: bool, language: str) -> list[Look]:
    """One for each cell. A label tells of reach even when the dots are off."""
    symbols = state.board.cells
    if marks.selected is None:
        reach: list[bool | None] = [None] * len(CELLS)
    else:
        reach = [
            marks.reach & bit > 0 if s == EMPTY else None
            for bit, s in zip(BIT, symbols, strict=True)
        ]
    looks = [_plain_look(cell, symbols[cell], reach[cell], dots, language) for cell in CELLS]

    coming = dict(zip(state.landing, state.preview, strict=False))
    hint, played = _ends(marks.hint), _ends(marks.played)
    for cell in {*coming, *hint, *played, *(() if marks.selected is None else (marks.selected,))}:
        ball, dotted = looks[cell][0], looks[cell][3]
        selected = "true" if cell == marks.selected else None
        label = cell_label(cell, ball, coming.get(cell), reachable=reach[cell], hinted=cell in hint)
        looks[cell] = (
            ball,
            coming.get(cell),
            selected,
            dotted,
            hint.get(cell),
            played.get(cell),
            label,
        )
    return looks


# Every tap asks for 81 of these, and one language has about 900.
@lru_cache(maxsize=1024)
def _plain_look(
    cell: Cell, symbol: str, reachable: bool | None, dots: bool, _language: str
) -> Look:
    ball = None if symbol == EMPTY else symbol
    dotted = "" if dots and reachable else None
    return ball, None, None, dotted, None, None, cell_label(cell, ball, None, reachable=reachable)


def _ends(route: Route) -> dict[Cell, str]:
    return {route[0]: "from", route[-1]: "to"} if route else {}
