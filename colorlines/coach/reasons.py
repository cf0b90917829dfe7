"""Finds something true and useful to say for a move. `colorlines.app.coaching.reasons` words it."""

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
    "unblocks",
    "four",
    "double",
    "reopens",
    "joins",
    "three",
    "pair",
    "frees",
    "general",
]
_ORDER = get_args(Kind)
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


def explain(position: Position, move: Move) -> Reason:
    """The weightiest reason for a move. An illegal move raises."""
    position.board.route(move)
    return merits(Outlook(position), Outlook(position, move), move)[0]


def merits(before: Outlook, after: Outlook, move: Move) -> list[Reason]:
    """All the reasons that hold, weightiest first."""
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
    if after.cleared:
        yield Reason("clears", after.cleared.bit_count(), Evidence(_runs(after.cleared)))
    if after.finished & BIT[move.target] and not after.cleared:
        yield Reason("finishes", evidence=Evidence(_runs(after.finished)))
    grown = built(before, after, move)
    for line in grown:
        evidence = Evidence((line.cells,))
        if line.balls & after.coming:
            if line.size > 2:
                yield Reason("joins", line.size, evidence)
        elif line.size == 4 and (fifth := _fifth_ball(line, after)):
            yield Reason("threatens", evidence=evidence._replace(balls=fifth))
        else:
            yield Reason(_BY_SIZE[line.size], evidence=evidence)
    for first, second in combinations([line for line in grown if line.size > 2], 2):
        if first.cells & second.cells == BIT[move.target]:
            yield Reason("double", evidence=Evidence((first.cells, second.cells)))


def _freeing(before: Outlook, after: Outlook, move: Move) -> Iterator[Reason]:
    colour = before.board.cells[move.source]
    for line in after.lines:
        if line.size < 3 or line.balls & after.coming:
            continue
        earlier = before.holding(line.balls)
        if not earlier and line.colour != colour and line.cells & BIT[move.source]:
            yield Reason("unblocks", line.size, Evidence((line.cells,)), minor=bool(line.cut_off))
        was_cut_off = earlier and all(old.cut_off for old in earlier)
        if was_cut_off and line.size == 4 and (fifth := _fifth_ball(line, after)):
            yield Reason("opens", evidence=Evidence((line.cells,), fifth))
    grew = after.largest_region.bit_count() > before.largest_region.bit_count()
    joined = after.largest_region & before.board.empty & ~before.largest_region
    if joined and grew and after.largest_region & before.largest_region:
        count = joined.bit_count()
        yield Reason("reopens", count, Evidence(area=joined), minor=count < 3)
    if freed := before.stuck & ~after.stuck & ~after.board.empty & ~after.coming:
        yield Reason("frees", evidence=Evidence(balls=one_of(freed)))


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
