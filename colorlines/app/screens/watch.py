"""The coach plays a game of its own. It counts for nothing, and is not saved."""

from colorlines.app.coaching.advice import load_coach
from colorlines.app.coaching.demonstration import Demonstration
from colorlines.app.context import Context, Screen
from colorlines.app.intents import Intent
from colorlines.app.jobs import Job
from colorlines.app.text import _
from colorlines.app.ui.duel import FIRST_KING
from colorlines.app.ui.markup import button, choice, h, icon
from colorlines.app.ui.view import Scene
from colorlines.engine.game import Game
from colorlines.engine.rules import rules_named

# Seconds for which a move is shown, with its reason, before it is played.
_MOVE_TIME = {"slow": 3.0, "normal": 1.5, "fast": 0.0}


class WatchScreen(Screen):
    """The "Watch the coach" screen. It deals a new game, so as not to reveal the player's drops."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._speed = "normal"
        self._deal()

    @property
    def game(self) -> Game:
        return self._coach.game

    def handle(self, intent: Intent, value: str) -> None:
        if intent is Intent.NEW:
            self._deal()

    def _deal(self) -> None:
        chosen = self.context.settings.rules
        rules = chosen if rules_named(chosen).of_lines else "classic"
        self._coach = Demonstration(self, Game.new(self.context.device.random_number(), rules))
        self._resume()

    def pause(self) -> None:
        self.job = None

    def _stop(self) -> None:
        self.context.say(self._coach.reason)
        self.pause()

    def _resume(self) -> None:
        self.context.say("")
        self.job = self._play()

    def _set_speed(self, speed: str) -> None:
        self._speed = speed

    def scene(self) -> Scene:
        """The board, with pause and speed."""
        if self.game.over:
            main = button(self._deal, icon("new"), _("Watch another"), look="primary")
        elif self.job:
            main = button(self._stop, icon("pause"), _("Pause"), look="primary")
        else:
            main = button(self._resume, icon("play"), _("Continue"), look="primary")
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        panel = h("div.watch", choice(self._set_speed, _("Speed"), speeds, self._speed), main)
        scene = super().scene()._replace(title=_("The coach plays"), best=None, panel=panel)
        scene = scene._replace(king=FIRST_KING, crowned=self.game.score > FIRST_KING)
        return self._coach.drawn_on(scene)

    def _play(self) -> Job:
        yield from load_coach(self.context)
        while not self.game.over:
            yield from self._coach.choose()
            seconds = _MOVE_TIME[self._speed]
            # The reason stays while its move is played, which gives more time to read it.
            self.context.say(self._coach.reason if seconds else "")
            if seconds:
                yield seconds
            yield from self._coach.play()
        self.context.say(_("The board is full."))
