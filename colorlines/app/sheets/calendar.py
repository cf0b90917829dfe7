"""The daily game's calendar and streak."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING

from colorlines.app.markup import Node, button, h, icon_button
from colorlines.app.sheets.figures import figures
from colorlines.app.sheets.sheet import Sheet, framed
from colorlines.app.speech import points_phrase
from colorlines.app.storage.days import DAYS, Attempt, streak
from colorlines.app.text import _

if TYPE_CHECKING:
    from colorlines.app.app import App


class CalendarSheet(Sheet):
    """A month at a time. Every day up to today can be opened."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.today = date.fromisoformat(app.device.today())
        self.month = self.today.replace(day=1)

    def on_month(self, direction: str) -> None:
        """Turn a page, but not into the future."""
        some_day = self.month + timedelta(days=31 if direction == "next" else -1)
        self.month = min(some_day, self.today).replace(day=1)

    def render(self) -> Node:
        """Its contents."""
        device, days = self.app.device, DAYS.read(self.app.store)
        attempt = days.get(self.today.isoformat())
        action = _("See today's result") if attempt and attempt.finished else _("Play today's game")
        last_month = self.month == self.today.replace(day=1)
        return framed(
            _("Daily game"),
            h(
                "p.quiet",
                _("The same deal for everyone. The first attempt counts: no Undo, no Coach."),
            ),
            button("go", action, look="primary", value="daily"),
            figures({_("Streak"): streak(days, device.today()), _("Days played"): len(days)}),
            h(
                "div.stepper",
                icon_button("month", "back", _("Previous month"), value="previous"),
                h("h3", device.format_date(self.month.isoformat(), "month"), aria_live="polite"),
                icon_button(
                    "month",
                    "forward",
                    _("Next month"),
                    value="next",
                    aria_disabled=last_month and "true",
                ),
            ),
            self._grid(days),
            h("p.quiet", _("Earlier days can be played, but do not count.")),
        )

    def _grid(self, days: dict[str, Attempt]) -> Node:
        monday = self.month - timedelta(days=self.month.weekday())
        shown = [monday + timedelta(days=offset) for offset in range(6 * 7)]
        weekdays = (
            h("small", self.app.device.format_date(day.isoformat(), "weekday"), aria_hidden="true")
            for day in shown[:7]
        )
        cells = (
            self._day(day, days.get(day.isoformat()))
            for day in shown
            if day < self.month or day.month == self.month.month
        )
        return h("div.calendar", *weekdays, *cells)

    def _day(self, day: date, attempt: Attempt | None) -> Node:
        if day < self.month or day > self.today:
            return h("span", None if day < self.month else str(day.day))
        label = self.app.device.format_date(day.isoformat(), "date")
        if attempt:
            label += f", {points_phrase(attempt.score)}"
        if attempt and not attempt.finished:
            label += f", {_('unfinished')}"
        score = attempt and f"{attempt.score}{'' if attempt.finished else '…'}"
        return button(
            "go",
            h("span", str(day.day), aria_hidden="true"),
            h("small", score, aria_hidden="true"),
            h("span.unseen", label),
            look="primary" if attempt else "",
            value="daily" if day == self.today else f"daily={day}",
            aria_current=day == self.today and "date",
        )
