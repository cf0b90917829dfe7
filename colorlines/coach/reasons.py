"""Finds something true and useful to say for a move. `colorlines.app.coaching.reasons` words it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple, get_args

from colorlines.coach.geometry import WINDOW_MASKS
from colorlines.coach.outlook import Line, Outlook
from colorlines.coach.position import Position
from colorlines.engine.grid import BIT, Bitboard
from colorlines.engine.move import Move

# Weightiest first. docs/review.md says what each means.
Kind = Literal[
    "clears",
    "finishes",
    "threatens",
    "opens",
    "keeps_path",
    "unblocks",
    "four",
    "double",
    "reopens",
    "keeps_open",
    "joins",
    "three",
    "pair",
    "frees",
    "general",
]
_ORDER = get_args(Kind)
# A move can do two jobs: free something by leaving its cell, and build where it arrives.
FREEING = {"opens", "keeps_path", "unblocks", "reopens", "keeps_open", "frees"}
_TOO_SMALL_FOR_A_SECOND_JOB = {"pair", "frees", "general"}
_BY_SIZE: dict[int, Kind] = {2: "pair", 3: "three", 4: "four"}


class Evidence(NamedTuple):
    """The cells that a reason is about, which the screen highlights."""

    lines: tuple[Bitboard, ...] = ()
    balls: Bitboard = 0
    area: Bitboard = 0


class Reason(NamedTuple):
    """A reason to play a move: one fact about the board that it leaves."""

    kind: Kind
    number: int = 0
    evidence: Evidence = Evidence()
    minor: bool = False  # it is true, but the next move gains little by it
    colour: str = ""  # of the line that it is about
    also: Reason | None = None  # the move's second job
    takes_landing: bool = False  # whether the move takes a cell where a ball is shown to land

    @property
    def jobs(self) -> list[Reason]:
        """This reason and any second one: what the move frees, and then what it builds."""
        both = [self, self.also] if self.also else [self]
        return sorted(both, key=lambda job: job.kind not in FREEING)


def explain(position: Position, move: Move) -> Reason:
    """The weightiest reason for a move, with its second job. An illegal move raises."""
    position.board.route(move)
    before, after = Outlook(position), Outlook(position, move)
    found = merits(before, after, move)
    return with_second_job(found[0], found)._replace(takes_landing=takes_landing(after, move))


def with_second_job(main: Reason, others: list[Reason]) -> Reason:
    """A reason that builds, with the first of the others that frees; or the other way round."""
    for other in others:
        kinds = {main.kind, other.kind}
        is_pair = (main.kind in FREEING) != (other.kind in FREEING)
        # Nearly every clear reopens some cells, so that is not worth saying.
        if is_pair and not kinds & _TOO_SMALL_FOR_A_SECOND_JOB and kinds != {"clears", "reopens"}:
            return main._replace(also=other)
    return main


def takes_landing(after: Outlook, move: Move) -> bool:
    """Whether the move puts its ball where another is about to land."""
    return bool(after.landing_cells & BIT[move.target]) and not after.cleared


def merits(before: Outlook, after: Outlook, move: Move) -> list[Reason]:
    """All the reasons that hold, weightiest first."""
    before = before.visible if after.cleared else before
    found = [*_building(before, after, move), *_freeing(before, after, move), Reason("general")]
    return sorted(found, key=weight, reverse=True)


def weight(reason: Reason) -> float:
    """Orders reasons. A minor one counts for less than making three."""
    return -_ORDER.index("three") - 0.5 if reason.minor else -_ORDER.index(reason.kind)


def built(before: Outlook, after: Outlook, move: Move) -> list[Line]:
    """The lines that the ball has added to, best first. Sliding along one adds nothing."""
    source, target = BIT[move.source], BIT[move.target]

    def is_a_slide(line: Line) -> bool:
        return any(
            old.promise >= line.promise and (old.cells & line.cells).bit_count() > 1
            for old in before.holding(line.balls ^ target | source)
        )

    return [line for line in after.lines if line.balls & target and not is_a_slide(line)]


def one_of(cells: Bitboard) -> Bitboard:
    """The first of some cells, if there are any."""
    return cells & -cells


def _building(before: Outlook, after: Outlook, move: Move) -> Iterator[Reason]:
    colour = before.visible.board.cells[move.source]
    if after.cleared:
        yield Reason("clears", after.cleared.bit_count(), Evidence(_runs(after.cleared)))
    elif after.finished & BIT[move.target]:
        yield Reason("finishes", evidence=Evidence(_runs(after.finished)), colour=colour)
    grown = built(before, after, move)
    for line in grown:
        evidence, colour = Evidence((line.cells,)), line.colour
        if line.balls & after.coming:
            if line.size > 2:
                yield Reason("joins", line.size, evidence, colour=colour)
        elif line.size == 4 and (fifth := _fifth_ball(line, after)):
            yield Reason("threatens", evidence=evidence._replace(balls=fifth), colour=colour)
        else:
            yield Reason(_BY_SIZE[line.size], evidence=evidence, colour=colour)
    for first, second in combinations([line for line in grown if line.size > 2], 2):
        if first.cells & second.cells == BIT[move.target]:
            yield Reason("double", evidence=Evidence((first.cells, second.cells)), colour=colour)


def _freeing(before: Outlook, after: Outlook, move: Move) -> Iterator[Reason]:
    """What is shut on the visible board is opened. What only a landing would shut is kept open."""
    yield from _freeing_lines(before, after, move)
    grew = after.largest_region.bit_count() > before.largest_region.bit_count()
    joined = after.largest_region & before.board.empty & ~before.largest_region
    if joined and grew and after.largest_region & before.largest_region:
        closed = joined & ~before.visible.largest_region
        count = (closed or joined).bit_count()
        kind: Kind = "reopens" if closed else "keeps_open"
        yield Reason(kind, count, Evidence(area=closed or joined), minor=count < 3)
    stuck = before.stuck & before.visible.stuck
    if freed := stuck & ~after.stuck & ~after.board.empty & ~after.coming:
        yield Reason("frees", evidence=Evidence(balls=one_of(freed)))


def _freeing_lines(before: Outlook, after: Outlook, move: Move) -> Iterator[Reason]:
    for line in after.lines:
        if line.size < 3 or line.balls & after.coming:
            continue
        earlier, seen = before.holding(line.balls), before.visible.holding(line.balls)
        evidence, colour = Evidence((line.cells,)), line.colour
        if (
            not seen
            and colour != before.visible.board[move.source]
            and line.cells & BIT[move.source]
        ):
            yield Reason("unblocks", line.size, evidence, bool(line.cut_off), colour)
        was_cut_off = earlier and all(old.cut_off for old in earlier)
        if was_cut_off and line.size == 4 and (fifth := _fifth_ball(line, after)):
            kind: Kind = "opens" if all(old.cut_off for old in seen) else "keeps_path"
            yield Reason(kind, evidence=evidence._replace(balls=fifth), colour=colour)


def _fifth_ball(line: Line, outlook: Outlook) -> Bitboard:
    return one_of(line.finishers & ~outlook.coming)


def _runs(balls: Bitboard) -> tuple[Bitboard, ...]:
    """The straight rows that make up a clear."""
    runs: list[Bitboard] = []
    for window in sorted(WINDOW_MASKS):
        if window & balls == window:
            along = [run for run in runs if (run & window).bit_count() > 1]
            runs = [run for run in runs if run not in along] + [window | sum(along)]
    return tuple(runs)
