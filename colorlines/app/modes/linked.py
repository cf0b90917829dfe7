"""A game from a link, or an earlier daily game. It counts for nothing."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from colorlines.app.modes.ordinary import note_peek
from colorlines.app.modes.saved import SavedGame
from colorlines.app.sheets.final import FinalSheet
from colorlines.app.storage.saves import LINKED, Save, parse_save
from colorlines.app.text import _
from colorlines.engine.game import Game

if TYPE_CHECKING:
    from colorlines.app.app import App
    from colorlines.app.sheets.sheet import Sheet
    from colorlines.app.view import Scene


class Linked(SavedGame):
    """All links share one save, apart from the ordinary game's."""

    def __init__(self, app: App, save: Save) -> None:
        super().__init__(app, LINKED, save)
        self.commit(save)

    def commit(self, save: Save) -> None:
        """Store a change. The link may be to the ordinary game's own deal."""
        super().commit(save)
        if save.assisted:
            note_peek(self.app, save.game.deal)

    def catch_up(self) -> None:
        """Another tab may have opened another link."""
        link = self.save.link
        super().catch_up()
        if self.save.link != link:
            self.app.show_link(self.save.link, replace=True)

    def final_sheet(self) -> Sheet:
        """With nothing to save."""
        return FinalSheet(self)

    def on_again(self, _value: str) -> None:
        """Play the same deal from its start."""
        self.commit(
            Save(Game(self.game.deal), self.app.new_id(), self.save.to_beat, self.save.link)
        )

    def scene(self) -> Scene:
        """The title says what kind of game this is."""
        if self.save.to_beat:
            title = _("Score to beat: {score}").format(score=self.save.to_beat)
        elif day := re.fullmatch(r"daily=(\d{4}-\d\d-\d\d)", self.save.link):
            title = _("Practice, {date}").format(date=self.app.device.format_date(day[1], "short"))
        else:
            title = _("Practice game")
        return super().scene()._replace(title=title)


def open_linked(app: App, game: Game, link: str, beat: int = 0, *, again: bool = False) -> None:
    """Resume the link's game, or begin it; but ask before replacing one that has points.

    With `again`, a finished game is dealt afresh, where otherwise its result would show.
    """
    stored = app.store.read(LINKED, parse_save)
    fresh = Save(game, app.new_id(), beat, link)
    wanted = stored and (not stored.finished or (stored.link == link and not again))
    if stored and wanted and stored.game.deal == game.deal:
        ending = stored.ending or stored.closed
        app.enter(Linked(app, stored._replace(to_beat=beat, link=link, ending=ending)))
    elif stored and stored.game.score and not stored.finished:
        from colorlines.app.sheets.replace import ReplaceSheet  # noqa: PLC0415 (it imports Linked)

        app.enter(Linked(app, stored))
        app.sheet = ReplaceSheet(app, stored, fresh)
    else:
        app.enter(Linked(app, fresh))
