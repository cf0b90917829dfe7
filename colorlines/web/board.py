"""The 81 cells and the routes over them."""

from js import JSON, document

from colorlines.app.looks import Look, cell_looks
from colorlines.app.view import Marks, View
from colorlines.web.dom import Element, by_id, draw_route, set_attribute

_ATTRIBUTES = (
    "data-ball",
    "data-coming",
    "aria-selected",
    "data-reachable",
    "data-hint",
    "data-played",
    "aria-label",
)
# Equal to nothing, so that the first view corrects whatever the first paint drew.
_UNKNOWN: Look = ("?",) * len(_ATTRIBUTES)
_WITHOUT_SCROLLING = JSON.parse('{"preventScroll":true}')


class BoardElement:
    """Remembers each cell's look, and sets only the attributes that change."""

    def __init__(self) -> None:
        self.cells = list(document.querySelectorAll("#board [data-cell]"))
        self._looks = [_UNKNOWN] * len(self.cells)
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
        drawn, before = (
            (state, marks._replace(hover=()), view.show_moves, view.language),
            self._drawn,
        )
        if drawn != before:
            self._drawn = drawn
            self._patch(cell_looks(state, marks, dots=view.show_moves))
        return state != before[0]

    def catch_focus(self, focused: Element) -> None:
        """If the control that had the focus has just gone, give it to the board."""
        if not focused.isConnected or focused.closest("[hidden]"):
            stop = document.querySelector('#board [tabindex="0"]')
            stop.focus(_WITHOUT_SCROLLING)

    def _patch(self, looks: list[Look]) -> None:
        for cell, old, new in zip(self.cells, self._looks, looks, strict=True):
            if old == new:
                continue
            for attribute, was, value in zip(_ATTRIBUTES, old, new, strict=True):
                if value != was:
                    set_attribute(cell, attribute, value)
        self._looks = looks
