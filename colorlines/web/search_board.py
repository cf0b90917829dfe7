"""The guide's live board."""

from pyscript import document, when

from colorlines.app.intents import Intent
from colorlines.app.screens.search_demo import SearchDemo
from colorlines.app.text import use_catalogue
from colorlines.app.ui.looks import Look, drawing
from colorlines.app.ui.speech import cell_description
from colorlines.engine.board import EMPTY, Board
from colorlines.engine.grid import CELL_NAMED, NAMES
from colorlines.web.catalogues import catalogue
from colorlines.web.dom import by_id, draw_route, set_attribute, take_intents


class SearchBoard:
    """The pathfinder page's board, which numbers each cell with its distance from a ball."""

    def __init__(self) -> None:
        use_catalogue(catalogue(document.documentElement.lang))
        self._cells = list(document.querySelectorAll("#board [data-cell]"))
        board = Board.from_cells("".join(c.getAttribute("data-ball") or EMPTY for c in self._cells))
        self._demo = SearchDemo(board, CELL_NAMED[by_id("board").getAttribute("data-source")])

    def take_over(self) -> None:
        """Draw, and take the intents."""
        self._draw()
        when("click", "#spread")(self._spread)
        take_intents(self._handle)

    def _handle(self, intent: str, value: str) -> None:
        if Intent(intent) is Intent.TAP:
            self._demo.tap(CELL_NAMED[value])
            self._draw()

    def _spread(self) -> None:
        self._demo.step()
        self._draw()

    def _draw(self) -> None:
        demo = self._demo
        for cell, element in enumerate(self._cells):
            distance = demo.distances.get(cell)
            said = cell_description(demo.board[cell], reachable=True if distance else None)
            element.removeAttribute("data-awaited")
            element.setAttribute("aria-label", f"{NAMES[cell]}, {said}")
            element.toggleAttribute("data-wave", distance == demo.steps and not demo.finished)
            set_attribute(element, "data-note", str(distance) if distance else None)
            set_attribute(element, "aria-selected", "true" if cell == demo.source else None)
            look = Look(demo.board.cells[cell], selected=cell == demo.source)
            set_attribute(element.firstChild, "data-drawn", drawing(look))
        draw_route(by_id("route-hint"), demo.route)
        by_id("message").textContent = demo.message
