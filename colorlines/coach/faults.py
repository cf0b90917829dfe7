"""What can be said against a move. docs/review.md says what each kind means."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from colorlines.coach.outlook import Outlook
from colorlines.coach.position import Position
from colorlines.coach.reasons import Evidence, built, one_of
from colorlines.engine.grid import BIT, Bitboard
from colorlines.engine.lines import DIRECTIONS
from colorlines.engine.move import Move

# A harm is seen in the move itself, and an omission only beside a better one.
Harm = Literal[
    "broke", "blocked", "cut_path", "sealed", "unreachable", "no_spare", "no_room", "landed_on"
]
Omission = Literal[
    "missed_clear",
    "short_clear",
    "early_clear",
    "left_blocker",
    "left_shut",
    "wrong_ball",
    "missed_diagonal",
    "slid",
    "no_fifth",
    "slow",
    "idle",
    "crowds",
    "general",
]
Kind = Harm | Omission


class Fault(NamedTuple):
    """A reason not to play a move: a harm that it does, with evidence, or a good that it omits."""

    kind: Kind
    number: int = 0
    evidence: Evidence = Evidence()
    colour: str = ""  # of the line that it is about


def harms(position: Position, before: Outlook, after: Outlook, move: Move) -> list[Fault]:
    """All that the move spoils, or builds in vain."""
    before = before.visible if after.cleared else before
    found = [*_spoiled(before, after, move), *_sealed(before, after)]
    if not after.cleared and not after.finished & BIT[move.target]:
        found += _in_vain(position, before, after, move)
    return found


def _spoiled(before: Outlook, after: Outlook, move: Move) -> Iterator[Fault]:
    source, target = BIT[move.source], BIT[move.target]
    colour, unseen = before.board.cells[move.source], before.coming | after.cleared | after.finished
    for line in before.lines:
        if line.balls & unseen or before.holding(line.balls)[0].size > line.size:
            continue
        evidence, later = Evidence((line.cells,)), after.holding(line.balls)
        if line.balls & source:
            if not after.holding(line.balls ^ source | target):
                yield Fault("broke", line.size, evidence, line.colour)
        elif not later and line.colour != colour and line.cells & target:
            yield Fault("blocked", line.size, evidence, line.colour)
        elif line.size == 4 and later and all(new.cut_off for new in later):
            fifth = one_of(line.finishers & ~source & ~unseen)
            if fifth:
                yield Fault("cut_path", evidence=evidence._replace(balls=fifth), colour=line.colour)


def _sealed(before: Outlook, after: Outlook) -> Iterator[Fault]:
    lost = before.largest_region & after.board.empty & ~after.largest_region
    if lost and after.largest_region & before.largest_region:
        yield Fault("sealed", lost.bit_count(), Evidence(area=lost))


def _in_vain(position: Position, before: Outlook, after: Outlook, move: Move) -> Iterator[Fault]:
    colour = position.board.cells[move.source]
    best = next((line for line in built(before, after, move) if line.size > 2), None)
    if best is None:
        yield from cramped(after, move, smallest=3)
    elif best.cut_off and after.board.balls[colour] & ~best.cells:
        yield Fault(
            "unreachable", evidence=Evidence((best.cells,), area=best.cut_off), colour=colour
        )
    elif best.cut_off and colour not in position.preview:
        yield Fault("no_spare", evidence=Evidence((best.cells,)), colour=colour)


def cramped(after: Outlook, move: Move, *, smallest: int) -> Iterator[Fault]:
    """The rows of at least `smallest` balls that the move shows, but that can't become five."""
    target, visible = BIT[move.target], after.visible
    colour = visible.board.cells[move.target]
    for line in visible.lines:
        in_the_way = line.cells & after.coming & ~after.board.balls[line.colour]
        holds_ball = line.size >= smallest and line.balls & target
        if in_the_way and holds_ball and not after.holding(line.balls):
            yield Fault("landed_on", evidence=Evidence((line.cells,), in_the_way), colour=colour)
    for step in DIRECTIONS:
        run = _run(visible.board.balls[colour], target, step)
        if run.bit_count() >= smallest and not visible.holding(run):
            yield Fault("no_room", evidence=Evidence((run,)), colour=colour)


def _run(balls: Bitboard, run: Bitboard, step: int) -> Bitboard:
    while more := (run << step | run >> step) & balls & ~run:
        run |= more
    return run
