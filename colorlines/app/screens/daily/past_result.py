"""The result of an earlier day, which the calendar opens."""

from colorlines.app.context import Context, Sheet
from colorlines.app.links import DailyLink, ReplayLink
from colorlines.app.screens.daily.yardsticks import medal_row
from colorlines.app.storage.log import DAYS
from colorlines.app.storage.results import RESULTS
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h, icon
from colorlines.app.ui.speech import moves_phrase, points_phrase


class PastResultSheet(Sheet):
    """The score and the medals of a finished daily game, and its review while its record lasts."""

    def __init__(self, context: Context, day: str) -> None:
        super().__init__(context)
        self._day = day

    def render(self) -> Node:
        context = self.context
        attempt = DAYS.read(context.store)[self._day]
        date = context.device.format_date(self._day, "short")
        summary = f"{points_phrase(attempt.score)} · {moves_phrase(attempt.moves)}"
        again = button(context.link_to(DailyLink(self._day)), icon("again"), _("Play again"))
        return framed(
            _("Daily game, {date}").format(date=date),
            self.dismiss,
            h("div.yardsticks", medal_row(attempt.score), h("p", h("b", summary))),
            h("div.row", self._review_button(attempt.score, attempt.moves), again),
        )

    def _review_button(self, score: int, moves: int) -> Node | None:
        for result in RESULTS.read(self.context.store).values():
            if result.daily and (result.day, result.score, result.moves) == (
                self._day,
                score,
                moves,
            ):
                review = self.context.link_to(ReplayLink(result.record, story=True))
                return button(review, icon("coach"), _("Review"))
        return None
