"""The attributes of the cells and the preview: what a screen reader or a program finds."""

import json

from js import colorlines, document

from colorlines.app.looks import Look, all_looks, attributes
from colorlines.app.view import View
from colorlines.web.dom import by_id


class _Codes(dict[Look, str]):
    """The character by which cells.js knows a look. Each is sent over once."""

    def __init__(self, *, dots: bool) -> None:
        self._dots = dots

    def __missing__(self, look: Look) -> str:
        self[look] = colorlines.defineLook(json.dumps(attributes(look, dots=self._dots)))
        return self[look]


class BoardElement:
    """Sets them all in one call."""

    def __init__(self) -> None:
        self._set_looks = colorlines.setLooks
        self._codes: dict[tuple[str, bool], _Codes] = {}
        for cell in document.querySelectorAll("[data-awaited]"):
            cell.removeAttribute("data-awaited")
        for slot in by_id("preview").children:
            slot.setAttribute("role", "img")

    def show(self, view: View) -> None:
        """Have them tell of this view."""
        wording = view.language, view.show_moves
        if wording not in self._codes:
            self._codes[wording] = _Codes(dots=view.show_moves)
        looks = all_looks(view.scene.state, view.scene.marks)
        self._set_looks("".join(map(self._codes[wording].__getitem__, looks)))
