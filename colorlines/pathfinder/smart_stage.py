"""The third stage: Smart Move runs the same search from each ball."""

from enum import IntEnum

from colorlines.app.text import _, ngettext
from colorlines.pathfinder.algorithms import (
    NO_MOVE,
    Merit,
    RatedMove,
    search,
    smart_move,
    trace_back,
)
from colorlines.pathfinder.recording import Step, record
from colorlines.pathfinder.stages import Moment, Stage, Stride


class Line(IntEnum):
    """The lines of `smart_move`."""

    DEF, NEW_BEST, FOR, SEARCH, RATE, MAX, IF, KEEP, RETURN = range(9)


class SmartStage(Stage):
    """The run of `smart_move`. A ball's stride ends when its best move has been judged."""

    name = "smart_move"
    variable = "best"
    strides = (Stride.LINE, Stride.BALL)

    def moment(self, step: Step) -> Moment:
        best: RatedMove = step.variables.get("best", NO_MOVE)
        if step.line < Line.FOR:
            message = _("Smart Move runs the same search from every ball.")
            ball, seen, move = "", {}, NO_MOVE
        elif Line.RETURN in (step.line, step.next_line):
            message = _("Smart Move chooses {move}.").format(move=best) + f" {_verdict(best)}"
            ball, move = best.ball, best
            seen = search(self.problem.board, ball)
        else:
            # Until their lines run, `seen` and `move` still belong to the previous ball.
            message, ball = _about_the_ball(step), step.variables["ball"]
            seen = step.variables["seen"] if step.line >= Line.SEARCH else {}
            move = step.variables["move"] if step.line >= Line.MAX else NO_MOVE
        items = () if best is NO_MOVE else (str(best),)
        route = tuple(trace_back(seen, move.goal))
        return Moment(message, items, ball, seen, goal=move.goal, route=route)

    def _record(self) -> list[Step]:
        return record(smart_move, self.problem.board)

    def _ends(self, stride: Stride, step: Step) -> bool:
        return step.line in (Line.IF, Line.KEEP) and step.next_line == Line.FOR


def _about_the_ball(step: Step) -> str:
    ball = step.variables["ball"]
    if step.line == Line.FOR:
        return _("Where can the ball on {cell} go?").format(cell=ball)
    count = len(step.variables["seen"]) - 1
    if not count:
        return _("The ball on {cell} is shut in.").format(cell=ball)
    reach = ngettext(
        "The ball on {cell} reaches {count} cell.",
        "The ball on {cell} reaches {count} cells.",
        count,
    )
    sentences = [reach.format(cell=ball, count=count)]
    if step.line >= Line.MAX:
        move = step.variables["move"]
        sentences += [_("Its best move is {move}.").format(move=move), _verdict(move)]
    if Line.KEEP in (step.line, step.next_line):
        sentences.append(_("That is the best so far."))
    return " ".join(sentences)


def _verdict(move: RatedMove) -> str:
    if move.merit is Merit.CLEARS:
        wording = ngettext("Clears {count} ball.", "Clears {count} balls.", move.size)
    elif move.merit is Merit.GROWS_A_RUN:
        wording = _("Grows a run to {count}.")
    else:
        wording = _("Grows no run.")
    return wording.format(count=move.size)
