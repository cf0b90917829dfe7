"""A game from a link, or an earlier daily game. It counts for nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.modes.saved import SavedGame
from colorlines.app.storage.saves import LINKED, Save, parse_save
from colorlines.app.text import _
from colorlines.engine.game import Game

if TYPE_CHECKING:
    from colorlines.app.app import App
    from colorlines.app.view import Scene


class Linked(SavedGame):
    """All links share one save, apart from the ordinary game's."""

    def __init__(self, app: App, save: Save) -> None:
        super().__init__(app, LINKED, save)
        self.commit(save)

    def catch_up(self) -> None:
        """Another tab may have opened another link."""
        link = self.save.link
        super().catch_up()
        if self.save.link != link:
            self.app.show_link(self.save.link, replace=True)

    def start_over(self) -> None:
        """Go back to the ordinary game, which a link never destroys."""
        if self.game.score:
            self.close()
        self.app.on_leave()

    def on_again(self, _value: str) -> None:
        """Play the same deal from its start."""
        self.commit(
            Save(Game(self.game.deal), self.app.new_id(), self.save.to_beat, self.save.link)
        )

    def scene(self) -> Scene:
        """The title says what kind of game this is."""
        if self.save.to_beat:
            title = _("Score to beat: {score}").format(score=self.save.to_beat)
        elif day := self.save.link.partition("daily=")[2]:
            title = _("Practice, {date}").format(date=self.app.device.format_date(day, "short"))
        else:
            title = _("Practice game")
        return super().scene()._replace(title=title)


def open_linked(app: App, game: Game, link: str, beat: int = 0) -> None:
    """Resume the link's game, or begin it; but ask before replacing one that has points."""
    stored = app.store.read(LINKED, parse_save)
    fresh = Save(game, app.new_id(), beat, link)
    if stored and stored.game.deal == game.deal and (stored.link == link or not stored.finished):
        app.enter(Linked(app, stored._replace(to_beat=beat, link=link)))
    elif stored and stored.game.score and not stored.finished:
        from colorlines.app.sheets.replace import ReplaceSheet  # noqa: PLC0415 (it imports Linked)

        app.enter(Linked(app, stored))
        app.sheet = ReplaceSheet(app, stored, fresh)
    else:
        app.enter(Linked(app, fresh))
