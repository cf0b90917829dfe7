"""Says why one move is worse than another, from the weightiest difference in what they leave."""

from collections.abc import Sequence
from typing import NamedTuple

from colorlines.coach.faults import Fault, Omission, harms
from colorlines.coach.outlook import Outlook
from colorlines.coach.position import Position
from colorlines.coach.reasons import Reason, explain, merits, weight
from colorlines.engine.move import Move

_LEFT_UNDONE: dict[str, Omission] = {
    "unblocks": "left_blocker",
    "opens": "left_shut",
    "reopens": "left_shut",
    "frees": "left_shut",
}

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
    """Both moves must be legal."""
    before = Outlook(position)
    mine, theirs = Outlook(position, move), Outlook(position, better)
    missed = _missed(merits(before, mine, move), merits(before, theirs, better), mine)
    remedy = missed[0][1] if missed else Reason("general")
    if theirs.cleared.bit_count() > mine.cleared.bit_count():
        return Critique(Fault("short_clear" if mine.cleared else "missed_clear"), remedy)
    their_harms = harms(position, before, theirs, better)
    costed = [
        (_cost(harm), Critique(harm, remedy))
        for harm in harms(position, before, mine, move)
        if not _matched(harm, their_harms)
    ]
    cells = position.board.cells
    same_aim = move.target == better.target and cells[move.source] == cells[better.source]
    costed += [
        (_cost(reason), Critique(Fault("wrong_ball" if same_aim else omission), reason))
        for omission, reason in missed
    ]
    if costed:
        return max(costed, key=lambda pair: pair[0])[1]
    return Critique(Fault("general"), explain(position, better))


def _missed(
    mine: list[Reason], theirs: list[Reason], left: Outlook
) -> list[tuple[Omission, Reason]]:
    """What only the better move does, weightiest first, and what to call the lack of each."""
    my_best = next(reason for reason in mine if reason.kind not in _LEFT_UNDONE)
    missed: list[tuple[Omission, Reason]] = []
    for reason in theirs:
        if reason.kind in _LEFT_UNDONE:
            cleared_away = any(left.cleared & line for line in reason.evidence.lines)
            cleared_away |= reason.kind == "frees" and bool(left.cleared & reason.evidence.balls)
            opened = reason.evidence.area & left.largest_region
            if not (_matched(reason, mine) or opened or cleared_away):
                missed.append((_LEFT_UNDONE[reason.kind], reason))
        elif (weight(reason), reason.number) > (weight(my_best), my_best.number):
            missed.append(("idle" if my_best.kind == "general" else "slow", reason))
        elif my_best.kind == "clears" != theirs[0].kind and reason.kind != "general":
            missed.append(("early_clear", reason))
    return missed


def _matched(fact: Reason | Fault, others: Sequence[Reason | Fault]) -> bool:
    return any(other.kind == fact.kind and other.number >= fact.number for other in others)


def _cost(fact: Reason | Fault) -> float:
    fixed, each = _COSTS[fact.kind]
    cost = fixed + each * fact.number
    return min(cost, _MOST_FOR_A_MINOR) if isinstance(fact, Reason) and fact.minor else cost
