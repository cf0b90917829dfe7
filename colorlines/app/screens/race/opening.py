"""Opens a race, once every move of the friend's record has proved legal."""

from functools import partial

from colorlines.app.context import Context, Screen
from colorlines.app.game.linked_mode import linked_save, race_title
from colorlines.app.game.playthrough import Playthrough
from colorlines.app.game.screen import GameScreen
from colorlines.app.jobs import Job
from colorlines.app.links import GameLink, Place, RaceLink
from colorlines.app.screens.race.final import RaceFinalSheet
from colorlines.app.screens.race.friend import FriendsGame, friends_game
from colorlines.app.screens.race.mode import RaceMode
from colorlines.app.storage.log import DAYS
from colorlines.app.text import _
from colorlines.app.ui.markup import button, h
from colorlines.app.ui.view import Scene
from colorlines.engine.errors import UnreadableError
from colorlines.engine.game import Game


def open_race(context: Context, link: RaceLink, *, new_visit: bool) -> Screen:
    """Resume the last race against this link, or begin one. Raises UnreadableError."""
    friend = friends_game(link.record)
    if not friend.whole:
        return LongRaceScreen(context, link, friend)
    start = GameLink(Game(friend.deal), friend.scores[-1], link.fragment)
    mode, save = RaceMode(context, link, friend), linked_save(context, start, new_visit=new_visit)
    today = context.device.today()
    is_todays_deal = start.game == Game.new(int(today.replace("-", "")))
    if is_todays_deal and not save.played and today not in DAYS.read(context.store):
        context.say(_("This is today's deal, but a race does not count as your daily game."))
    return GameScreen(Playthrough(mode, save), partial(RaceFinalSheet, race=mode))


class LongRaceScreen(Screen):
    """The progress screen for a race against a very long game, shown until that is replayed."""

    def __init__(self, context: Context, link: RaceLink, friend: FriendsGame) -> None:
        super().__init__(context)
        self._link, self._friend, self._opening = link, friend, Game(friend.deal)
        self.job = self._open()

    @property
    def game(self) -> Game:
        return self._opening

    def scene(self) -> Scene:
        bar = h("progress.meter", max=self._friend.move_count, value=len(self._friend.scores))
        cancel = button(self.context.navigator.back, _("Cancel"))
        panel = h("div.review", h("div.progress", h("label", _("Replaying"), bar), cancel))
        return super().scene()._replace(title=race_title(self._link.name), best=None, panel=panel)

    def _open(self) -> Job:
        try:
            yield from self._friend.play_the_rest()
        except UnreadableError:
            self.context.navigator.go(Place.HOME)
            raise
        self.context.navigator.replace(self._link)
