"""What the coach's sentences are about, drawn for the overlay."""

from colorlines.app.ui.markup import Node, h
from colorlines.app.ui.overlay import hatched, lit_line, rings
from colorlines.coach.reasons import Evidence, Reason
from colorlines.engine.grid import cells_of


def drawn_evidence(evidence: Evidence, *, poor: bool = False) -> Node:
    """Lines are lit, balls ringed and areas hatched."""
    return h(
        "g",
        hatched(cells_of(evidence.area), poor=poor) if evidence.area else None,
        rings(cells_of(evidence.balls), poor=poor) if evidence.balls else None,
        *(lit_line(list(cells_of(line)), poor=poor) for line in evidence.lines),
    )


def drawn_reason(reason: Reason) -> Node:
    """The evidence for each of a move's jobs."""
    return h("g", *(drawn_evidence(job.evidence) for job in reason.jobs))
