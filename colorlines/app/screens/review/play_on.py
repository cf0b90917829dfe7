"""Playing on from a position of a replay, with each move judged."""

from colorlines.app.coaching.advice import load_coach
from colorlines.app.coaching.reasons import fault_sentence
from colorlines.app.context import Context
from colorlines.app.game.interactive import InteractiveScreen
from colorlines.app.jobs import Job
from colorlines.app.screens.review.analysis import Finding, examine
from colorlines.app.screens.review.cards import band_name, card, move_name
from colorlines.app.screens.review.panel import review_scene
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, button, h, icon_button
from colorlines.app.ui.view import Scene
from colorlines.engine.game import Game
from colorlines.engine.move import Move


class PlayOnScreen(InteractiveScreen):
    """The screen behind "Play from here". It judges each move, and saves nothing."""

    def __init__(self, context: Context, start: Game) -> None:
        super().__init__(context)
        self._start = self._game = start
        self._finding: Finding | None = None

    @property
    def game(self) -> Game:
        return self._game

    def play(self, move: Move) -> None:
        self._finding = None
        if self._game.deal.rules.of_lines:
            self.job = self._judge(self._game, move)
        self._game, events = self._game.turn(move)
        self.show_turn(events, self._game)

    def scene(self) -> Scene:
        back = icon_button(self.context.navigator.back, "close", _("Back to the review"))
        at_start = self._game == self._start
        again = button(self._start_again, _("Start again"), aria_disabled=at_start and "true")
        panel = h(
            "div.review.quiz",
            h("div.stepper", back, h("span", move_name(self._game.move_count))),
            self._card(),
            h("div.row", again),
        )
        return review_scene(super().scene(), _("Practice"), panel)

    def _card(self) -> Node:
        if self._game.over:
            return card(_("The board is full."))
        if self._finding is None or self._finding.verdict.band == "lost":
            return card(_("Play on as you like. Nothing is saved."))
        _move, verdict, critique = self._finding
        text = critique and fault_sentence(critique.fault)
        return card(band_name(verdict.band), text, tone=verdict.band)

    def _start_again(self) -> None:
        self.clear_marks()
        self._game, self._finding = self._start, None

    def _judge(self, game: Game, move: Move) -> Job:
        yield from load_coach(self.context)
        self._finding = yield from examine(game, move)
