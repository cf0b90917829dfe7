"""What the review says: the story of the game, and the verdict on one move."""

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
_TURNING = 0.05  # a smaller drop in the chance to survive turns no game


def card(heading: Child, text: Child = None, *, aside: Child = None, tone: str = "") -> Node:
    """The place under the board for what there is to say."""
    top = h("div", h("b", heading), aside)
    return h("div.verdict", top, h("p", text), data_tone=tone, role="status")


def band_name(band: str) -> str:
    """A band that is not "lost", in the player's language."""
    return _(_BANDS[band])


def move_name(index: int) -> str:
    """The move that follows `index` others."""
    return _("Move {number}").format(number=index + 1)


def praise(reason: Reason) -> str | None:
    """What a player's good move does. The general reason fits only the coach's own."""
    return None if reason.kind == "general" else sentence(reason)


def legend(move: Move, better: Move) -> Node:
    """Which arrow is which."""
    return h(
        "span.legend",
        h("span.played", icon("close"), str(move)),
        h("span.unseen", _("Better: {move}").format(move=better)),
        h("span.better", icon("check"), str(better), aria_hidden="true"),
    )


def move_card(analysis: Analysis, game: Game) -> Node:
    """The move that was played from here. It gains its verdict when that is in."""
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


def story_card(analysis: Analysis) -> Node:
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
