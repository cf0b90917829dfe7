"""The ordinary game: the only one that counts for Best, the Hall of Fame and the statistics."""

from colorlines.app.context import Context, Sheet
from colorlines.app.game.saved import SavedGame
from colorlines.app.screens.ordinary.final import OrdinaryFinalSheet
from colorlines.app.storage.best import BEST
from colorlines.app.storage.copies import outplayed
from colorlines.app.storage.endings import dated, record_ordinary, with_own_time
from colorlines.app.storage.results import FAME, RECENT, tidy_name
from colorlines.app.storage.saves import Save, ordinary_slot, parse_save
from colorlines.app.storage.settings import SETTING_TIMES
from colorlines.app.text import _
from colorlines.app.ui.duel import FIRST_KING
from colorlines.app.ui.view import Scene, SceneKind
from colorlines.engine.game import Game

_DOUBLE_TAP = 0.7  # seconds


class Ordinary(SavedGame):
    """Each rule set has one, so that changing the rules loses nothing."""

    def __init__(self, context: Context) -> None:
        slot = ordinary_slot(context.settings.rules)
        stored = context.store.read(slot, parse_save)
        seed = context.device.painted_seed()
        super().__init__(context, slot, stored or _dealt(context, context.settings.rules, seed))
        self._dealt_at = 0.0
        if not stored or _lacks_details(stored):
            self.commit(self.save)
        self._raise_best()

    @property
    def goal(self) -> int:
        """Best, which an import may have raised since the game began."""
        return self.context.best.get(self.game.rules, 0)

    @property
    def king(self) -> int:
        """Once he is beaten, he keeps the old Best."""
        return max(FIRST_KING, self.save.to_beat if self.is_record else self.goal)

    @property
    def is_record(self) -> bool:
        """Whether this game has taken Best."""
        return self.save.to_beat < self.game.score >= self.goal

    def commit(self, save: Save) -> None:
        """Store a change. A game that closes is recorded first, so that no failure loses it."""
        if _lacks_details(save):
            context = self.context
            save = dated(context.store, save, context.device.now(), context.device.today())
            save = save._replace(name=context.settings.name if save.name is None else save.name)
        if save.closed and not self.save.closed and save.id == self.save.id:
            save = self._record(self.timed(save))
        super().commit(save)
        self._raise_best()
        if save.finished and not self.context.settings.welcomed:
            self.context.change_settings(welcomed=True)

    def scene(self) -> Scene:
        """The game under the site's own title."""
        return super().scene()._replace(kind=SceneKind.ORDINARY)

    def refresh(self) -> None:
        """An import may have shown that this game was played to its end on another device."""
        super().refresh()
        if self.context.store.text(self.slot) is None and self._was_outplayed():
            self.clear_marks()
            self.commit(_dealt(self.context, self.game.rules))
        elif _lacks_details(self.save):
            self.commit(self.save)

    def start_over(self) -> None:
        """Deal again. A game without points can be had back until the first move."""
        if self.game.score or self.game.over:
            self.close()
        now, old = self.context.device.now(), self.save
        # A game that was never touched must not push out one that was, nor must a double tap.
        hasty = now - self._dealt_at < _DOUBLE_TAP
        if old.replaced and (hasty or old.replaced.touched):
            old = old.replaced
        replaced = None if old.game.score else old._replace(replaced=None, ending=False)
        self._dealt_at = now
        self.commit(_dealt(self.context, self.game.rules)._replace(replaced=replaced))
        self.context.feedback.spoken = _("New game.")

    def status(self) -> str:
        return super().status() and _("This game is over. Press New for another.")

    def triumph(self) -> str:
        """What to say when Best is passed."""
        return _("A new best score!")

    def assisted_notice(self) -> str:
        """What the mark means here."""
        return _("This game now counts as assisted.")

    def final_sheet(self) -> Sheet:
        """With the Hall of Fame."""
        return OrdinaryFinalSheet(self)

    def _raise_best(self) -> None:
        if self.game.score > self.goal:
            BEST.merge(self.context.store, {self.game.rules: self.game.score})
            self.context.best[self.game.rules] = self.game.score

    def _was_outplayed(self) -> bool:
        store = self.context.store
        return outplayed(store, RECENT.read(store), FAME.read(store))(self.save.played)

    def _record(self, save: Save) -> Save:
        context = self.context
        save = with_own_time(context.store, save)
        record_ordinary(context.store, save)
        if (name := tidy_name(save.name or "")) != context.settings.name:
            context.change_settings(name=name)
            SETTING_TIMES.merge(context.store, {"name": int(context.device.now())})
        # Now there is something to lose, and a browser's question interrupts nothing.
        context.device.keep_storage()
        return save


def _lacks_details(save: Save) -> bool:
    """At its end a game takes a date and a name of its own, which nothing else then changes."""
    return (save.ending or save.finished) and not (save.day and save.name is not None)


def _dealt(context: Context, rules: str, seed: int | None = None) -> Save:
    game = Game.new(context.device.random_number() if seed is None else seed, rules)
    return Save(game, context.new_id(), to_beat=context.best.get(rules, 0))
