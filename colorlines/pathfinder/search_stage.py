"""The first stage: the search spreads from the ball."""

from enum import IntEnum

from colorlines.app.text import _, ngettext
from colorlines.pathfinder.algorithms import search
from colorlines.pathfinder.recording import Step, record
from colorlines.pathfinder.stages import Moment, Stage, Stride


class Line(IntEnum):
    """The lines of `search`."""

    DEF, NEW_QUEUE, NEW_SEEN, WHILE, POP, FOR, IF, CONTINUE, NUMBER, APPEND, RETURN = range(11)


class SearchStage(Stage):
    """The run of `search`. A cell's stride ends when a cell joins the queue or leaves it."""

    name = "search"
    variable = "queue"
    strides = (Stride.LINE, Stride.CELL, Stride.WAVE)

    def moment(self, step: Step) -> Moment:
        queue, seen = tuple(step.variables.get("queue", ())), step.variables.get("seen", {})
        has_cell = Line.POP <= step.line <= Line.APPEND
        has_near = Line.FOR <= step.line <= Line.APPEND and step.next_line != Line.WHILE
        return Moment(
            self._message(step),
            queue,
            self.problem.start,
            seen,
            queue=queue,
            current=step.variables["cell"] if has_cell else "",
            near=step.variables["near"] if has_near else "",
        )

    def _record(self) -> list[Step]:
        return record(search, self.problem.board, self.problem.start)

    def _ends(self, stride: Stride, step: Step) -> bool:
        if stride is Stride.WAVE:
            return _finishes_a_wave(step)
        return step.line in (Line.NEW_SEEN, Line.POP, Line.APPEND)

    def _message(self, step: Step) -> str:
        variables = step.variables
        if step.line == Line.DEF:
            return _("Where can the ball on {cell} go?").format(cell=self.problem.start)
        if step.line < Line.WHILE:
            return _("The queue begins with the ball's own cell.")
        if step.line == Line.WHILE:
            return _about_the_queue(step)
        if step.line == Line.POP:
            return _("Take {cell} from the front of the queue.").format(cell=variables["cell"])
        if step.line == Line.RETURN:
            count = len(variables["seen"]) - 1
            wording = ngettext(
                "Done: {count} cell is in reach.", "Done: {count} cells are in reach.", count
            )
            return wording.format(count=count)
        if step.next_line == Line.WHILE:
            return _("{cell} has no more neighbours.").format(cell=variables["cell"])
        return self._about_the_neighbour(step).format(cell=variables["near"])

    def _about_the_neighbour(self, step: Step) -> str:
        if step.line == Line.FOR:
            return _("Look at the neighbour {cell}.")
        if Line.CONTINUE in (step.line, step.next_line):
            if self.problem.board[step.variables["near"]]:
                return _("{cell} holds a ball, so skip it.")
            return _("{cell} has been seen already, so skip it.")
        if step.line == Line.APPEND:
            return _("{cell} joins the back of the queue.")
        return _("{cell} is empty and new. It is one step further away.")


def _finishes_a_wave(step: Step) -> bool:
    """Whether the queue now holds all the cells at one distance, and no others."""
    if step.line != Line.WHILE or "cell" not in step.variables:
        return False
    queue, seen = step.variables["queue"], step.variables["seen"]
    return bool(queue) and seen[queue[0]] > seen[step.variables["cell"]]


def _about_the_queue(step: Step) -> str:
    queue = step.variables["queue"]
    if _finishes_a_wave(step):
        count = len(queue)
        wording = ngettext(
            "Wave {wave} finds {count} cell.", "Wave {wave} finds {count} cells.", count
        )
        return wording.format(wave=step.variables["seen"][queue[0]], count=count)
    return _("The queue is not empty, so go on.") if queue else _("The queue is empty.")
