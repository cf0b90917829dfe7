"""The daily game: one deal for each date, and one attempt that counts."""

from colorlines.app.context import Context, Sheet
from colorlines.app.game.linked import open_linked
from colorlines.app.game.saved import SavedGame
from colorlines.app.links import DailyLink
from colorlines.app.screens.daily.final import DailyFinalSheet
from colorlines.app.storage.days import DAYS, Attempt, daily_seed, day_before
from colorlines.app.storage.endings import dated, record_daily
from colorlines.app.storage.saves import DAILY, Save, parse_save
from colorlines.app.text import N_, _
from colorlines.app.ui.view import Scene
from colorlines.engine.errors import UnreadableError
from colorlines.engine.game import Game

_DAYS_TO_FINISH = 30


class Daily(SavedGame):
    """The attempt that counts. It belongs to the day of its first move, however late it ends."""

    allows_help = False

    def __init__(self, context: Context, day: str, save: Save) -> None:
        super().__init__(context, DAILY + day, save)
        self.day = day
        context.tab.put("daily", day)

    def commit(self, save: Save) -> None:
        """Store a change. The calendar hears of the first move, each score and the end."""
        store, game = self.context.store, save.game
        if not game.packed:  # An attempt begins with its first move.
            self.save = save
            return
        if save.finished and not self.save.finished:
            save = self.timed(save)
            record_daily(store, save, self.day)
            self.context.device.keep_storage()
        elif game.move_count == 1 or game.score != self.game.score:
            DAYS.merge(store, {self.day: Attempt(save.id, game.score, game.move_count, False)})
        super().commit(save._replace(closed=save.finished))

    def refresh(self) -> None:
        """Midnight may have passed, or an import may have brought this day's finished attempt."""
        super().refresh()
        context = self.context
        if not self.game.packed and self.day != context.device.today():
            context.navigator.replace(DailyLink())
            context.say(_("A new day: this is today's game."))
        elif not self.save.finished and _has_ended(context, self.day):
            context.navigator.replace(DailyLink(self.day))

    def final_sheet(self) -> Sheet:
        """With the result to share."""
        return DailyFinalSheet(self, self.day)

    def scene(self) -> Scene:
        """The title gives the date. Best is not at stake."""
        date = self.context.device.format_date(self.day, "short")
        return super().scene()._replace(best=None, title=_("Daily game, {date}").format(date=date))


def daily_game(day: str) -> Game:
    """A date's deal."""
    return Game.new(daily_seed(day))


def open_daily(context: Context, asked: str, *, new_visit: bool) -> SavedGame:
    """Open the game of the date `asked`, or today's if that is empty."""
    today = context.device.today()
    if asked > today:
        raise UnreadableError(N_("That daily game has not been dealt yet"))
    saves = _open_attempts(context, today)
    day = asked or today
    # A reload after midnight must not swap the board under the player, nor hide how it ended.
    shown = "" if new_visit else context.tab.get("daily")
    had = saves.get(shown)
    if had and not asked and (not had.finished or had.day == today):
        day = shown
    save = saves.get(day)
    # A date in the link asks to play that day again, unless its result was just on screen.
    if save and (not save.finished or not asked or day == shown):
        daily = Daily(context, day, save)
        if new_visit and save.finished:
            daily.commit(save._replace(ending=True))
        return daily
    if day == today and not _has_ended(context, day):
        return Daily(context, day, Save(daily_game(day), context.new_id()))
    context.tab.put("daily", "")
    practice = open_linked(
        context, daily_game(day), f"daily={day}", new_visit=new_visit, again=new_visit
    )
    context.say(_("This attempt does not count."))
    return practice


def _has_ended(context: Context, day: str) -> bool:
    attempt = DAYS.read(context.store).get(day)
    return bool(attempt and attempt.finished)


def _open_attempts(context: Context, today: str) -> dict[str, Save]:
    """The unfinished attempts and the latest results, by date. Older saves are cleared away."""
    store, saves = context.store, {}
    for name in store.names(DAILY):
        day, save = name.removeprefix(DAILY), store.read(name, parse_save)
        if not save:
            continue
        kept_for = 1 if save.finished else _DAYS_TO_FINISH
        if save.game.packed and max(day, save.day) >= day_before(today, kept_for):
            saves[day] = save
            continue
        if save.game.packed and not save.finished:
            record_daily(store, dated(store, save, context.device.now(), day), day)
        store.remove(name)
    return saves
