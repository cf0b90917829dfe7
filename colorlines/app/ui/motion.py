"""A turn's events as timed steps and cues.

The board already shows the end of the turn when these begin. Stand-ins act out the balls
that travel or burst, and the real ones are held back until their moment. So dropping the
steps, at any time, leaves the right board.
"""

from collections.abc import Sequence

from colorlines.app.ui.clearing import GROW, Arrival, Clearing
from colorlines.app.ui.sounds import Cue, TimedCue
from colorlines.app.ui.steps import EASE_OUT, Frame, Step, point, pose, step
from colorlines.engine.events import Cleared, Event, Landed, Moved
from colorlines.engine.game import Game
from colorlines.engine.grid import SIZE, Cell

PACES = {"normal": 1.0, "fast": 0.5, "off": 0.0}

# Milliseconds, at the normal pace.
_ROLL_START, _ROLL_PER_CELL, _ROLL_LONGEST = 70, 34, 480
_SETTLE, _BETWEEN_DROPS = 170, 45
_ROLL_EASING = "cubic-bezier(.3,.1,.6,.9)"
_DEGREES_PER_CELL = 140
_SMALL = 0.525  # a forecast ball, against a real one
_CROWDED, _NEARLY_FULL = 15, 6  # free cells at which a heartbeat sounds, and then a stronger one


class Motion:
    """The animation and the sounds of one turn. `length` is when the board comes to rest."""

    def __init__(
        self, events: Sequence[Event] = (), after: Game | None = None, pace: float = 1
    ) -> None:
        self.steps: list[Step] = []
        self.cues: list[TimedCue] = []
        self.length = 0.0
        self.landed: list[Cell] = []  # the new balls that still stand; marked until the next tap
        self._arrivals: dict[Cell, Arrival] = {}  # of the balls that came and still stand
        if after:
            self._act_out(events, after)
            self._set_pace(pace)

    def _act_out(self, events: Sequence[Event], after: Game) -> None:
        for event in events:
            if isinstance(event, Moved):
                self._roll(event)
            elif isinstance(event, Cleared):
                self._clear(event, after)
            else:
                self._land(event)
        # A ball that lands grows from a small size; one that rolled in has its full size.
        self.landed = [cell for cell, arrival in self._arrivals.items() if arrival.size < 1]
        if any(isinstance(event, Landed) for event in events):
            self._arrivals |= dict.fromkeys(after.state.landing, Arrival(self.length, 0))
            if 0 < after.board.free <= _CROWDED:
                self.cues.append(
                    TimedCue(Cue.HEARTBEAT, self.length, int(after.board.free <= _NEARLY_FULL))
                )
        for cell, arrival in self._arrivals.items():
            self.steps.append(_reveal(arrival)._replace(place=cell))

    def _set_pace(self, pace: float) -> None:
        self.steps = [
            timed._replace(delay=timed.delay * pace, duration=timed.duration * pace)
            for timed in self.steps
            if pace  # A pace of 0 means that animation is off.
        ]
        self.cues = [cue._replace(delay=cue.delay * pace) for cue in self.cues]
        self.length *= pace

    def _roll(self, event: Moved) -> None:
        distance = len(event.route) - 1
        duration = min(_ROLL_START + _ROLL_PER_CELL * distance, _ROLL_LONGEST)
        corners = (
            (duration * at / distance, pose(point(cell))) for at, cell in _corners(event.route)
        )
        leftwards = event.route[-1] % SIZE < event.route[0] % SIZE
        turn = distance * _DEGREES_PER_CELL * (-1 if leftwards else 1)
        spin: list[Frame] = [{"transform": "rotate(0deg)"}, {"transform": f"rotate({turn}deg)"}]
        self.steps.append(step("roller", event.colour, *corners)._replace(easing=_ROLL_EASING))
        self.steps.append(Step("streak", spin, 0, duration, easing=_ROLL_EASING))
        self.cues.append(TimedCue(Cue.ROLL))
        self.length = duration
        self._arrivals[event.route[-1]] = Arrival(duration, 1)

    def _clear(self, event: Cleared, after: Game) -> None:
        clearing = Clearing(event, after.deal.rules, self.length, self._arrivals)
        self.steps += clearing.steps
        self.cues.append(
            TimedCue(Cue.BIG_CLEAR if clearing.extra else Cue.CLEAR, clearing.pop, len(event.balls))
        )
        self.length = clearing.end
        for cell, _colour in event.balls:
            self._arrivals.pop(cell, None)

    def _land(self, event: Landed) -> None:
        for index, (cell, _colour) in enumerate(event.balls):
            was_forecast = event.forecast[index : index + 1] == (cell,)
            time = self.length + index * _BETWEEN_DROPS
            self._arrivals[cell] = Arrival(time, _SMALL if was_forecast else 0)
        self.cues.append(TimedCue(Cue.LAND, self.length, len(event.balls)))
        self.length += (len(event.balls) - 1) * _BETWEEN_DROPS + GROW


def _corners(route: tuple[Cell, ...]) -> list[tuple[int, Cell]]:
    """The ends of a route and the cells where it turns, each with its place in the route."""
    return [
        (at, cell)
        for at, cell in enumerate(route)
        if at in (0, len(route) - 1) or cell - route[at - 1] != route[at + 1] - cell
    ]


def _reveal(arrival: Arrival) -> Step:
    """A real ball: one that landed springs up, and one that rolled comes to rest with a wobble."""
    since, size = arrival
    if size < 1:
        first, peak = pose(scale=size) | EASE_OUT, pose(scale=1.16)
        return step("cell", "", (since, first), (since + GROW * 0.65, peak), (since + GROW, pose()))
    return step(
        "cell",
        "",
        (0, pose(opacity=0)),
        (since, pose(opacity=0)),
        (since, pose() | EASE_OUT),
        (since + _SETTLE * 0.3, pose(scale=(1.12, 0.88))),
        (since + _SETTLE * 0.7, pose(scale=(0.96, 1.04))),
        (since + _SETTLE, pose()),
    )
