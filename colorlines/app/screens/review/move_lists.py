"""The sheet that lists a reviewed game's moves: the worst ones, and then all of them."""

from collections.abc import Callable
from functools import partial

from colorlines.app.coaching.habits import HABITS, habit_of
from colorlines.app.context import Context, Sheet
from colorlines.app.links import ReplayLink
from colorlines.app.screens.review.analysis import Analysis
from colorlines.app.screens.review.cards import band_name, move_name
from colorlines.app.text import _, ngettext
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h

_MOVES_PER_PAGE = 60
_MISTAKES_LISTED = 12
_SIGNS = {"mistake": "?", "blunder": "??"}


class MovesSheet(Sheet):
    """The lists of moves. Choosing one closes the sheet, and the review goes to that move."""

    def __init__(
        self, context: Context, analysis: Analysis, current: int, seek: Callable[[int], None]
    ) -> None:
        super().__init__(context)
        self._analysis, self._current, self._seek = analysis, current, seek
        self._page = max(0, min(current, len(analysis.timeline) - 1)) // _MOVES_PER_PAGE

    def render(self) -> Node:
        worst = [self._mistake(index) for index in self._analysis.ranked[:_MISTAKES_LISTED]]
        key = _("?? marks a blunder, and ? a mistake.")
        return framed(
            _("All moves"),
            self.dismiss,
            h("section", h("h3", _("Worst moves")), h("ol.worst", *worst)) if worst else None,
            h("p.quiet", key) if worst else None,
            self._page_of_moves(),
        )

    def _show(self, index: int) -> None:
        self.dismiss()
        self._seek(index)

    def _turn_page(self, pages: int) -> None:
        self._page += pages

    def _mistake(self, index: int) -> Node:
        finding = self._analysis.findings[index]
        band, why = finding.verdict.band, finding.critique
        habit = why and habit_of(why.fault.kind)
        again = len(self._analysis.ideas.groups[index]) - 1
        repeats = ngettext(
            "the same chance was missed at {count} other move",
            "the same chance was missed at {count} other moves",
            again,
        )
        details = habit and _(HABITS[habit].name), again and repeats.format(count=again)
        label = h("b", f"{move_name(index)} · {band_name(band)}")
        words = h("span", " · ".join(str(detail) for detail in details if detail))
        try_again = self.context.link_to(ReplayLink(self._analysis.record, trying=index))
        return h(
            "li",
            button(partial(self._show, index), label, words, data_tone=band),
            button(try_again, _("Try again")),
        )

    def _page_of_moves(self) -> Node:
        """A game may have thousands of moves, so they come a page at a time."""
        first, total = self._page * _MOVES_PER_PAGE, len(self._analysis.timeline)
        after = min(first + _MOVES_PER_PAGE, total)
        earlier = button(partial(self._turn_page, -1), "…", aria_label=_("Earlier moves"))
        later = button(partial(self._turn_page, 1), "…", aria_label=_("Later moves"))
        moves = map(self._move, range(first, after))
        return h("div.moves", earlier if first else None, *moves, later if after < total else None)

    def _move(self, index: int) -> Node:
        finding = self._analysis.findings.get(index)
        band = finding.verdict.band if finding and finding.verdict.flagged else None
        return button(
            partial(self._show, index),
            h("small", f"{index + 1}. "),
            f"{self._analysis.timeline.move(index)}{_SIGNS[band] if band else ''}",
            band and h("span.unseen", band_name(band)),
            data_tone=band,
            aria_current=index == self._current and "step",
        )
