"""The guide's live board: the engine's own search, one wave at a time."""

from colorlines.app.text import _, ngettext
from colorlines.engine.board import Board
from colorlines.engine.grid import BIT, Cell, cells_of
from colorlines.engine.paths import shortest_route, waves


class SearchDemo:
    """A search to step through. A tap on a ball starts it; on a cell, shows a route."""

    def __init__(self, board: Board, source: Cell) -> None:
        self.board = board
        self._start(source)

    def _start(self, source: Cell) -> None:
        self.source = source
        self.distances: dict[Cell, int] = {}
        self.route: tuple[Cell, ...] = ()
        self.steps = 0
        self.finished = False
        self.message = ""
        self._waves = waves(BIT[source], self.board.empty)

    def tap(self, cell: Cell) -> None:
        """Start again from a ball, or run the search as far as an empty cell."""
        if self.board[cell]:
            self._start(cell)
            return
        while cell not in self.distances and not self.finished:
            self.step()
        self.route = shortest_route(self.source, cell, self.board.empty)
        if self.route:
            steps = len(self.route) - 1
            wording = ngettext(
                "The route takes {count} step.", "The route takes {count} steps.", steps
            )
            self.message = wording.format(count=steps)
        else:
            self.message = _("No path to that cell")

    def step(self) -> None:
        """Spread one wave further. After the last, begin again."""
        if self.finished:
            self._start(self.source)
            return
        self.route = ()
        if wave := next(self._waves, 0):
            self.steps += 1
            self.distances |= dict.fromkeys(cells_of(wave), self.steps)
            count = wave.bit_count()
            wording = ngettext(
                "Wave {wave} finds {count} cell.", "Wave {wave} finds {count} cells.", count
            )
        else:
            self.finished = True
            count = len(self.distances)
            wording = ngettext(
                "Done: {count} cell is in reach.", "Done: {count} cells are in reach.", count
            )
        self.message = wording.format(wave=self.steps, count=count)
