"""The ordinary game: the player's own, and the only one that can enter the Hall of Fame."""

from colorlines.app.context import Context
from colorlines.app.game.playthrough import Mode, Playthrough
from colorlines.app.game.screen import GameScreen
from colorlines.app.screens.ordinary.final import OrdinaryFinalSheet
from colorlines.app.storage.games import board_game, discard_game, new_id, set_board, write_game
from colorlines.app.storage.results import tidy_name
from colorlines.app.storage.saves import Kind, Save
from colorlines.app.text import _
from colorlines.app.ui.view import Scene, SceneKind
from colorlines.engine.game import Game

_DOUBLE_TAP = 0.7  # seconds


class OrdinaryMode(Mode):
    """The mode of the player's own game. Each rule set has one, so changing rules loses nothing."""

    _dealt_at = 0.0

    def load(self, rules: str) -> Save:
        """The saved game of a rule set. If there is none, one is dealt."""
        store, seed = self.context.store, self.context.device.painted_seed()
        save = board_game(store, rules) or self._deal(rules, seed=seed)
        self.previous = None if save.played else board_game(store, rules, previous=True)
        self.context.raise_best(save.game)
        return save

    def refresh(self, play: Playthrough) -> None:
        play.save = self.load(play.game.rules)

    def on_move(self, play: Playthrough, before: Game) -> None:
        if self.previous:
            self._keep_one(self.previous, play.save)
        self.context.raise_best(play.game)
        if play.game.over:
            self._hide_newcomer_offers()

    def on_finish(self, play: Playthrough) -> None:
        if (name := tidy_name(play.save.name)) != self.context.settings.name:
            self.context.change_settings(name=name)
        self._hide_newcomer_offers()

    def start_over(self, play: Playthrough) -> None:
        """Deal again. A game without points can be had back until the first move."""
        now, previous = self.context.device.now(), self.previous
        # Pressing New again must not lose the game that the first press replaced.
        keep_previous = previous and (previous.played or now - self._dealt_at < _DOUBLE_TAP)
        if play.game.score or play.game.over:
            play.finish()
        elif not keep_previous:
            self.previous = play.save
        unwanted = [save for save in (play.save, previous) if save and save != self.previous]
        self._dealt_at, play.save = now, self._deal(play.game.rules, self.previous)
        for save in unwanted:
            discard_game(self.context.store, save)
        self.context.feedback.spoken = _("New game.")

    def bring_back_previous(self, play: Playthrough) -> None:
        if previous := self.previous:
            self._keep_one(play.save, previous)
            play.save = previous
            self.context.say(_("The previous game is back."))

    def is_triumph(self, save: Save) -> bool:
        """Whether this game has taken Best, which an import may have raised since it began."""
        return save.game.score > save.to_beat and save.game.score >= self._best(save.game)

    def triumph_message(self, save: Save) -> str:
        return _("A new best score!")

    def assisted_message(self) -> str:
        return _("This game now counts as assisted.")

    def over_message(self) -> str:
        return _("This game is over. Press New for another.")

    def scene(self, scene: Scene, save: Save) -> Scene:
        return scene._replace(kind=SceneKind.ORDINARY)

    def _deal(self, rules: str, previous: Save | None = None, seed: int | None = None) -> Save:
        store, device = self.context.store, self.context.device
        game = Game.new(device.random_number() if seed is None else seed, rules)
        save = Save(game, Kind.ORDINARY, new_id(store), device.today(), to_beat=self._best(game))
        write_game(store, save)
        set_board(store, save, previous)
        return save

    def _keep_one(self, unwanted: Save, wanted: Save) -> None:
        """Keep one of the new and the previous game, and discard the other."""
        set_board(self.context.store, wanted)
        discard_game(self.context.store, unwanted)
        self.previous = None

    def _best(self, game: Game) -> int:
        return self.context.best.get(game.rules, 0)

    def _hide_newcomer_offers(self) -> None:
        if not self.context.settings.welcomed:
            self.context.change_settings(welcomed=True)


def open_ordinary(context: Context) -> GameScreen:
    """Open the ordinary game of the chosen rule set."""
    mode = OrdinaryMode(context)
    return GameScreen(Playthrough(mode, mode.load(context.settings.rules)), OrdinaryFinalSheet)
