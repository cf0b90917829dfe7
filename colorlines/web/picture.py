"""The balls, the dots and the routes: all that is slow to paint."""

from colorlines.app.looks import all_looks, drawing
from colorlines.app.view import Marks, View
from colorlines.engine.grid import BIT, CELLS, SIZE, Bitboard, Cell, bitboard_of
from colorlines.web.dom import by_id, draw_route, set_attribute

_CROWDED = 15  # free cells
# All the dots are one path: styling sixty cells for them would cost a frame.
_DOTS = [(BIT[cell], f"M{cell % SIZE} {cell // SIZE}h0") for cell in CELLS]


class Picture:
    """Remembers what it has drawn, and touches only what changes."""

    def __init__(self) -> None:
        self.balls = [
            ball for name in ("board", "preview") for ball in by_id(name).querySelectorAll("i")
        ]
        # Like no real drawing, so that the first view corrects whatever the first paint drew.
        self._drawings: list[str | None] = ["?"] * len(self.balls)
        self._marks = Marks()
        self._dots = ""
        self._free = -1

    def draw(self, view: View) -> None:
        """Make the picture that of this view."""
        state, marks = view.scene.state, view.scene.marks
        self._draw_balls([drawing(look) for look in all_looks(state, marks)])
        self._draw_routes(marks)
        self._draw_dots(marks.reach if view.show_moves else 0, state.landing)
        self._count(state.board.free)

    def _draw_balls(self, drawings: list[str | None]) -> None:
        for ball, old, new in zip(self.balls, self._drawings, drawings, strict=True):
            if new != old:
                set_attribute(ball, "data-drawn", new)
        self._drawings = drawings

    def _draw_routes(self, marks: Marks) -> None:
        for name in ("hint", "played", "hover"):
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

    def _count(self, free: int) -> None:
        if free != self._free:
            by_id("free").textContent = str(free)
            by_id("free").toggleAttribute("data-crowded", free <= _CROWDED)
            self._free = free
