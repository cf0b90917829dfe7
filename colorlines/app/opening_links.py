"""Which mode a link opens. Each is imported only if it is the one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.links import DailyLink, GameLink, parse_link

if TYPE_CHECKING:
    from colorlines.app.app import App

# ruff: noqa: PLC0415


def open_link(app: App, fragment: str, *, reloaded: bool) -> None:
    """Enter the mode that a fragment names; raises before changing anything if it is bad."""
    link = parse_link(fragment)
    if isinstance(link, GameLink):
        from colorlines.app.modes.linked import open_linked

        open_linked(app, link.game, fragment, link.beat)
    elif isinstance(link, DailyLink):
        from colorlines.app.modes.daily import open_daily

        open_daily(app, link.day, reloaded=reloaded)
    else:
        from colorlines.app.modes.review import Review

        app.enter(Review(app, link.record))
