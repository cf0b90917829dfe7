"""The coach plays a game of its own. It counts for nothing, and is not saved."""

from colorlines.app.coaching.advice import load_coach
from colorlines.app.coaching.demonstration import Demonstration
from colorlines.app.context import Context, Screen
from colorlines.app.game.kings import next_king
from colorlines.app.intents import Intent
from colorlines.app.jobs import Job
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, button, choice, h, icon, icon_button
from colorlines.app.ui.view import Scene
from colorlines.engine.game import Game
from colorlines.engine.rules import rules_named
from colorlines.engine.timeline import Timeline

# Seconds for which a move is shown, with its reason, before it is played.
_MOVE_TIME = {"slow": 3.0, "normal": 1.5, "fast": 0.0}


class WatchScreen(Screen):
    """The "Watch the coach" screen. It deals a new game, so as not to reveal the player's drops.

    The coach and the dice always repeat themselves, so a step back and forward changes nothing.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._speed = "normal"
        self._playing: Job | None = None  # the job that plays on by itself; a step is another job
        self._deal()

    @property
    def game(self) -> Game:
        return self._coach.game

    def handle(self, intent: Intent, value: str) -> None:
        if intent is Intent.NEW:
            self._deal()
        elif intent is Intent.STEP and value == "-1":
            self._step_back()
        elif intent is Intent.STEP and value == "1":
            self._step_forward()

    def pause(self) -> None:
        self.job = None

    def status(self) -> str:
        return _("The board is full.") if self.game.over else ""

    def scene(self) -> Scene:
        """The board, with the speed, the steps and Pause."""
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        speed = choice(self._set_speed, _("Speed"), speeds, self._speed)
        back = icon_button(self._step_back, "back", _("Previous move"))
        forward = icon_button(self._step_forward, "forward", _("Next move"))
        steps = h("div.watch-steps", back, self._main_button(), forward, data_steps=True)
        panel = h("div.watch", speed, steps)
        scene = super().scene()._replace(title=_("The coach plays"), best=None, panel=panel)
        king = next_king(self.game.rules, self.game.score)
        scene = scene._replace(king=king.score, king_label=king.label)
        return self._coach.drawn_on(scene)

    def _main_button(self) -> Node:
        if self.game.over:
            return button(self._deal, icon("new"), _("Watch another"), look="primary")
        if self.job and self.job is self._playing:
            return button(self._stop, icon("pause"), _("Pause"), look="primary")
        return button(self._resume, icon("play"), _("Continue"), look="primary")

    def _deal(self) -> None:
        chosen = self.context.settings.rules
        rules = chosen if rules_named(chosen).of_lines else "classic"
        self._coach = Demonstration(self, Game.new(self.context.device.random_number(), rules))
        self._timeline = Timeline(self.game.deal, "")
        self._resume()

    def _stop(self) -> None:
        self.context.say(self._coach.reason)
        self.pause()

    def _resume(self) -> None:
        self.context.say("")
        self.job = self._playing = self._play()

    def _set_speed(self, speed: str) -> None:
        self._speed = speed

    def _step_back(self) -> None:
        if self.game.move_count:
            self._timeline.follow(self.game.packed)
            self._coach = Demonstration(self, self._timeline.at(self.game.move_count - 1))
        self.job = self._show_move()

    def _step_forward(self) -> None:
        self.job = self._play_one_move()

    def _show_move(self) -> Job:
        """Show the coach's next move, and say why."""
        yield from load_coach(self.context)
        if not (self.game.over or self._coach.reason):
            yield from self._coach.choose()
        self.context.say(self._coach.reason)

    def _play_one_move(self) -> Job:
        yield from self._show_move()
        yield from self._coach.play()
        yield from self._show_move()

    def _play(self) -> Job:
        while not self.game.over:
            yield from self._show_move()
            # The reason stays while its move is played, which gives more time to read it.
            if seconds := _MOVE_TIME[self._speed]:
                yield seconds
            else:
                self.context.say("")
            yield from self._coach.play()
        self.context.say("")
