"""Selecting, moving and hints: what every screen that takes taps has in common."""

from abc import abstractmethod

from colorlines.app.context import Context, Screen
from colorlines.app.intents import Intent
from colorlines.app.text import _
from colorlines.app.ui.markup import Node
from colorlines.app.ui.sounds import Cue
from colorlines.app.ui.speech import hint_sentence
from colorlines.app.ui.view import Marks, Scene, Track
from colorlines.engine.grid import BIT, CELL_NAMED, Cell
from colorlines.engine.move import Move
from colorlines.engine.paths import shortest_route
from colorlines.engine.rules import COLOURS


class InteractiveScreen(Screen):
    """The selection and the hint belong to the screen: they are neither saved nor undone."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.selected: Cell | None = None
        self.hint: Move | None = None
        self.hint_text = ""
        self._hint_drawing: Node | None = None
        self._hovered: Cell | None = None

    @abstractmethod
    def play(self, move: Move) -> None:
        """Make a legal move."""

    def handle(self, intent: Intent, value: str) -> None:
        if intent is Intent.TAP:
            self.tap(CELL_NAMED[value])
        elif intent is Intent.DESELECT:
            self.selected = None
        elif intent is Intent.HOVER:
            self._hovered = CELL_NAMED.get(value)

    def tap(self, cell: Cell) -> None:
        """Select, deselect, move or refuse."""
        board, said = self.game.board, self.context.message
        self.context.say(self.hint_text)  # The reason for a hint stays while it is followed.
        if cell == self.selected:
            self.selected = None
            self.context.feedback.cue(Cue.DESELECT)
        elif board[cell]:
            self.selected = cell
            self.context.feedback.cue(Cue.SELECT, COLOURS.index(board.cells[cell]))
        elif self.selected is None:
            return
        elif board.reach(self.selected) & BIT[cell]:
            move = Move(self.selected, cell)
            self.clear_marks()
            self.play(move)
        else:
            self.context.say(_("No path to that cell"))
            self.context.feedback.cue(Cue.REFUSE)
            if said == self.context.message:
                # A message that stays the same is not read out.
                self.context.feedback.spoken = said

    def show_hint(self, move: Move, text: str = "", drawing: Node | None = None) -> None:
        """Highlight a move and speak it, without playing it. `drawing` shows what `text` means."""
        self.hint, self.hint_text, self._hint_drawing = move, text, drawing
        self.context.say(text)
        self.context.feedback.spoken = hint_sentence(self.game, move)

    def clear_marks(self) -> None:
        """Forget all that was about the last position, and any thinking about it."""
        self.selected = self.hint = self.job = None
        self.hint_text = ""
        self.context.say("")

    def scene(self) -> Scene:
        """The board with the selection, its reach and the routes."""
        marks = Marks(hint=self._route(*self.hint) if self.hint else ())
        if self.selected is not None:
            marks = marks._replace(
                selected=self.selected,
                reach=self.game.board.reach(self.selected),
                hover=() if self._hovered is None else self._route(self.selected, self._hovered),
            )
        return (
            super().scene()._replace(marks=marks, overlay=self._hint_drawing if self.hint else None)
        )

    def _route(self, source: Cell, target: Cell) -> Track:
        return shortest_route(source, target, self.game.board.empty)
