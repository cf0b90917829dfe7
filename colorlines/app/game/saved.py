"""A game that is saved with every move: Undo, Redo, the hints and the end."""

from abc import abstractmethod

from colorlines.app.context import Context, Sheet
from colorlines.app.game.curve import Curve
from colorlines.app.game.interactive import InteractiveScreen
from colorlines.app.game.prompts import goal_of, has_learnt, prompt
from colorlines.app.game.stopwatch import Stopwatch, clock_face
from colorlines.app.intents import Intent
from colorlines.app.links import Place
from colorlines.app.storage.saves import Save, parse_save, write_save
from colorlines.app.text import _, explained
from colorlines.app.ui.duel import FIRST_KING
from colorlines.app.ui.markup import Node
from colorlines.app.ui.sounds import Cue
from colorlines.app.ui.view import Scene
from colorlines.coach.smart import smart_move
from colorlines.engine.errors import IllegalMoveError
from colorlines.engine.game import Game
from colorlines.engine.grid import Cell
from colorlines.engine.move import Move
from colorlines.engine.record import MOVE_WIDTH, pack_move, unpack_moves
from colorlines.engine.timeline import Timeline


class SavedGame(InteractiveScreen):
    """Every change goes through `commit`, which stores it before anything is drawn."""

    allows_help = True

    def __init__(self, context: Context, slot: str, save: Save) -> None:
        super().__init__(context)
        self.slot = slot
        self.save = save
        self._timeline: Timeline | None = None
        self._advice_notice = ""
        self.curve = Curve(save.game)
        self._stopwatch = Stopwatch(context.device.now)

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def king(self) -> int:
        """The score that the king holds."""
        return self.save.to_beat or max(FIRST_KING, self.context.best.get(self.game.rules, 0))

    @property
    def crowned(self) -> bool:
        """Whether the score has passed the king's."""
        return self.game.score > self.king

    @property
    def is_record(self) -> bool:
        """Whether the final score is greeted with `triumph`."""
        return self.crowned

    def start_over(self) -> None:
        """What New does in the end: go to the ordinary game, which no other game destroys."""
        if self.game.score:
            self.close()
            self.commit(self.save._replace(ending=False))
        self.context.navigator.go(Place.HOME)
        if self.context.navigator.screen.game.packed:
            self.context.say(_("Back in your own game."))

    @abstractmethod
    def final_sheet(self) -> Sheet:
        """This kind of game's final-score screen."""

    def commit(self, save: Save) -> None:
        """Store a change."""
        self.save = self.timed(save)
        self.context.store.write(self.slot, write_save(self.save))

    def timed(self, save: Save) -> Save:
        """With the time played since the last change."""
        seconds = self._stopwatch.lap()
        return save._replace(seconds=save.seconds + seconds) if save.id == self.save.id else save

    def set_in_view(self, *, in_view: bool) -> None:
        """The clock runs from the first move to the last, while the board shows."""
        self._stopwatch.run(running=in_view and bool(self.game.packed) and not self.save.finished)
        unsaved = not in_view and self.context.settings.clock and self._stopwatch.seconds >= 1
        # The screen that has taken this one's place may have changed the save.
        if unsaved and self.context.store.read(self.slot, parse_save) == self.save:
            self.commit(self.save)

    def status(self) -> str:
        return _("The game is over") if self.save.finished else ""

    def close(self) -> None:
        """End the game for good."""
        if not self.save.closed:
            save = self.save if self.save.ending or self.game.over else self._stamped(self.save)
            self.commit(save._replace(closed=True, redo=""))

    def refresh(self) -> None:
        """Take the stored game, which another tab may have played on."""
        stored = self.context.store.read(self.slot, parse_save) or self.save
        if stored.game != self.game:
            self.clear_marks()
        self.save = stored

    def play(self, move: Move) -> None:
        """Make a move. If it is the one that Redo would make, the rest can still be redone."""
        try:
            game, events = self.game.turn(move)
        except IllegalMoveError as error:  # One too many, or a Redo that an old import let in.
            self.context.say(explained(error))
            return
        packed, was_crowned = pack_move(move), self.crowned
        redo = self.save.redo[MOVE_WIDTH:] if self.save.redo.startswith(packed) else ""
        save = self._stamped(self._resumed())
        self.commit(save._replace(game=game, redo=redo, ending=game.over, replaced=None))
        self.show_turn(events, game)
        if game.over:
            self.context.feedback.cue(Cue.OVER)
        elif self.crowned and not was_crowned:
            self.context.say(self.triumph())
            self.context.feedback.cue(Cue.CROWN)
        if has_learnt(game) and not self.context.settings.taught:
            self.context.change_settings(taught=True)

    def triumph(self) -> str:
        """What to say when the score to beat is passed."""
        if self.save.to_beat:
            return _("You have beaten the challenge!")
        return _("You have beaten the king!")

    def handle(self, intent: Intent, value: str) -> None:
        buttons = {
            Intent.NEW: self.new,
            Intent.UNDO: self.undo,
            Intent.REDO: self.redo,
            Intent.SMART: self.show_smart_move,
            Intent.COACH: self.ask_coach,
        }
        if intent in buttons:
            buttons[intent]()
        else:
            super().handle(intent, value)

    def tap(self, cell: Cell) -> None:
        """A finished game answers with its final score."""
        if self.save.finished:
            self.commit(self.save._replace(ending=True))
        else:
            super().tap(cell)

    def new(self) -> None:
        """Points are never thrown away unseen."""
        self.clear_marks()
        if self.game.score:
            ended = self.save.finished or self.save.ending
            self.commit((self.save if ended else self._stamped(self.save))._replace(ending=True))
        else:
            self.start_over()

    def resume(self) -> None:
        """Leave the final-score screen."""
        save = self.save if self.save.finished else self._resumed()
        self.commit(save._replace(ending=False))

    def undo(self) -> None:
        """Take back a move, or a New."""
        if not self._help_allowed():
            return
        self.clear_marks()
        if self.save.replaced:
            self.commit(self.save.replaced)
            self.context.say(_("The previous game is back."))
        elif self.save.closed:
            self.context.say(_("The game is over"))
        elif not self.game.packed:
            self.context.say(_("There is no move to undo."))
        else:
            redo = self.game.packed[-MOVE_WIDTH:] + self.save.redo
            self.commit(self._assisted()._replace(game=self._one_back(), redo=redo, ending=False))
            self.context.feedback.spoken = _("Move undone.")

    def redo(self) -> None:
        """Play the last undone move again."""
        if self.save.redo:
            self.clear_marks()
            self.play(next(unpack_moves(self.save.redo)))

    def show_smart_move(self) -> None:
        """Show Smart Move."""
        self.clear_marks()
        if not self.save.finished and (move := smart_move(self.game.board, self.game.rules)):
            self.show_hint(move)
        else:
            self.context.say(_("The game is over"))

    def ask_coach(self) -> None:
        """Have the coach think."""
        if self.save.finished:
            self.context.say(_("The game is over"))
        elif not self.game.deal.rules.of_lines:
            self.context.say(_("The coach knows only the games with lines."))
        elif self._help_allowed():
            self.clear_marks()
            self.job = self.context.advise(self.context, self.game, self._take_advice)

    def assisted_notice(self) -> str:
        """What the mark means for this kind of game."""
        return ""

    def scene(self) -> Scene:
        """The board, with the state of the buttons."""
        save = self.save
        undoable = bool(save.replaced or (self.game.packed and not save.closed))
        scene, seconds = super().scene(), save.seconds + self._stopwatch.seconds
        return scene._replace(
            prompt=self._prompt(),
            king=self.king,
            crowned=self.crowned,
            finished=save.finished,
            clock=clock_face(seconds) if self.context.settings.clock else "",
            can_undo=self.allows_help and undoable,
            can_redo=bool(save.redo),
            can_coach=self.allows_help and not save.finished,
        )

    def sheet(self) -> Sheet | None:
        """The final score, while it is open."""
        if not self.save.ending:
            return None
        if self.curve.game != self.game:
            self.curve = Curve(self.game)
        if not (self.job or self.curve.whole):
            self.job = self.curve.trace()
        return self.final_sheet()

    def _take_advice(self, move: Move, reason: str, drawing: Node) -> None:
        if self.hint and self.selected == self.hint.source:
            self.job = None  # A player who has picked up the hinted ball is not second-guessed.
            return
        if not self.hint:
            self._advice_notice = "" if self.save.assisted else self.assisted_notice()
            self.commit(self.save._replace(assisted=True))
        self.show_hint(move, f"{reason} {self._advice_notice}".strip(), drawing)

    def _prompt(self) -> str:
        game = self.game
        if not (self.context.settings.taught or game.deal.board):
            return prompt(game, self.selected)
        # Someone who knows lines may still be new to squares or blocks.
        known = game.deal.rules.of_lines or self.context.best.get(game.rules) or has_learnt(game)
        return "" if known else goal_of(game)

    def _help_allowed(self) -> bool:
        if not self.allows_help:
            self.context.say(_("The daily game has no Undo and no Coach."))
        return self.allows_help

    def _assisted(self) -> Save:
        if not self.save.assisted:
            self.context.say(self.assisted_notice())
        return self.save._replace(assisted=True)

    def _stamped(self, save: Save) -> Save:
        device = self.context.device
        return save._replace(time=int(device.now()), day=device.today(), visiting=False)

    def _resumed(self) -> Save:
        return self._assisted() if self.save.reviewed else self.save

    def _one_back(self) -> Game:
        game = self.game
        if self._timeline is None or self._timeline.deal != game.deal:
            self._timeline = Timeline(game.deal, game.packed)
        self._timeline.follow(game.packed)
        return self._timeline.at(game.move_count - 1)
