"""The 81 cells' attributes: what a screen reader or a program finds, and the rings."""

import json

from js import JSON, colorlines, document

from colorlines.app.looks import Look, attributes, cell_looks
from colorlines.app.view import View
from colorlines.web.dom import Element

_WITHOUT_SCROLLING = JSON.parse('{"preventScroll":true}')


class _Codes(dict[Look, str]):
    """The character by which cells.js knows a look. Each is sent over once."""

    def __init__(self, *, dots: bool) -> None:
        self._dots = dots

    def __missing__(self, look: Look) -> str:
        self[look] = colorlines.defineLook(json.dumps(attributes(look, dots=self._dots)))
        return self[look]


class BoardElement:
    """Sets all the cells in one call."""

    def __init__(self) -> None:
        self._set_looks = colorlines.setLooks
        self._codes: dict[tuple[str, bool], _Codes] = {}
        for cell in document.querySelectorAll("[data-awaited]"):
            cell.removeAttribute("data-awaited")

    def show(self, view: View) -> None:
        """Have the cells tell of this view."""
        wording = view.language, view.show_moves
        if wording not in self._codes:
            self._codes[wording] = _Codes(dots=view.show_moves)
        looks = cell_looks(view.scene.state, view.scene.marks)
        self._set_looks("".join(map(self._codes[wording].__getitem__, looks)))

    def catch_focus(self, focused: Element) -> None:
        """If the control that had the focus has just gone, give it to the board."""
        if not focused.isConnected or focused.closest("[hidden]"):
            stop = document.querySelector('#board [tabindex="0"]')
            stop.focus(_WITHOUT_SCROLLING)
