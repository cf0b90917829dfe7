"""The cards under the board that give the verdict on a move, and the drawings that go with them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from colorlines.app.coaching.advice import position_of
from colorlines.app.coaching.evidence import drawn_evidence, drawn_reason
from colorlines.app.coaching.reasons import better_sentence, fault_sentence, sentence
from colorlines.app.screens.review.analysis import Analysis, Finding
from colorlines.app.text import N_, _
from colorlines.app.ui.markup import Child, Node, button, h
from colorlines.app.ui.overlay import drawn_move, overlay
from colorlines.coach.critique import Critique
from colorlines.coach.reasons import Reason, explain
from colorlines.engine.board import Board
from colorlines.engine.game import Game

_BANDS = {"fine": N_("Fine"), "mistake": N_("Mistake"), "blunder": N_("Blunder")}


class Stage(NamedTuple):
    """What is shown of a move: the card under the board, and a drawing over it."""

    card: Node
    drawing: Node | None = None


def card(heading: Child, text: Child = None, *, aside: Child = None, tone: str = "") -> Node:
    """A card: a heading, with `aside` next to it, and a sentence. `tone` picks its colour."""
    top = h("div", h("b", heading), aside)
    return h("div.verdict", top, h("p", text), data_tone=tone, role="status")


def band_name(band: str) -> str:
    """The translated name of a verdict: fine, mistake or blunder."""
    return _(_BANDS[band])


def move_name(index: int) -> str:
    """A move's number in words. `index` counts from 0."""
    return _("Move {number}").format(number=index + 1)


def praise(reason: Reason) -> str | None:
    """What a player's good move does, or None if the coach has only its general reason."""
    return None if reason.kind == "general" else sentence(reason)


def comparison(
    board: Board, finding: Finding, why: Critique, flip: Callable[[bool], None], *, better: bool
) -> Stage:
    """A mistake or its `better` move, one at a time, with the buttons that flip between them."""

    def side(label: str, *, shows_better: bool) -> Node:
        pressed = str(shows_better == better).lower()
        return button(partial(flip, shows_better), label, aria_pressed=pressed)

    sides = side(_("Your move"), shows_better=False), side(_("Better"), shows_better=True)
    band, move = finding.verdict.band, finding.verdict.better if better else finding.move
    if better:
        text, evidence = better_sentence(why), drawn_reason(why.remedy)
    else:
        text, evidence = fault_sentence(why.fault), drawn_evidence(why.fault.evidence, poor=True)
    heading = h("span", "" if better else f"{band_name(band)} ", h("small", str(move)))
    said = card(heading, text, aside=h("span.flip", *sides), tone="fine" if better else band)
    return Stage(said, overlay(evidence, drawn_move(board, move, poor=not better)))


def move_card(analysis: Analysis, game: Game) -> Node:
    """The card for a move that is not a mistake, or that has no verdict yet."""
    index = game.move_count
    if index == len(analysis.timeline):
        return card(_("The last position."))
    finding, move = analysis.findings.get(index), str(analysis.timeline.move(index))
    if finding is None:
        return card(move_name(index), aside=move)
    band = finding.verdict.band
    if band == "lost":
        return card(move_name(index), _("By now, no move was likely to save the game."), aside=move)
    heading = f"{move_name(index)} · {band_name(band)}"
    return card(heading, praise(explain(position_of(game), finding.move)), aside=move, tone=band)
