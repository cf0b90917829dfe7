"""The second stage: the route is traced back from the destination."""

from enum import IntEnum

from colorlines.app.text import _, ngettext
from colorlines.pathfinder.algorithms import search, trace_back
from colorlines.pathfinder.recording import Step, record
from colorlines.pathfinder.stages import Moment, Stage, Stride


class Line(IntEnum):
    """The lines of `trace_back`."""

    DEF, IF_UNSEEN, NO_ROUTE, NEW_ROUTE, NEW_STEPS = range(5)
    WHILE, COUNT_DOWN, FOR, IF, APPEND, BREAK, RETURN = range(5, 12)


class RouteStage(Stage):
    """The run of `trace_back`. A cell's stride ends when the route gains a cell."""

    name = "trace_back"
    variable = "route"
    strides = (Stride.LINE, Stride.CELL)

    def moment(self, step: Step) -> Moment:
        route, seen = tuple(step.variables.get("route", ())), step.variables["seen"]
        return Moment(
            self._message(step),
            route,
            self.problem.start,
            seen,
            goal=self.problem.goal,
            current=route[-1] if route and step.line != Line.RETURN else "",
            near=step.variables["near"] if step.line in (Line.FOR, Line.IF) else "",
            route=route,
        )

    def _record(self) -> list[Step]:
        return record(trace_back, search(self.problem.board, self.problem.start), self.problem.goal)

    def _ends(self, stride: Stride, step: Step) -> bool:
        return step.line in (Line.NEW_STEPS, Line.APPEND)

    def _message(self, step: Step) -> str:
        variables, goal = step.variables, self.problem.goal
        if Line.NO_ROUTE in (step.line, step.next_line):
            return _("The search never saw {cell}, so there is no route.").format(cell=goal)
        if step.line <= Line.IF_UNSEEN:
            return _("How does the ball get to {cell}?").format(cell=goal)
        if step.line <= Line.NEW_STEPS:
            wording = _("Begin at the destination, {cell}. Its number is {number}.")
            return wording.format(cell=goal, number=variables["seen"][goal])
        if Line.RETURN in (step.line, step.next_line):
            count = variables["seen"][goal]
            wording = ngettext(
                "The route takes {count} step.", "The route takes {count} steps.", count
            )
            return wording.format(count=count)
        if step.line == Line.WHILE:
            return _("The route has not reached the ball yet.")
        if step.line >= Line.APPEND or step.next_line == Line.APPEND:
            wording = _("Step back to {cell}. Its number is {number}.")
            return wording.format(cell=variables["near"], number=variables["steps"])
        return _("Look for a neighbour whose number is {number}.").format(number=variables["steps"])
