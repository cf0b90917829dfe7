"""The ordinary game: the only one that counts for Best, the Hall of Fame and the statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.modes.saved import SavedGame
from colorlines.app.storage.best import BEST
from colorlines.app.storage.saves import ORDINARY, Save, parse_save, write_save
from colorlines.app.text import _
from colorlines.engine.game import Game

if TYPE_CHECKING:
    from colorlines.app.app import App
    from colorlines.app.sheets.sheet import Sheet
    from colorlines.engine.turn import Deal

# What the end of a game needs is imported then, and not at the start.
# ruff: noqa: PLC0415

_DOUBLE_TAP = 0.7  # seconds


class Ordinary(SavedGame):
    """Each rule set has one, so that changing the rules loses nothing."""

    def __init__(self, app: App, seed: int | None = None) -> None:
        """`seed` is the opening that the first paint has already shown, if there was no save."""
        slot = ORDINARY + app.settings.rules
        stored = app.store.read(slot, parse_save)
        super().__init__(app, slot, stored or _dealt(app, app.settings.rules, seed))
        self._dealt_at = 0.0
        if stored:
            self._raise_best()
        else:
            self.commit(self.save)

    @property
    def goal(self) -> int:
        """Best, which an import may have raised since the game began."""
        return self.app.best.get(self.game.rules, 0)

    @property
    def crowned(self) -> bool:
        """Whether this game has taken Best."""
        return self.save.to_beat < self.game.score >= self.goal

    def commit(self, save: Save) -> None:
        """Store a change, with what follows from it for Best and the statistics."""
        same_game = save.id == self.save.id
        just_ended = (save.game.over, save.closed) > (self.game.over, self.save.closed)
        super().commit(save)
        self._raise_best()
        if just_ended and same_game:
            self._log()

    def start_over(self) -> None:
        """Deal again. A game without points can be had back until the first move."""
        now, old = self.app.device.now(), self.save
        if old.game.score:
            self.close()
        # A game that was never touched must not push out one that was, nor must a double tap.
        hasty = now - self._dealt_at < _DOUBLE_TAP
        if old.replaced and (hasty or old.replaced.touched):
            old = old.replaced
        replaced = None if old.game.score else old._replace(replaced=None, ending=False)
        self._dealt_at = now
        self.commit(_dealt(self.app, self.game.rules)._replace(replaced=replaced))
        self.app.feedback.spoken = _("New game.")

    def triumph(self) -> str:
        """What to say when Best is passed."""
        return _("A new best score!")

    def assisted_notice(self) -> str:
        """What the mark means here."""
        return _("This game now counts as assisted.")

    def final_sheet(self) -> Sheet:
        """With the Hall of Fame."""
        from colorlines.app.sheets.final_ordinary import OrdinaryFinalSheet

        return OrdinaryFinalSheet(self)

    def _raise_best(self) -> None:
        if self.game.score > self.goal:
            BEST.merge(self.app.store, {self.game.rules: self.game.score})
            self.app.best[self.game.rules] = self.game.score

    def _log(self) -> None:
        from colorlines.app.storage.log import log_game
        from colorlines.app.storage.results import RECENT, Result

        device, store = self.app.device, self.app.store
        log_game(store, self.save, device.now())
        RECENT.merge(store, {self.save.id: Result.of(self.save, device.now(), device.today())})
        self.app.change_settings(welcomed=True)
        if self.save.closed:
            # Now there is something to lose, and a browser's question interrupts nothing.
            device.keep_storage()


def note_peek(app: App, deal: Deal) -> None:
    """Help was had on this deal elsewhere. If it is the ordinary game's, playing on is assisted."""
    slot = ORDINARY + deal.rules.name
    save = app.store.read(slot, parse_save)
    if save and save.game.deal == deal and save.game.packed and not (save.closed or save.reviewed):
        app.store.write(slot, write_save(save._replace(reviewed=True)))


def _dealt(app: App, rules: str, seed: int | None = None) -> Save:
    game = Game.new(app.device.random_number() if seed is None else seed, rules)
    return Save(game, app.new_id(), to_beat=app.best.get(rules, 0))
