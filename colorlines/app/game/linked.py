"""A game from a link, or an earlier daily game. It counts for nothing."""

import re

from colorlines.app.context import Context, Sheet
from colorlines.app.game.final import FinalSheet
from colorlines.app.game.saved import SavedGame
from colorlines.app.storage.kept import as_last_played, keep, kept_games, make_room
from colorlines.app.storage.saves import Save, note_peek
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, button, h
from colorlines.app.ui.view import Scene
from colorlines.engine.game import Game


class Linked(SavedGame):
    """Each has a save of its own, so that no link ends another's game."""

    def commit(self, save: Save) -> None:
        """Store a change. The link may be to the ordinary game's own deal."""
        super().commit(save)
        if save.assisted:
            note_peek(self.context.store, save.game.deal)

    def final_sheet(self) -> Sheet:
        """With nothing to save."""
        return LinkedFinalSheet(self)

    def again(self) -> None:
        """Play the same deal from its start. An unfinished game waits under Recent games."""
        old, store = self.save, self.context.store
        new = Save(Game(old.game.deal), self.context.new_id(), old.to_beat, old.link)
        new = as_last_played(store, new, self.context.device.now())
        if not old.finished:
            self.commit(old._replace(ending=False))
            make_room(store)
            self.slot = keep(store, new)
        self.commit(new)

    def scene(self) -> Scene:
        """The title says what kind of game this is."""
        scene = super().scene()
        best = None if self.save.to_beat else scene.best
        return scene._replace(best=best, title=linked_title(self.context, self.save))


class LinkedFinalSheet(FinalSheet):
    """With nothing to save."""

    owner: Linked

    def render(self) -> Node:
        again = button(self.owner.again, _("Play again"))
        return self.framed(h("div.row", *self.review_and_share(), again))


def linked_title(context: Context, save: Save) -> str:
    """What kind of linked game it is."""
    if save.to_beat:
        return _("Score to beat: {score}").format(score=save.to_beat)
    if day := re.fullmatch(r"daily=(\d{4}-\d\d-\d\d)", save.link):
        return _("Practice, {date}").format(date=context.device.format_date(day[1], "short"))
    return _("Practice game")


def open_linked(
    context: Context, game: Game, link: str, beat: int = 0, *, new_visit: bool, again: bool = False
) -> Linked:
    """Resume the last game on the link's deal, or begin one.

    A finished game shows its result, unless it came by another link or is asked for `again`.
    """
    for slot, save in kept_games(context.store, game.deal).items():
        if save.link and (not save.finished or (save.link == link and not again)):
            linked = Linked(context, slot, save)
            ending = save.ending or (new_visit and save.closed)
            linked.commit(save._replace(to_beat=beat, link=link, ending=ending))
            return linked
    make_room(context.store)
    save = Save(game, context.new_id(), beat, link, time=int(context.device.now()))
    return Linked(context, keep(context.store, save), save)
