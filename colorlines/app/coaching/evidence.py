"""What the coach's sentences are about, drawn for the overlay."""

from functools import reduce
from operator import or_

from colorlines.app.ui.markup import Node, h
from colorlines.app.ui.overlay import drawn_move, hatched, lit_line, overlay, rings, veil
from colorlines.coach.critique import Critique
from colorlines.coach.reasons import Evidence
from colorlines.engine.board import Board
from colorlines.engine.grid import EVERYWHERE, bitboard_of, cells_of, neighbours
from colorlines.engine.move import Move


def drawn_evidence(evidence: Evidence, *, poor: bool = False) -> Node:
    """Lines are lit, balls ringed and areas hatched."""
    return h(
        "g",
        hatched(cells_of(evidence.area), poor=poor) if evidence.area else None,
        rings(cells_of(evidence.balls), poor=poor) if evidence.balls else None,
        *(lit_line(list(cells_of(line)), poor=poor) for line in evidence.lines),
    )


def drawn_critique(board: Board, move: Move, better: Move, critique: Critique) -> Node:
    """Both moves, each with what is said of it. The balls that play no part are faded."""
    meant = bitboard_of({*move, *better})
    for lines, balls, area in (critique.fault.evidence, critique.remedy.evidence):
        meant = reduce(or_, lines, meant | balls | area | neighbours(area))
    return overlay(
        veil(cells_of(EVERYWHERE & ~meant)),
        drawn_evidence(critique.fault.evidence, poor=True),
        drawn_evidence(critique.remedy.evidence),
        drawn_move(board, move, poor=True),
        drawn_move(board, better),
    )
