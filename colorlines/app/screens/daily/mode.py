"""The daily game: one deal for each date, and one attempt that counts."""

from datetime import date

from colorlines.app.context import Context
from colorlines.app.game.linked_mode import open_linked
from colorlines.app.game.playthrough import Mode, Playthrough
from colorlines.app.game.screen import GameScreen
from colorlines.app.links import DailyLink, GameLink
from colorlines.app.screens.daily.final import DailyFinalSheet
from colorlines.app.storage.finishing import put_away
from colorlines.app.storage.games import new_id, read_games
from colorlines.app.storage.log import DAYS, enter_in_calendar
from colorlines.app.storage.saves import Kind, Save, daily_date, games_prefix
from colorlines.app.text import N_, _
from colorlines.app.ui.view import Scene
from colorlines.engine.errors import UnreadableError
from colorlines.engine.game import Game

MOST_UNFINISHED = 30  # attempts; with more, the oldest ends where it stands
_MOST_AHEAD = 2  # days; the first and the last time zone are 26 hours apart
_SHOWN = "daily"  # under this key the tab remembers the date of the attempt that it shows


class DailyMode(Mode):
    """The mode of the attempt that counts. It belongs to the date of its first move."""

    allows_help = False

    def refresh(self, play: Playthrough) -> None:
        """Midnight may have passed, or an import may have brought this date's finished attempt."""
        super().refresh(play)
        context, day = self.context, daily_date(play.game.deal)
        if not play.game.packed and day != context.device.today():
            context.navigator.replace(DailyLink())
            context.say(_("A new day: this is today's game."))
        elif not play.save.finished and _has_ended(context, day):
            context.navigator.replace(DailyLink(day))

    def on_move(self, play: Playthrough, before: Game) -> None:
        """The calendar hears of the first move, each new score and the end."""
        self.context.raise_best(play.game)
        if play.game.over:
            play.finish()
        elif not before.packed or play.game.score != before.score:
            enter_in_calendar(self.context.store, play.save)
        if not before.packed:
            self._put_away_older_attempts()

    def invitation(self, save: Save) -> str:
        """Any link to the attempt's board or moves would let the coach or Undo be used on it."""
        if save.finished:
            return ""
        link = DailyLink(daily_date(save.game.deal))
        line = _("Color Lines: play the daily game with me.")
        return f"{line}\n{self.context.device.address()}#{link.fragment}"

    def scene(self, scene: Scene, save: Save) -> Scene:
        """The title gives the date."""
        day = self.context.device.format_date(daily_date(save.game.deal), "short")
        return scene._replace(title=_("Daily game, {date}").format(date=day))

    def _put_away_older_attempts(self) -> None:
        """Attempts are counted and not dated, so that a wrong clock ends none."""
        saves = read_games(self.context.store, games_prefix(Kind.DAILY))
        kept = [save for save in saves if not save.finished][:MOST_UNFINISHED]
        for save in saves:
            if save not in kept:
                put_away(self.context.store, save)


def open_daily(context: Context, asked: str, *, new_visit: bool) -> GameScreen:
    """Open the game of the date `asked`, or today's if that is empty."""
    today = context.device.today()
    if asked > today:
        return _open_early(context, asked, new_visit=new_visit)
    # A reload after midnight must not swap the board under the player, nor hide how it ended.
    shown = "" if new_visit else context.tab.get(_SHOWN)
    last = _attempt(context, shown) if shown and not asked else None
    day = shown if last and (not last.finished or last.day == today) else asked or today
    save = _attempt(context, day)
    if not save and day == today and not _has_ended(context, day):
        save = Save(_deal(day), Kind.DAILY, new_id(context.store), today)
    # A date in the link asks to play that day again, unless its result was just on screen.
    if save and (not save.finished or not asked or day == shown):
        context.tab.put(_SHOWN, day)
        play = Playthrough(DailyMode(context), save)
        if new_visit and save.finished and not save.shows_score:
            play.show_score()
        return GameScreen(play, DailyFinalSheet)
    context.tab.put(_SHOWN, "")
    link = GameLink(_deal(day), 0, DailyLink(day).fragment)
    practice = open_linked(context, link, new_visit=new_visit, again=new_visit)
    context.say(_("This attempt does not count."))
    return practice


def _open_early(context: Context, day: str, *, new_visit: bool) -> GameScreen:
    """Open, as a linked game, a date that has begun only in a time zone that is ahead."""
    if (date.fromisoformat(day) - date.fromisoformat(context.device.today())).days > _MOST_AHEAD:
        raise UnreadableError(N_("That daily game has not been dealt yet"))
    game = _deal(day)
    # Saved under its seed, because the date's link will soon lead to the attempt that counts.
    screen = open_linked(context, GameLink(game, 0, f"seed={game.deal.seed}"), new_visit=new_visit)
    context.say(_("This attempt does not count."))
    return screen


def _deal(day: str) -> Game:
    return Game.new(int(day.replace("-", "")))


def _attempt(context: Context, day: str) -> Save | None:
    return next(iter(read_games(context.store, games_prefix(Kind.DAILY, _deal(day).deal))), None)


def _has_ended(context: Context, day: str) -> bool:
    score = DAYS.read(context.store).get(day)
    return bool(score and score.finished)
