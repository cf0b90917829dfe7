"""The 81 cells, and the dots and routes over them."""

import json

from js import JSON, colorlines, document

from colorlines.app.looks import ATTRIBUTES, Look, cell_looks
from colorlines.app.view import Marks, View
from colorlines.engine.grid import BIT, CELLS, SIZE, Bitboard, Cell, bitboard_of
from colorlines.web.dom import Element, by_id, draw_route

_WITHOUT_SCROLLING = JSON.parse('{"preventScroll":true}')
_as_json = json.JSONEncoder(check_circular=False).encode  # The check doubles the time.
# All the dots are one path: styling sixty cells for them would cost a frame.
_DOTS = [(BIT[cell], f"M{cell % SIZE} {cell // SIZE}h0") for cell in CELLS]


class BoardElement:
    """Remembers each cell's look, and sends on only those that change."""

    def __init__(self) -> None:
        self.cells = list(document.querySelectorAll("#board [data-cell]"))
        self._set_cells = colorlines.setCells
        self._dots = by_id("dots")
        # Like no real look, so that the first view corrects whatever the first paint drew.
        self._looks: list[Look] = [()] * len(CELLS)
        self._marks = Marks()
        self._drawn: tuple[object, ...] = (None,)
        for cell in document.querySelectorAll("[data-awaited]"):
            cell.removeAttribute("data-awaited")

    def show(self, view: View) -> bool:
        """Draw the board. Returns whether the balls have changed."""
        state, marks = view.scene.state, view.scene.marks
        for name in ("hint", "played", "hover"):
            if getattr(marks, name) != getattr(self._marks, name):
                draw_route(by_id(f"route-{name}"), getattr(marks, name))
        self._marks = marks
        before = self._drawn
        self._drawn = (state, marks._replace(hover=()), view.show_moves, view.language)
        if self._drawn != before:
            self._patch(cell_looks(state, marks, dots=view.show_moves, language=view.language))
            self._draw_dots(marks.reach if view.show_moves else 0, state.landing)
        return state != before[0]

    def catch_focus(self, focused: Element) -> None:
        """If the control that had the focus has just gone, give it to the board."""
        if not focused.isConnected or focused.closest("[hidden]"):
            stop = document.querySelector('#board [tabindex="0"]')
            stop.focus(_WITHOUT_SCROLLING)

    def _patch(self, looks: list[Look]) -> None:
        changes = [(cell, looks[cell]) for cell in CELLS if looks[cell] != self._looks[cell]]
        self._set_cells(_as_json((ATTRIBUTES, changes)))
        self._looks = looks

    def _draw_dots(self, cells: Bitboard, landing: tuple[Cell, ...]) -> None:
        """Where a forecast ball stands in the way, the dot moves to the cell's corner."""
        aside = [cell for cell in landing if BIT[cell] & cells]
        cells ^= bitboard_of(aside)
        dots = [dot for bit, dot in _DOTS if bit & cells]
        dots += [f"M{cell % SIZE}.3 {cell // SIZE}.3h0" for cell in aside]
        self._dots.setAttribute("d", "".join(dots))
