"""Says why one move is worse than another, from the weightiest difference in what they leave."""

from collections.abc import Sequence
from typing import NamedTuple

from colorlines.coach.faults import Fault, Omission, cramped, harms
from colorlines.coach.outlook import Outlook
from colorlines.coach.position import Position
from colorlines.coach.reasons import (
    FREEING,
    Evidence,
    Reason,
    merits,
    takes_landing,
    weight,
    with_second_job,
)
from colorlines.engine.grid import BIT, SIZE, Bitboard, cells_of
from colorlines.engine.move import Move

_BALLS_IN = {"pair": 2, "three": 3, "double": 3, "four": 4, "threatens": 4}
# Opening something and keeping it open are one job, when two moves are compared.
_SAME_JOB = {"keeps_path": "opens", "keeps_open": "reopens"}

# Roughly how many empty cells it costs to do a harm or to miss a merit: so many, and so many more
# for each of its number. These only choose which of several true things is said.
_COSTS = {
    "broke": (-2.3, 1.3),
    "blocked": (-2.3, 1.3),
    "cut_path": (2.8, 0),
    "landed_on": (2.2, 0),
    "unreachable": (2.1, 0),
    "no_spare": (1.7, 0),
    "no_room": (1.7, 0),
    "sealed": (0.6, 0.3),
    "finishes": (3, 0),
    "opens": (2.5, 0),
    "threatens": (2, 0),
    "unblocks": (-2.2, 1.2),
    "four": (1.3, 0),
    "double": (1.2, 0),
    "joins": (1.1, 0),
    "three": (1, 0),
    "reopens": (0.5, 0.3),
    "pair": (0.4, 0),
    "frees": (0.2, 0),
}
_MOST_FOR_A_MINOR = 1.1


class Critique(NamedTuple):
    """The reason why a move is a mistake: what it does wrong, and what the better move does."""

    fault: Fault
    remedy: Reason


def critique(position: Position, move: Move, better: Move) -> Critique:
    """The difference between two legal moves. The remedy holds nothing that both moves do."""
    before = Outlook(position)
    mine, theirs = Outlook(position, move), Outlook(position, better)
    my_merits = merits(before, mine, move)
    missed = _missed(my_merits, merits(before, theirs, better), mine)
    remedy = missed[0] if missed else Reason("general")
    their_harms = harms(position, before, theirs, better)
    my_harms = [h for h in harms(position, before, mine, move) if not _matched(h, their_harms)]
    if theirs.cleared.bit_count() > mine.cleared.bit_count():
        missed_clear: Omission = "missed_diagonal" if _is_diagonal(remedy) else "missed_clear"
        fault = Fault("short_clear" if mine.cleared else missed_clear)
    else:
        differences: list[Fault | Reason] = [*my_harms, *missed]
        match max(differences, key=_cost, default=None):
            case Fault() as harm:
                fault = harm
            case Reason() as remedy:
                fault = _omission(position, move, better, mine, my_merits, remedy)
            case _:
                crowds = mine.room_for_lines < theirs.room_for_lines
                fault = _slide(mine, move, my_merits) or Fault("crowds" if crowds else "general")
    takes = takes_landing(theirs, better) and not takes_landing(mine, move)
    return Critique(fault, with_second_job(remedy, missed)._replace(takes_landing=takes))


def _missed(mine: list[Reason], theirs: list[Reason], left: Outlook) -> list[Reason]:
    """What only the better move does, weightiest first."""
    my_best, missed = _best_building(mine), []
    for reason in theirs:
        if reason.kind in FREEING:
            cleared_away = any(left.cleared & line for line in reason.evidence.lines)
            cleared_away |= reason.kind == "frees" and bool(left.cleared & reason.evidence.balls)
            opened = reason.evidence.area & left.largest_region
            if not (_matched(reason, mine) or opened or cleared_away):
                missed.append(reason)
        elif (weight(reason), reason.number) > (weight(my_best), my_best.number) or (
            my_best.kind == "clears" != theirs[0].kind and not _matched(reason, mine)
        ):
            missed.append(reason)
    return missed


def _omission(
    position: Position,
    move: Move,
    better: Move,
    mine: Outlook,
    my_merits: list[Reason],
    lack: Reason,
) -> Fault:
    """What to say of a move whose main fault is that it lacks a merit of the better one."""
    cells, my_best = position.board.cells, _best_building(my_merits)
    if move.target == better.target and cells[move.source] == cells[better.source]:
        return Fault("wrong_ball")
    slide = _slide(mine, move, my_merits)
    if slide and (lack.kind not in FREEING or my_merits[0].kind == "general"):
        return slide
    if lack.kind in FREEING:
        return Fault("left_blocker" if lack.kind == "unblocks" else "left_shut", colour=lack.colour)
    if my_best.kind == "clears":
        return Fault("early_clear")
    if _is_diagonal(lack) and lack.kind != "pair" and not _is_diagonal(my_best):
        return Fault("missed_diagonal")
    if my_best.kind != "general":
        kind: Omission = "no_fifth" if my_best.kind == "four" else "slow"
        size = _BALLS_IN.get(my_best.kind, my_best.number)
        return Fault(kind, size, Evidence(my_best.evidence.lines), my_best.colour)
    return _idle(mine, move)


def _idle(mine: Outlook, move: Move) -> Fault:
    """The fault of a move with no merit in building. It never denies a row that can be seen."""
    if dead_end := next(cramped(mine, move, smallest=2), None):
        return dead_end
    if line := next((line for line in mine.visible.lines if line.balls & BIT[move.target]), None):
        return Fault("slow", line.size, Evidence((line.cells,)), line.colour)
    return Fault("idle")


def _slide(mine: Outlook, move: Move, my_merits: list[Reason]) -> Fault | None:
    """The fault of a move whose ball stays in a line that it was in, and builds no other."""
    if _best_building(my_merits).kind != "general":
        return None
    for line in mine.visible.lines:
        if line.balls & BIT[move.target] and _in_one_row(line.balls | BIT[move.source]):
            return Fault("slid", line.size, Evidence((line.cells,)), line.colour)
    return None


def _best_building(found: list[Reason]) -> Reason:
    return next(reason for reason in found if reason.kind not in FREEING)


def _in_one_row(balls: Bitboard) -> bool:
    """Whether three or more cells lie on one straight line."""
    (x, y), (next_x, next_y), *rest = (divmod(cell, SIZE) for cell in cells_of(balls))
    return all((a - x) * (next_y - y) == (b - y) * (next_x - x) for a, b in rest)


def _is_diagonal(reason: Reason) -> bool:
    """Whether a reason is about lines, and all of them run diagonally."""
    pairs = (list(cells_of(line))[:2] for line in reason.evidence.lines)
    return {second - first in (SIZE - 1, SIZE + 1) for first, second in pairs} == {True}


def _job(fact: Reason | Fault) -> str:
    return _SAME_JOB.get(fact.kind, fact.kind)


def _matched(fact: Reason | Fault, others: Sequence[Reason | Fault]) -> bool:
    return any(_job(other) == _job(fact) and other.number >= fact.number for other in others)


def _cost(fact: Reason | Fault) -> float:
    fixed, each = _COSTS[_job(fact)]
    cost = fixed + each * fact.number
    return min(cost, _MOST_FOR_A_MINOR) if isinstance(fact, Reason) and fact.minor else cost
