"""How each cell looks and what it says, as the values of its attributes."""

from colorlines.app.speech import cell_label
from colorlines.app.view import Marks, Route
from colorlines.engine.board import EMPTY
from colorlines.engine.grid import BIT, Cell
from colorlines.engine.turn import State

# Ball, coming ball, selected, dotted, hint, played, label. None leaves the attribute out.
Look = tuple[str | None, ...]


def cell_looks(state: State, marks: Marks, *, dots: bool) -> list[Look]:
    """One for each cell. A label tells of reach even when the dots are off."""
    coming = dict(zip(state.landing, state.preview, strict=False))
    hint, played = _ends(marks.hint), _ends(marks.played)
    looks: list[Look] = []
    for cell, symbol in enumerate(state.board.cells):
        ball = None if symbol == EMPTY else symbol
        reachable = None if ball or marks.selected is None else bool(marks.reach & BIT[cell])
        looks.append(
            (
                ball,
                coming.get(cell),
                "true" if cell == marks.selected else None,
                "" if dots and reachable else None,
                hint.get(cell),
                played.get(cell),
                cell_label(cell, ball, coming.get(cell), reachable=reachable, hinted=cell in hint),
            )
        )
    return looks


def _ends(route: Route) -> dict[Cell, str]:
    return {route[0]: "from", route[-1]: "to"} if route else {}
