"""How each cell looks and what it says, as the values of its attributes."""

from functools import lru_cache

from colorlines.app.speech import cell_label
from colorlines.app.view import Marks, Route
from colorlines.engine.board import EMPTY
from colorlines.engine.grid import BIT, Cell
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
    coming = dict(zip(state.landing, state.preview, strict=False))
    hint, played = _ends(marks.hint), _ends(marks.played)
    selected, reach = marks.selected, marks.reach
    return [
        _look(
            cell,
            None if symbol == EMPTY else symbol,
            coming.get(cell),
            cell == selected,
            None if selected is None or symbol != EMPTY else bool(reach & BIT[cell]),
            hint.get(cell),
            played.get(cell),
            dots,
            language,
        )
        for cell, symbol in enumerate(state.board.cells)
    ]


# Every tap asks for 81 of these, and wording a label is most of the work.
@lru_cache(maxsize=2048)
def _look(
    cell: Cell,
    ball: str | None,
    coming: str | None,
    selected: bool,
    reachable: bool | None,
    hint: str | None,
    played: str | None,
    dots: bool,
    _language: str,
) -> Look:
    label = cell_label(cell, ball, coming, reachable=reachable, hinted=hint is not None)
    dotted = "" if dots and reachable else None
    return ball, coming, "true" if selected else None, dotted, hint, played, label


def _ends(route: Route) -> dict[Cell, str]:
    return {route[0]: "from", route[-1]: "to"} if route else {}
