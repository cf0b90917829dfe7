"""The daily game: one deal for each date, and one attempt that counts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.modes.linked import open_linked
from colorlines.app.modes.saved import SavedGame
from colorlines.app.sheets.final_daily import DailyFinalSheet
from colorlines.app.storage.days import DAYS, Attempt, day_before
from colorlines.app.storage.results import RECENT, Result
from colorlines.app.storage.saves import DAILY, Save, parse_save, write_save
from colorlines.app.text import N_, _
from colorlines.engine.errors import UnreadableError
from colorlines.engine.game import Game

if TYPE_CHECKING:
    from colorlines.app.app import App
    from colorlines.app.sheets.sheet import Sheet
    from colorlines.app.view import Scene


class Daily(SavedGame):
    """The attempt that counts. It belongs to `day`, however late it ends."""

    allows_help = False

    def __init__(self, app: App, day: str, save: Save) -> None:
        super().__init__(app, DAILY + day, save)
        self.day = day
        self.commit(save._replace(ending=save.ending or save.finished))

    def commit(self, save: Save) -> None:
        """Store a change. The calendar hears of the first move, each score and the end."""
        before, game = self.save, save.game
        super().commit(save._replace(closed=save.finished))
        store, ended = self.app.store, save.finished and not before.finished
        if game.move_count == 1 or game.score != before.game.score or ended:
            attempt = Attempt(save.id, game.score, game.move_count, save.finished)
            DAYS.merge(store, {self.day: attempt})
        if ended:
            result = Result.of(save, self.app.device.now(), self.day)
            RECENT.merge(store, {save.id: result._replace(daily=True)})
            self.app.device.keep_storage()

    def final_sheet(self) -> Sheet:
        """With the result to share."""
        return DailyFinalSheet(self)

    def on_again(self, _value: str) -> None:
        """Play the same deal again, without counting."""
        self.app.on_go(f"daily={self.day}")

    def scene(self) -> Scene:
        """The title gives the date."""
        date = self.app.device.format_date(self.day, "short")
        return super().scene()._replace(title=_("Daily game, {date}").format(date=date))


def daily_game(day: str) -> Game:
    """A date's deal: its digits are the seed."""
    return Game.new(int(day.replace("-", "")))


def open_daily(app: App, asked: str, *, reloaded: bool) -> None:
    """Open the game of the date `asked`, or today's if that is empty."""
    today = app.device.today()
    if asked > today:
        raise UnreadableError(N_("That daily game has not been dealt yet"))
    saves = _open_attempts(app, today)
    day = asked or today
    # A reload just after midnight must not swap the board under the player.
    if reloaded and not asked and today not in saves and day_before(today) in saves:
        day = day_before(today)
    save, attempt = saves.get(day), DAYS.read(app.store).get(day)
    # A date in the link asks to play that day again, unless its result was just on screen.
    if save and (not save.finished or not asked or (reloaded and save.ending)):
        app.enter(Daily(app, day, save))
    elif day == today and not (attempt and attempt.finished):
        app.enter(Daily(app, day, Save(daily_game(day), attempt.id if attempt else app.new_id())))
    else:
        if save:
            app.store.write(DAILY + day, write_save(save._replace(ending=False)))
        open_linked(app, daily_game(day), f"daily={day}", again=not reloaded)
        if not app.sheet:
            app.say(_("This attempt does not count."))


def _open_attempts(app: App, today: str) -> dict[str, Save]:
    """Today's save, the unfinished ones and those that show their result. The rest are removed."""
    saves = {}
    for name in app.store.names(DAILY):
        day, save = name.removeprefix(DAILY), app.store.read(name, parse_save)
        if save and (day >= today or save.ending or (save.game.packed and not save.finished)):
            saves[day] = save
        elif save:
            app.store.remove(name)
    return saves
