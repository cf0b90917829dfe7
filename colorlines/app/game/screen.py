"""The screen on which a saved game is played."""

from __future__ import annotations

from collections.abc import Callable

from colorlines.app.context import Sheet
from colorlines.app.game.curve import Curve
from colorlines.app.game.help_question import WELL_UNDER_WAY, HelpQuestion
from colorlines.app.game.interactive import InteractiveScreen
from colorlines.app.game.kings import King, succession
from colorlines.app.game.playthrough import Playthrough
from colorlines.app.game.prompts import goal_of, has_learnt, prompt
from colorlines.app.game.stopwatch import clock_face
from colorlines.app.intents import Intent
from colorlines.app.storage.saves import Help, Kind
from colorlines.app.text import _, explained
from colorlines.app.ui.markup import Node
from colorlines.app.ui.sounds import Cue
from colorlines.app.ui.view import Scene
from colorlines.coach.smart import smart_move
from colorlines.engine.errors import IllegalMoveError
from colorlines.engine.game import Game
from colorlines.engine.grid import Cell
from colorlines.engine.move import Move
from colorlines.engine.record import unpack_moves


class GameScreen(InteractiveScreen):
    """The board and the main buttons for a playthrough, in any mode."""

    def __init__(
        self, playthrough: Playthrough, final_sheet: Callable[[GameScreen], Sheet]
    ) -> None:
        super().__init__(playthrough.mode.context)
        self.playthrough, self.mode = playthrough, playthrough.mode
        self.curve = Curve(self.game)
        self._final_sheet = final_sheet(self)
        self._assisted_message = ""

    @property
    def game(self) -> Game:
        return self.playthrough.game

    def invitation(self) -> str:
        return self.mode.invitation(self.playthrough.save)

    def refresh(self) -> None:
        before = self.game
        self.mode.refresh(self.playthrough)
        if self.game != before:
            self.clear_marks()

    def set_in_view(self, *, in_view: bool) -> None:
        self.playthrough.run_clock(in_view=in_view)

    def handle(self, intent: Intent, value: str) -> None:
        buttons = {
            Intent.NEW: self._new,
            Intent.UNDO: self.undo,
            Intent.REDO: self._redo,
            Intent.SMART: self._show_smart_move,
            Intent.COACH: self._ask_coach,
        }
        if intent not in buttons:
            super().handle(intent, value)
        elif self.context.settings.no_help and intent is not Intent.NEW:
            self.context.say(_("Undo and hints are turned off in Settings."))
        else:
            buttons[intent]()

    def tap(self, cell: Cell) -> None:
        """A game that is over answers a tap with its final score."""
        if self.playthrough.save.over:
            self.playthrough.show_score()
        else:
            super().tap(cell)

    def play(self, move: Move) -> None:
        play, context = self.playthrough, self.context
        before, king = self.game, self.mode.king(play.save)
        try:
            self.show_turn(play.move(move), self.game)
        except IllegalMoveError as error:  # A record holds only so many moves.
            context.say(explained(error))
            return
        if self.game.over:
            context.feedback.cue(Cue.OVER)
        elif before.score <= king.score < self.game.score:
            self._announce_fall(king)
        if has_learnt(self.game) and not context.settings.taught:
            context.change_settings(taught=True)

    def undo(self) -> None:
        """Take back a move, or a New."""
        if not self._help_allowed():
            return
        self.clear_marks()
        if self.mode.previous:
            self.mode.bring_back_previous(self.playthrough)
        elif self.playthrough.save.finished:
            self.context.say(_("The game is over"))
        elif not self.game.packed:
            self.context.say(_("There is no move to undo."))
        else:
            self._use_help(_("Undo"), self._take_back_a_move)

    def start_over(self) -> None:
        """Leave this game, as New does once the final score has been seen."""
        self.clear_marks()
        self.mode.start_over(self.playthrough)
        home = self.context.navigator.screen
        if home is not self and isinstance(home, GameScreen):
            home.deal_or_resume()

    def deal_or_resume(self) -> None:
        """Answer a New that led here from another game. A game that can go on is not ended."""
        if self.playthrough.save.over:
            self.start_over()
        elif self.game.packed:
            self.playthrough.hide_score()
            self.context.say(_("Back in your own game."))

    def update(self) -> None:
        if self.playthrough.save.shows_score:
            if self.curve.game != self.game:
                self.curve = Curve(self.game)
            if not (self.job or self.curve.whole):
                self.job = self.curve.trace()

    def scene(self) -> Scene:
        play, mode, save = self.playthrough, self.mode, self.playthrough.save
        undoable = bool(mode.previous or (self.game.packed and not save.finished))
        scene, king = super().scene(), mode.king(save)
        scene = scene._replace(
            prompt=self._prompt(),
            king=king.score,
            king_label=king.label,
            finished=save.over,
            clock=clock_face(play.seconds) if self.context.settings.clock else "",
            shows_help=not self.context.settings.no_help,
            can_undo=mode.allows_help and undoable,
            can_redo=bool(save.redo),
            can_coach=mode.allows_help and not save.over,
        )
        return mode.scene(scene, save)

    def sheet(self) -> Sheet | None:
        return self._final_sheet if self.playthrough.save.shows_score else None

    def status(self) -> str:
        return self.mode.over_message() if self.playthrough.save.over else ""

    def _announce_fall(self, fallen: King) -> None:
        """A friend has no successor, so to pass their score is to win."""
        save = self.playthrough.save
        king = self.mode.king(save)
        news = self.mode.triumph_message(save) if king == fallen else succession(fallen, king)
        self.context.say(news)
        self.context.feedback.cue(Cue.CROWN)

    def _new(self) -> None:
        """Points are never thrown away unseen."""
        if self.game.score:
            self.clear_marks()
            self.playthrough.show_score()
        else:
            self.start_over()

    def _redo(self) -> None:
        if redo := self.playthrough.save.redo:
            self.clear_marks()
            self.play(next(unpack_moves(redo)))

    def _show_smart_move(self) -> None:
        self.clear_marks()
        move = smart_move(self.game.board, self.game.rules)
        if move and not self.playthrough.save.over:
            self.show_hint(move)
        else:
            self.context.say(_("The game is over"))

    def _ask_coach(self) -> None:
        if self.playthrough.save.over:
            self.context.say(_("The game is over"))
        elif not self.game.deal.rules.of_lines:
            self.context.say(_("The coach knows only the games with lines."))
        elif self._help_allowed():
            self.clear_marks()
            self._use_help(_("Ask the coach"), self._start_thinking)

    def _use_help(self, verb: str, use: Callable[[], None]) -> None:
        """Call `use`, but ask first if that would spoil a record that is well under way."""
        save = self.playthrough.save
        at_stake = save.kind is Kind.ORDINARY and save.help is not Help.ASSISTED

        def use_unless_changed() -> None:  # Another tab may play on while the question is open.
            if self.game == save.game and not self.playthrough.save.finished:
                use()

        under_way = save.game.move_count >= WELL_UNDER_WAY
        if at_stake and under_way and self.context.settings.ask_before_help:
            self.context.navigator.open(HelpQuestion(self.context, verb, use_unless_changed))
        else:
            use()

    def _take_back_a_move(self) -> None:
        self.playthrough.undo()
        self.context.feedback.spoken = _("Move undone.")

    def _start_thinking(self) -> None:
        self.job = self.context.advise(self.context, self.game, self._take_advice)

    def _take_advice(self, move: Move, reason: str, drawing: Node) -> None:
        if self.hint and self.selected == self.hint.source:
            self.job = None  # A player who has picked up the hinted ball is not second-guessed.
            return
        if not self.hint:
            self._assisted_message = self.playthrough.mark_assisted()
        self.show_hint(move, f"{reason} {self._assisted_message}".strip(), drawing)

    def _help_allowed(self) -> bool:
        if not self.mode.allows_help:
            self.context.say(_("The daily game has no Undo and no Coach."))
        return self.mode.allows_help

    def _prompt(self) -> str:
        game = self.game
        if not (self.context.settings.taught or game.deal.board):
            return prompt(game, self.selected)
        # Someone who knows lines may still be new to squares or blocks.
        known = game.deal.rules.of_lines or self.context.best.get(game.rules) or has_learnt(game)
        return "" if known else goal_of(game)
