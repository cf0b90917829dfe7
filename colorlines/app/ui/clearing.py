"""The animation of a clear: colour runs along the line from the moved ball, and the balls pop."""

from collections.abc import Iterator, Mapping
from math import atan2, cos, degrees, dist, sin
from typing import NamedTuple

from colorlines.app.ui.steps import EASE_IN, EASE_OUT, Point, Step, point, pose, step
from colorlines.engine.events import Cleared
from colorlines.engine.grid import SIZE, Cell
from colorlines.engine.lines import LINE
from colorlines.engine.rules import Rules

# Milliseconds. A big clear holds its breath for longer before it pops.
_PER_CELL, _SWELL, _HOLD, _BIG_HOLD, _POP = 42, 70, 130, 260, 130
_SPARK, _WAVE, _CONFETTI, _POINTS = 320, 520, 760, 850
GROW = 220
_SIDES, _DIAGONALS = ((1, 0), (0, 1)), ((1, 1), (1, -1))
_GOLDEN_ANGLE = 2.4  # radians; it spreads any number of pieces evenly
_MOST_CONFETTI = 18


class Arrival(NamedTuple):
    """A ball's arrival in its cell: when in the turn it came, and from what size it grows."""

    time: float
    size: float


class Clearing:
    """The animation of one clear, from `start`. The first ball pops at `pop`, the last by `end`."""

    def __init__(
        self, event: Cleared, rules: Rules, start: float, arrivals: Mapping[Cell, Arrival]
    ) -> None:
        self.extra = len(event.balls) - rules.smallest_clear
        self._hold = _BIG_HOLD if self.extra else _HOLD
        self.pop = self.end = start + self._hold
        self.steps: list[Step] = []
        for colour in dict.fromkeys(colour for _, colour in event.balls):
            cells = [cell for cell, other in event.balls if other == colour]
            origins = [point(cell) for cell in cells if cell in arrivals] or [point(cells[0])]
            reached = {
                at: start + _PER_CELL * min(dist(at, origin) for origin in origins)
                for at in map(point, cells)
            }
            for run in _runs(list(reached), rules):
                self._beam(run, colour, reached)
            for cell in cells:
                self._burst(point(cell), colour, reached[point(cell)], arrivals.get(cell))
            if self.extra:
                self._celebrate(origins[0], colour)
        self._show_points(event)

    def _beam(self, run: list[Point], colour: str, reached: Mapping[Point, float]) -> None:
        (left, top), (right, bottom) = run[0], run[-1]
        middle = (left + right) / 2, (top + bottom) / 2
        turn, span = degrees(atan2(bottom - top, right - left)), dist(run[0], run[-1]) + 1
        source = min(run, key=reached.__getitem__)
        whole = max(reached[at] for at in run) + _SWELL / 2
        beam = step(
            "beam",
            colour,
            (reached[source], pose(source, (1 / span, 1), turn=turn)),
            (whole, pose(middle, turn=turn)),
            (whole + self._hold / 2, pose(middle, turn=turn) | EASE_IN),
            (whole + self._hold + _POP, pose(middle, (1.1, 0), turn=turn)),
        )
        self.steps.append(beam._replace(span=span))

    def _burst(self, at: Point, colour: str, reached: float, arrival: Arrival | None) -> None:
        since, size = arrival or (0, 1)
        pop = reached + self._hold
        self.end = max(self.end, pop + _POP)
        ball = step(
            "ball",
            colour,
            (since, pose(at, size) | EASE_OUT),
            (min(since + GROW, reached), pose(at)),
            (reached, pose(at) | EASE_OUT),
            (reached + _SWELL, pose(at, 1.16)),
            (pop, pose(at, 1.24) | EASE_OUT),
            (pop + _POP, pose(at, 0)),
        )
        spark = step(
            "spark",
            colour,
            (pop, pose(at, 0.8) | EASE_OUT),
            (pop + _SPARK * 0.6, pose(at, 1.75)),
            (pop + _SPARK, pose(at, 1.9, opacity=0)),
        )
        self.steps += ball, spark

    def _celebrate(self, origin: Point, colour: str) -> None:
        """A wave over the whole board, and the more confetti the bigger the clear."""
        wave = step(
            "wave",
            colour,
            (self.pop, pose(origin, 0.1)),
            (self.pop + _WAVE * 0.6, pose(origin, 1.1)),
            (self.pop + _WAVE, pose(origin, 1.5, opacity=0)),
        )
        self.steps.append(wave)
        x, y = origin
        for piece in range(min(6 + 3 * self.extra, _MOST_CONFETTI)):
            angle, throw = piece * _GOLDEN_ANGLE, 1.6 + piece % 4 * 0.6
            right, down, spin = throw * cos(angle), throw * sin(angle) - 0.8, 70 * (piece % 7 - 3)
            top, fallen = (x + right, y + down), (x + right * 1.2, y + down + 1.3)
            confetti = step(
                "confetti",
                colour,
                (self.pop, pose(origin, 0.5) | EASE_OUT),
                (self.pop + _CONFETTI * 0.45, pose(top, turn=spin) | EASE_IN),
                (self.pop + _CONFETTI, pose(fallen, 0.7, opacity=0, turn=2 * spin)),
            )
            self.steps.append(confetti)

    def _show_points(self, event: Cleared) -> None:
        """As the last ball pops: over the middle of the clear, but whole on the board."""
        start, colour = self.end - _POP, event.balls[0][1]
        size = min(1.15 + 0.2 * self.extra, 1.9)
        places = [point(cell) for cell, _ in event.balls]
        x, y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
        x, y = min(max(x, size - 0.4), SIZE - 0.6 - size), min(max(y, size / 2 + 0.4), SIZE - 1.5)
        points = step(
            "points",
            colour,
            (start, pose((x, y), 0, turn=-14) | EASE_OUT),
            (start + _POINTS * 0.16, pose((x, y - 0.2), size * 1.2, turn=3)),
            (start + _POINTS * 0.28, pose((x, y - 0.25), size)),
            (start + _POINTS * 0.8, pose((x, y - 0.4), size) | EASE_IN),
            (start + _POINTS, pose((x, y - 0.9), size * 0.8, opacity=0)),
        )
        self.steps.append(points._replace(text=f"+{event.points}"))


def _runs(balls: list[Point], rules: Rules) -> Iterator[list[Point]]:
    """The lines among one colour's balls; in a square or a block, its rows and columns."""
    shortest = LINE if rules.of_lines else 2
    for right, down in (*_SIDES, *_DIAGONALS) if rules.of_lines else _SIDES:
        for x, y in balls:
            if (x - right, y - down) not in balls:
                run = [(x, y)]
                while (ahead := (run[-1][0] + right, run[-1][1] + down)) in balls:
                    run.append(ahead)
                if len(run) >= shortest:
                    yield run
