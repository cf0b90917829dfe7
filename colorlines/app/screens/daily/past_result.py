"""The result of an earlier day, which the calendar opens."""

from colorlines.app.context import Context, Sheet
from colorlines.app.links import DailyLink, ReplayLink
from colorlines.app.screens.daily.yardsticks import medal_row
from colorlines.app.storage.log import DailyScore
from colorlines.app.storage.results import RESULTS
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h, icon
from colorlines.app.ui.speech import moves_phrase, points_phrase


class PastResultSheet(Sheet):
    """The score and the medals of a finished daily game, and its review while its record lasts."""

    def __init__(self, context: Context, day: str, attempt: DailyScore) -> None:
        super().__init__(context)
        self._day, self._attempt = day, attempt

    def render(self) -> Node:
        context, attempt = self.context, self._attempt
        date = context.device.format_date(self._day, "short")
        summary = f"{points_phrase(attempt.score)} · {moves_phrase(attempt.moves)}"
        again = button(context.link_to(DailyLink(self._day)), icon("again"), _("Play again"))
        return framed(
            _("Daily game, {date}").format(date=date),
            self.dismiss,
            h("div.yardsticks", medal_row(attempt.score), h("p", h("b", summary))),
            h("div.row", self._review_button(), again),
        )

    def _review_button(self) -> Node | None:
        wanted = self._day, self._attempt.score, self._attempt.moves
        for result in RESULTS.read(self.context.store).values():
            if result.daily and (result.day, result.score, result.moves) == wanted:
                review = self.context.link_to(ReplayLink(result.record, story=True))
                return button(review, icon("coach"), _("Review"))
        return None
