"""What stands below the board in a review: the chart, the stepper and the moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.analysis import Analysis, band_name
from colorlines.app.charts import line_chart
from colorlines.app.markup import Node, button, h, icon_button
from colorlines.app.text import _

if TYPE_CHECKING:
    from colorlines.app.modes.review import Review

_MOVES_PER_PAGE = 24
_SIGNS = {"fine": "", "mistake": "?", "blunder": "??"}


def review_panel(review: Review) -> Node:
    """The whole panel."""
    index, total = review.game.move_count, len(review.timeline)
    return h(
        "div.review",
        _scrubber(review.analysis, index),
        h(
            "div.stepper",
            icon_button("seek", "first", _("First position"), value=0),
            icon_button("step", "back", _("Previous move"), value=-1),
            h("span", f"{index} / {total}"),
            icon_button("step", "forward", _("Next move"), value=1),
            icon_button("seek", "last", _("Last position"), value=total),
        ),
        None if review.analysis.complete else _progress(review),
        _worst_moves(review.analysis),
        h("h2", _("Moves")),
        _move_list(review.analysis, index),
        h(
            "div.row",
            button("practise", _("Play from here"), value=index) if index < total else None,
            button("return", _("Close the review")),
        ),
    )


def _scrubber(analysis: Analysis, index: int) -> Node:
    total = len(analysis.timeline)
    chart = line_chart(
        analysis.health,
        length=total + 1,
        top=1,
        label=_("Board health, move by move"),
        points=analysis.worst(),
    )
    slider = h(
        "input", type="range", min=0, max=total, value=index, data_intent="seek",
        aria_label=_("Position in the game"),
    )  # fmt: skip
    return h("div.scrubber", h("span", _("Board health"), aria_hidden="true"), chart, slider)


def _progress(review: Review) -> Node:
    done = review.whole_game.move_count if review.loading else len(review.analysis.verdicts)
    label = _("Replaying") if review.loading else _("Analysing")
    return h(
        "div.progress",
        h("label", label, h("progress", max=len(review.timeline), value=done)),
        button("cancel", _("Cancel")) if review.job else button("analyse", _("Continue")),
    )


def _worst_moves(analysis: Analysis) -> Node | None:
    rows = [_worst_move(analysis, index) for index in analysis.worst()]
    if rows:
        return h("section", h("h2", _("Worst moves")), h("ul.worst", *rows))
    return h("p.quiet", _("The coach found no mistakes.")) if analysis.complete else None


def _worst_move(analysis: Analysis, index: int) -> Node:
    verdict = analysis.verdicts[index]
    played = h(
        "span", f"{index + 1}. {analysis.timeline.move(index)} ", h("b", band_name(verdict.band))
    )
    better = h("span.better", _("Better: {move}").format(move=verdict.better))
    return h(
        "li",
        button("seek", played, better, value=index, data_band=verdict.band),
        button("practise", _("Try again"), value=index),
    )


def _move_list(analysis: Analysis, index: int) -> Node:
    """One page of moves, the one that holds the position: a game may have thousands."""
    total = len(analysis.timeline)
    first = max(0, min(index, total - 1)) // _MOVES_PER_PAGE * _MOVES_PER_PAGE
    after = min(first + _MOVES_PER_PAGE, total)
    earlier, later = first - _MOVES_PER_PAGE, after
    return h(
        "div.moves",
        button("seek", "…", value=earlier, aria_label=_("Earlier moves")) if first else None,
        *(_listed_move(analysis, listed, index) for listed in range(first, after)),
        button("seek", "…", value=later, aria_label=_("Later moves")) if after < total else None,
    )


def _listed_move(analysis: Analysis, index: int, current: int) -> Node:
    verdict = analysis.verdict(index)
    band = verdict.band if verdict else "fine"
    return button(
        "seek",
        h("small", f"{index + 1}. "),
        f"{analysis.timeline.move(index)}{_SIGNS[band]}",
        None if band == "fine" else h("span.unseen", band_name(band)),
        value=index,
        data_band=band,
        aria_current=index == current and "step",
    )
