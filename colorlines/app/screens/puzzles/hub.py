"""The Puzzles sheet: the ways to play, the rating and its chart, and the themes."""

from collections.abc import Collection

from colorlines.app.context import Sheet
from colorlines.app.links import GuessLink, PuzzlesLink, Route, SheetName
from colorlines.app.screens.puzzles.progress import Progress
from colorlines.app.text import _
from colorlines.app.ui.charts import line_chart, with_scale
from colorlines.app.ui.frames import figures, framed
from colorlines.app.ui.markup import Node, button, h, icon
from colorlines.puzzles.lessons import LESSONS
from colorlines.puzzles.rating import Outcome, rating_curve, success_at
from colorlines.puzzles.themes import THEMES

_ROUND = 100  # the chart's scale ends on multiples of this


class PuzzlesSheet(Sheet):
    """The puzzles' front page. It opens before the pack has loaded."""

    reopens_on_back = True

    def render(self) -> Node:
        outcomes = Progress(self.context).outcomes().values()
        curve, solved = rating_curve(outcomes), sum(outcome.clean for outcome in outcomes)
        rule = _(
            "Only your first try at a puzzle changes your rating. A hint counts as a failure. "
            "The rating is the game's own estimate, and does not compare you with other players."
        )
        return framed(
            _("Puzzles"),
            self.dismiss,
            button(self.context.link_to(PuzzlesLink()), _("Solve puzzles"), look="primary"),
            self._ways_to_play(),
            figures({_("Rating"): curve[-1], _("Solved"): solved, _("Tried"): len(outcomes)}),
            _chart(curve) if outcomes else None,
            h("p.quiet", rule),
            h("h3", _("Practise one idea")),
            h("div.themes", *(self._theme(theme, outcomes) for theme in THEMES)),
        )

    def _ways_to_play(self) -> Node:
        progress = Progress(self.context)
        done = progress.daily_solved()
        best = _("Best: {best}").format(best=progress.best_streak())
        best_guessing = _("Best: {best}").format(best=progress.best_guessing_round())
        lessons = f"{sum(map(progress.lesson_finished, LESSONS))}/{len(LESSONS)}"
        return h(
            "div.puzzle-ways",
            self._tile(GuessLink(), "coach", _("Guess the move"), best_guessing),
            self._tile(
                PuzzlesLink("daily"),
                "check" if done else "calendar",
                _("Daily puzzle"),
                _("Solved today") if done else _("Not solved yet"),
            ),
            self._tile(PuzzlesLink("streak"), "bolt", _("Puzzle streak"), best),
            self._tile(SheetName.LESSONS, "book", _("Lessons"), lessons),
        )

    def _tile(self, route: Route, picture: str, title: str, detail: str) -> Node:
        parts = icon(picture), h("span", title), " ", h("small", detail)
        return button(self.context.link_to(route), *parts)

    def _theme(self, theme: str, outcomes: Collection[Outcome]) -> Node:
        clean, tried = success_at(theme, outcomes)
        tally = _("{solved} of {tried} solved").format(solved=clean, tried=tried)
        bar = h("rect", width=f"{clean / (tried or 1):.0%}", height="100%")
        return button(
            self.context.link_to(PuzzlesLink(theme)),
            h("span", _(THEMES[theme])),
            " ",
            h("small", tally if tried else None),
            h("svg", bar, aria_hidden="true") if tried else None,
        )


def _chart(curve: list[int]) -> Node:
    low, high = min(curve) // _ROUND * _ROUND, (max(curve) // _ROUND + 1) * _ROUND
    label = _("Your rating, puzzle by puzzle")
    heights = [rating - low for rating in curve]
    chart = line_chart(heights, length=len(curve), top=high - low, label=label)
    return h("div.rating-curve", with_scale([str(high), str(low)], chart))
