"""The daily game's calendar and streak."""

from datetime import date, timedelta
from functools import partial

from colorlines.app.context import Context, Sheet
from colorlines.app.links import DailyLink, PuzzlesLink
from colorlines.app.screens.daily.past_result import PastResultSheet
from colorlines.app.screens.daily.streak import streak
from colorlines.app.screens.daily.yardsticks import medal_for
from colorlines.app.storage.log import DAYS, DailyScore
from colorlines.app.storage.puzzles import SOLVED_DAYS
from colorlines.app.text import _
from colorlines.app.ui.frames import figures, framed
from colorlines.app.ui.markup import Node, button, h, icon, icon_button
from colorlines.app.ui.speech import points_phrase


class CalendarSheet(Sheet):
    """The calendar of daily games, a month at a time. Every day up to today can be opened."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._turned_to: date | None = None

    @property
    def today(self) -> date:
        """The date, asked each time, because midnight may pass."""
        return date.fromisoformat(self.context.device.today())

    @property
    def month(self) -> date:
        """The first day of the month that shows."""
        return min(self._turned_to or date.max, self.today).replace(day=1)

    def _turn(self, days: int) -> None:
        """Turn a page, but not into the future."""
        self._turned_to = self.month + timedelta(days=days)

    def _open(self, day: date, attempt: DailyScore | None) -> None:
        navigator = self.context.navigator
        if day == self.today:
            navigator.go(DailyLink())
        elif attempt and attempt.finished:
            navigator.open(PastResultSheet(self.context, day.isoformat(), attempt))
        else:
            navigator.go(DailyLink(day.isoformat()))

    def render(self) -> Node:
        device, days = self.context.device, DAYS.read(self.context.store)
        attempt = days.get(self.today.isoformat())
        action = _("See today's result") if attempt and attempt.finished else _("Play today's game")
        last_month = self.month == self.today.replace(day=1)
        counts = _(
            "Your first attempt counts if you begin it on its own day, even if you finish later. "
            "Any other attempt is practice."
        )
        return framed(
            _("Daily game"),
            self.dismiss,
            h("p.quiet", _("Everyone gets the same deal, with no Undo and no Coach.")),
            button(self.context.link_to(DailyLink()), action, look="primary"),
            self._puzzle(),
            figures(
                {_("Days in a row"): streak(days, device.today()), _("Days played"): len(days)}
            ),
            h(
                "div.stepper",
                icon_button(partial(self._turn, -1), "back", _("Previous month")),
                h("h3", device.format_date(self.month.isoformat(), "month"), aria_live="polite"),
                icon_button(
                    partial(self._turn, 31),
                    "forward",
                    _("Next month"),
                    aria_disabled=last_month and "true",
                ),
            ),
            self._grid(days),
            h("p.quiet", counts),
        )

    def _puzzle(self) -> Node:
        solved = self.context.device.today() in SOLVED_DAYS.read(self.context.store)
        return button(
            self.context.link_to(PuzzlesLink("daily")),
            icon("check" if solved else "puzzle"),
            _("Daily puzzle"),
            h("span.unseen", _("Solved today")) if solved else None,
        )

    def _grid(self, days: dict[str, DailyScore]) -> Node:
        month, today = self.month, self.today
        monday = month - timedelta(days=month.weekday())
        shown = [monday + timedelta(days=offset) for offset in range(6 * 7)]
        weekdays = (
            h(
                "small",
                self.context.device.format_date(day.isoformat(), "weekday"),
                aria_hidden="true",
            )
            for day in shown[:7]
        )
        cells = (
            self._day(day, today, days.get(day.isoformat())) if day >= month else h("span")
            for day in shown
            if day < month or day.month == month.month
        )
        return h("div.calendar", *weekdays, *cells)

    def _day(self, day: date, today: date, attempt: DailyScore | None) -> Node:
        if day > today:
            return h("span", str(day.day))
        label = self.context.device.format_date(day.isoformat(), "date")
        if attempt:
            label += f", {points_phrase(attempt.score)}"
        if attempt and not attempt.finished:
            label += f", {_('unfinished')}"
        if medal := attempt and medal_for(attempt.score):
            label += f", {_(medal.name)}"
        score = attempt and f"{attempt.score}{'' if attempt.finished else '…'}"
        return button(
            partial(self._open, day, attempt),
            h("span", str(day.day), aria_hidden="true"),
            h("small", score, aria_hidden="true"),
            h("span.unseen", label),
            look="played" if attempt else "",
            data_metal=medal and medal.metal,
            aria_current=day == today and "date",
        )
