"""The coach plays a game of its own. It counts for nothing, and is not saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.jobs import DRAW, Job, load_coach
from colorlines.app.markup import button, choice, h, icon
from colorlines.app.modes.mode import Mode
from colorlines.app.motion import Motion
from colorlines.app.reasons import sentence
from colorlines.app.text import _
from colorlines.app.view import Marks, Route, Scene
from colorlines.coach.player import think
from colorlines.coach.reasons import explain
from colorlines.engine.game import Game

if TYPE_CHECKING:
    from colorlines.app.app import App

# Seconds for which a move is shown, with its reason, before it is played.
_LOOKING_TIME = {"slow": 2.4, "normal": 1.0, "fast": 0.0}


class Watch(Mode):
    """A fresh deal: playing on from the player's position would give its drops away."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._speed = "normal"
        self.on_new()

    @property
    def game(self) -> Game:
        """The game on the board."""
        return self._game

    def on_new(self, _value: str = "") -> None:
        """Deal another game for the coach."""
        self._game = Game.new(self.app.device.random_number(), self.app.settings.rules)
        self._route: Route = ()
        self.app.message = ""
        self.job = self._play()

    def on_pause(self, _value: str) -> None:
        """Pause, or go on."""
        self.job = None if self.job else self._play()

    def on_open(self, sheet: str) -> None:
        """Pause while a sheet covers the board."""
        self.job = None
        self.app.on_open(sheet)

    def on_pace(self, value: str) -> None:
        """Change the speed."""
        self._speed = value.partition("=")[2]

    def scene(self) -> Scene:
        """The board, with pause and speed."""
        if self._game.over:
            main = button("new", icon("new"), _("Watch another"), look="primary")
        elif self.job:
            main = button("pause", icon("pause"), _("Pause"), look="primary")
        else:
            main = button("pause", icon("play"), _("Continue"), look="primary")
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        panel = h("div.watch", choice("pace", "pace", _("Speed"), speeds, self._speed), main)
        title = _("The coach plays")
        return super().scene()._replace(title=title, marks=Marks(hint=self._route), panel=panel)

    def _play(self) -> Job:
        yield from load_coach(self.app.device)
        while not self._game.over:
            game, move = self._game, None
            for move in think(  # noqa: B007 (the last answer is the one that is wanted)
                game.board, game.preview, "quick", rules=game.rules, landing=game.landing
            ):
                yield None
            if move is None:
                break
            if looking_time := _LOOKING_TIME[self._speed]:
                self._route = game.board.route(move)
                self.app.say(sentence(explain(game.board, move)))
                yield looking_time
            self._route, self.app.message = (), ""
            self._game, events = game.turn(move)
            yield Motion(self.show_turn(events, self._game)).length / 1000 + 0.05
        self.app.say(_("The board is full."))
        yield DRAW
