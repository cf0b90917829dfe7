"""The final score of a daily game, and its result to share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.markup import Node, button, h
from colorlines.app.sheets.final import FinalSheet
from colorlines.app.speech import moves_phrase, points_phrase
from colorlines.app.storage.days import DAYS, streak
from colorlines.app.text import _, ngettext
from colorlines.engine.grid import CELLS
from colorlines.engine.timeline import Timeline

if TYPE_CHECKING:
    from colorlines.app.modes.daily import Daily

_SQUARES = 10
_ROOM = "🟥🟧🟨🟩🟩"  # by fifths of the board that are free


class DailyFinalSheet(FinalSheet):
    """The review and a second try would both help, so they wait until the attempt has ended."""

    mode: Daily

    def on_end(self, _value: str) -> None:
        """Give up the rest of the attempt."""
        self.mode.close()

    def on_share_result(self, _value: str) -> None:
        """Share a few lines that give away no cell and no colour."""
        device, game = self.app.device, self.mode.game
        timeline = Timeline(game.deal, game.packed)
        moments = (timeline.at(len(timeline) * (step + 1) // _SQUARES) for step in range(_SQUARES))
        lines = (
            f"Color Lines · {_('Daily game')} · {device.format_date(self.mode.day, 'date')}",
            f"{points_phrase(game.score)} · {moves_phrase(game.move_count)}",
            "".join(_ROOM[moment.board.free * len(_ROOM) // len(CELLS)] for moment in moments),
            self._streak(),
            f"{device.address()}#daily",
        )
        device.share("\n".join(lines))

    def render(self) -> Node:
        """Its contents."""
        if not self.mode.save.finished:
            return self.screen(
                h("p.aside", _("If you stop here, this is your result for the day.")),
                button("end", _("End the attempt")),
                new_is_next=False,
            )
        return self.screen(
            h("p.aside", self._streak()),
            button("share_result", _("Share the result"), look="primary"),
            h("div.row", button("look_back", _("Review")), button("again", _("Play again"))),
            new_is_next=False,
        )

    def _streak(self) -> str:
        days = streak(DAYS.read(self.app.store), self.mode.day)
        return ngettext("Streak: {count} day", "Streak: {count} days", days).format(count=days)
