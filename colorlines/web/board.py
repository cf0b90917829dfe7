"""The cells and the preview, and the dots and routes over them."""

import json

from pyscript import document, window

from colorlines.app.ui.looks import Look, all_looks, attributes
from colorlines.app.ui.view import Marks, View
from colorlines.engine.grid import BIT, CELLS, SIZE, Bitboard, Cell, bitboard_of
from colorlines.web.dom import by_id, draw_route

# All the dots are one path: styling sixty cells for them would cost a frame.
_DOTS = [(BIT[cell], f"M{cell % SIZE} {cell // SIZE}h0") for cell in CELLS]


class _Codes(dict[Look, str]):
    """A table of the characters by which cells.js knows the looks. Each is sent over once."""

    def __init__(self, *, dots: bool) -> None:
        self._dots = dots

    def __missing__(self, look: Look) -> str:
        self[look] = window.colorlines.defineLook(json.dumps(attributes(look, dots=self._dots)))
        return self[look]


class BoardElement:
    """The board in the DOM. It sets all the cells in one call."""

    def __init__(self) -> None:
        self._set_looks = window.colorlines.setLooks
        self._codes: dict[tuple[str, bool], _Codes] = {}
        self._marks = Marks()
        self._dots = ""
        for cell in document.querySelectorAll("[data-awaited]"):
            cell.removeAttribute("data-awaited")
        for slot in by_id("preview").children:
            slot.setAttribute("role", "img")

    def show(self, view: View) -> None:
        """Draw the board of this view."""
        wording = view.language, view.show_moves
        if wording not in self._codes:
            self._codes[wording] = _Codes(dots=view.show_moves)
        state, marks = view.scene.state, view.scene.marks
        self._set_looks("".join(map(self._codes[wording].__getitem__, all_looks(state, marks))))
        self._draw_routes(marks)
        self._draw_dots(marks.reach if view.show_moves else 0, state.landing)

    def _draw_routes(self, marks: Marks) -> None:
        for name in ("hint", "hover"):
            if getattr(marks, name) != getattr(self._marks, name):
                draw_route(by_id(f"route-{name}"), getattr(marks, name))
        self._marks = marks

    def _draw_dots(self, cells: Bitboard, landing: tuple[Cell, ...]) -> None:
        """Where a forecast ball stands in the way, the dot moves to the cell's corner."""
        aside = [cell for cell in landing if BIT[cell] & cells]
        cells ^= bitboard_of(aside)
        dots = "".join(dot for bit, dot in _DOTS if bit & cells)
        dots += "".join(f"M{cell % SIZE}.3 {cell // SIZE}.3h0" for cell in aside)
        if dots != self._dots:
            by_id("dots").setAttribute("d", dots)
            self._dots = dots
