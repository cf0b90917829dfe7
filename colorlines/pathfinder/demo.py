"""The state of the pathfinder's page, and what each of its controls does."""

from collections.abc import Callable

from colorlines.app.text import _, explained
from colorlines.engine.errors import RefusalError
from colorlines.pathfinder.problem import OPEN_BOARD, Problem, problem_of
from colorlines.pathfinder.route_stage import RouteStage
from colorlines.pathfinder.search_stage import SearchStage
from colorlines.pathfinder.smart_stage import SmartStage
from colorlines.pathfinder.stages import Moment, Stage, Stride

STAGES: list[type[Stage]] = [SearchStage, RouteStage, SmartStage]


class Demo:
    """A demonstration that a reader steps through: a problem, a stage and a step of that stage.

    While the reader edits the board, it shows the stage's last step, so each edit shows its effect.
    """

    def __init__(self) -> None:
        self.playing = False
        self.editing = False
        self.colour = "B"  # of the balls that an edit adds
        self.refusal = ""  # why the last link or edit was refused
        self._strides = {kind: kind.strides[1] for kind in STAGES}
        self._index = 0
        self.stage: Stage = SearchStage(OPEN_BOARD)

    @property
    def problem(self) -> Problem:
        return self.stage.problem

    @property
    def stride(self) -> Stride:
        return self._strides[type(self.stage)]

    @property
    def line(self) -> int:
        """The line of the stage's function that has just run."""
        return self.stage.steps[self._index].line

    @property
    def moment(self) -> Moment:
        return self.stage.moment(self.stage.steps[self._index])

    @property
    def can_restart(self) -> bool:
        return self._index > 0

    @property
    def can_go_back(self) -> bool:
        return self._index > 0 or not isinstance(self.stage, STAGES[0])

    @property
    def can_go_on(self) -> bool:
        return not (self._at_last_step and isinstance(self.stage, STAGES[-1]))

    @property
    def _at_last_step(self) -> bool:
        return self._index == len(self.stage.steps) - 1

    def follow(self, fragment: str) -> None:
        """Open a link's problem. If the link can't be read, the present problem stays."""
        self.playing, self.refusal = False, ""
        try:
            self._open(SearchStage, problem_of(fragment))
        except RefusalError as error:
            lead = _("That link can't be opened.")
            self.refusal = f"{lead} {explained(error)}"

    def handle(self, intent: str, value: str = "") -> None:
        """Answer a tap on a cell, or a control's `data-intent`. The game's own keys do nothing."""
        match intent.split():
            case ["tap"]:
                self.refusal = ""
                (self._toggle if self.editing else self._aim)(value)
            case ["stride", name]:
                self._strides[type(self.stage)] = Stride(name)
            case ["colour", colour]:
                self.colour = colour
            case ["stage", name]:
                self.playing, self.refusal = False, ""
                self._open(next(kind for kind in STAGES if kind.name == name), self.problem)
            case ["play"]:
                self.refusal = ""
                self._play_or_pause()
            case [name] if action := self._buttons().get(name):
                self.playing, self.refusal = False, ""
                action()

    def tick(self) -> None:
        """Take the next stride of a run that is playing. It pauses at the end of each stage."""
        self._next()
        self.playing = not self._at_last_step

    def _buttons(self) -> dict[str, Callable[[], None]]:
        return {
            "next": self._next,
            "back": self._back,
            "restart": lambda: self._open(type(self.stage), self.problem),
            "edit": self._switch_editing,
            "clear": lambda: self._open(type(self.stage), self.problem.cleared()),
            "reset": lambda: self._open(type(self.stage), OPEN_BOARD),
        }

    def _open(self, kind: type[Stage], problem: Problem) -> None:
        self.stage = kind(problem)
        self._index = len(self.stage.steps) - 1 if self.editing else 0

    def _next(self) -> None:
        if not self._at_last_step:
            self._index = min(i for i in self.stage.stops(self.stride) if i > self._index)
        elif self.can_go_on:
            self._open(STAGES[STAGES.index(type(self.stage)) + 1], self.problem)

    def _back(self) -> None:
        if self._index:
            self._index = max(i for i in self.stage.stops(self.stride) if i < self._index)
        elif self.can_go_back:
            self._open(STAGES[STAGES.index(type(self.stage)) - 1], self.problem)
            self._index = len(self.stage.steps) - 1

    def _play_or_pause(self) -> None:
        if self.playing:
            self.playing = False
        elif self.can_go_on:
            self.tick()
        else:
            self._open(STAGES[0], self.problem)
            self.playing = True

    def _switch_editing(self) -> None:
        self.editing = not self.editing
        self._open(type(self.stage), self.problem)

    def _aim(self, cell: str) -> None:
        """Search from a ball, or trace the route to an empty cell."""
        if self.problem.board[cell]:
            self._open(SearchStage, self.problem._replace(start=cell))
        else:
            self._open(RouteStage, self.problem._replace(goal=cell))
        self.playing = not self.problem.board[cell]

    def _toggle(self, cell: str) -> None:
        try:
            self._open(type(self.stage), self.problem.toggled(cell, self.colour))
        except RefusalError as error:
            self.refusal = explained(error)
