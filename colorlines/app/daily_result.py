"""A daily game as a few lines to share. They give away no cell and no colour."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.speech import moves_phrase, points_phrase
from colorlines.app.storage.days import DAYS, streak
from colorlines.app.text import _, ngettext
from colorlines.engine.grid import CELLS
from colorlines.engine.timeline import Timeline

if TYPE_CHECKING:
    from colorlines.app.app import App
    from colorlines.engine.game import Game

_SQUARES = 10
_ROOM = "🟥🟧🟨🟩🟩"  # by fifths of the board that are free


def daily_result(app: App, game: Game, day: str) -> str:
    """The date, the score, how the board filled, the streak and the link."""
    timeline = Timeline(game.deal, game.packed)
    moments = (timeline.at(len(timeline) * step // _SQUARES) for step in range(1, _SQUARES + 1))
    days = streak(DAYS.read(app.store), day)
    lines = (
        f"Color Lines · {_('Daily game')} · {app.device.format_date(day, 'date')}",
        f"{points_phrase(game.score)} · {moves_phrase(game.move_count)}",
        "".join(_ROOM[moment.board.free * len(_ROOM) // len(CELLS)] for moment in moments),
        ngettext("Streak: {count} day", "Streak: {count} days", days).format(count=days),
        f"{app.device.address()}#daily",
    )
    return "\n".join(lines)
