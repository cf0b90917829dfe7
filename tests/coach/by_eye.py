"""Boards read as text, by code that shares nothing with the coach."""

from collections import Counter

from colorlines.engine.grid import cells_of

STEPS = ((0, 1), (1, 0), (1, 1), (1, -1))
FIVES = [
    [(row + step * down) * 9 + column + step * across for step in range(5)]
    for row in range(9)
    for column in range(9)
    for down, across in STEPS
    if row + 4 * down < 9 and 0 <= column + 4 * across < 9
]


def beside(cell):
    return [
        other
        for other in (cell - 9, cell - 1, cell + 1, cell + 9)
        if 0 <= other < 81 and (other // 9 == cell // 9 or other % 9 == cell % 9)
    ]


def reach(cells, start):
    queue = [start]
    for cell in queue:
        queue += [other for other in beside(cell) if cells[other] == "." and other not in queue]
    return set(queue[1:])


def largest_area(cells):
    areas = []
    for cell in range(81):
        if cells[cell] == "." and not any(cell in area for area in areas):
            areas.append({cell} | reach(cells, cell))
    return max(areas, key=len, default=set())


def in_lines(cells):
    lines = [five for five in FIVES if cells[five[0]] != "." and len({cells[c] for c in five}) == 1]
    return {cell for five in lines for cell in five}


def balls_in(cells, five):
    """The balls of a row of five that holds one colour only; None if it holds more."""
    colours = Counter(cells[cell] for cell in five).keys() - {"."}
    return {cell for cell in five if cells[cell] != "."} if len(colours) == 1 else None


def has_room(cells, balls):
    """Whether these balls can still be part of one line."""
    return any(balls <= (balls_in(cells, five) or set()) for five in FIVES if balls <= set(five))


def finishers(cells, five):
    """The other balls of a line's colour that can reach one of its gaps."""
    [colour] = {cells[cell] for cell in five} - {"."}
    others = [cell for cell in range(81) if cells[cell] == colour and cell not in five]
    return {ball for ball in others if reach(cells, ball) & set(five)}


class Turn:
    """A move, and the boards before and after it, each with the forecast balls put down."""

    def __init__(self, position, move):
        self.source, self.target = move
        self.colour, self.preview = position.board.cells[move.source], position.preview
        self.landing = dict(zip(position.landing, position.preview, strict=False))
        self.moved = list(position.board.cells)
        self.moved[move.source], self.moved[move.target] = ".", self.colour
        self.cleared = in_lines(self.moved)
        self.visible = list(position.board.cells)
        if self.cleared:  # No ball lands after a clear.
            self.landing = {}
        self.before, _ = self._landed(position.board.cells)
        self.after, self.finished = self._landed(_without(self.moved, self.cleared))
        self.coming = self.landing.keys() - {move.target}

    def _landed(self, cells):
        cells = [self.landing.get(c, ".") if cells[c] == "." else cells[c] for c in range(81)]
        return _without(cells, in_lines(cells)), in_lines(cells)


def marked(evidence):
    """The lit lines, the ringed balls and the hatched cells."""
    lines = [list(cells_of(line)) for line in evidence.lines]
    return lines, set(cells_of(evidence.balls)), set(cells_of(evidence.area))


def _without(cells, gone):
    return ["." if cell in gone else symbol for cell, symbol in enumerate(cells)]
