"""The cards under the board in a review: the summary of the game, and the verdict on a move."""

from collections import Counter

from colorlines.app.coaching.advice import position_of
from colorlines.app.coaching.reasons import critique_sentence, sentence
from colorlines.app.screens.review.analysis import Analysis, Finding
from colorlines.app.text import N_, _
from colorlines.app.ui.markup import Child, Node, h, icon
from colorlines.coach.reasons import Reason, explain
from colorlines.engine.game import Game
from colorlines.engine.move import Move

_BANDS = {"fine": N_("Fine"), "mistake": N_("Mistake"), "blunder": N_("Blunder")}
_TURNING = 0.05  # the least drop in the chance to survive that is called a turning point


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


def legend(move: Move, better: Move) -> Node:
    """The key to the two arrows: the played move and the better one."""
    return h(
        "span.legend",
        h("span.played", icon("close"), str(move)),
        h("span.unseen", _("Better: {move}").format(move=better)),
        h("span.better", icon("check"), str(better), aria_hidden="true"),
    )


def move_card(analysis: Analysis, game: Game) -> Node:
    """The card for the move that was played from a position, with its verdict once it has one."""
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
    if finding.critique is None:
        return card(
            heading, praise(explain(position_of(game), finding.move)), aside=move, tone=band
        )
    moves = legend(finding.move, finding.verdict.better)
    return card(heading, critique_sentence(finding.critique), aside=moves, tone=band)


def game_card(analysis: Analysis) -> Node:
    """The game in three figures and a sentence, once the analysis is complete."""
    if not analysis.ranked:
        text = _("The coach found no mistakes.")
    else:
        text = _turning_point(analysis.ranked[0], analysis.findings[analysis.ranked[0]])
    return h("div.verdict", summary(analysis), h("p", text), role="status")


def summary(analysis: Analysis) -> Node:
    """Accuracy, and the distinct mistakes and blunders."""
    bands = Counter(analysis.findings[index].verdict.band for index in analysis.ranked)
    known = analysis.accuracy is not None
    accuracy = h("dd", str(analysis.accuracy), id="accuracy") if known else h("dd", "–")
    return h(
        "dl.summary",
        h("div", h("dt", _("Accuracy")), accuracy),
        h("div", h("dt", _("Mistakes")), h("dd", str(bands["mistake"])), data_tone="mistake"),
        h("div", h("dt", _("Blunders")), h("dd", str(bands["blunder"])), data_tone="blunder"),
    )


def chances(finding: Finding) -> tuple[str, str]:
    """The chance to survive with the better move, and with the one that was played."""
    verdict = finding.verdict
    return f"{verdict.chance:.0%}", f"{verdict.chance - verdict.drop:.0%}"


def _turning_point(index: int, finding: Finding) -> str:
    if finding.verdict.drop < _TURNING:
        return _("No single move turned the game. Move {number} cost the most.").format(
            number=index + 1
        )
    before, after = chances(finding)
    wording = _("Turning point: move {number} cut the chance to survive from {before} to {after}.")
    return wording.format(number=index + 1, before=before, after=after)
