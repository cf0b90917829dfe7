"""Selecting, moving and hints: what every mode that takes taps has in common."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

from colorlines.app.modes.mode import Mode
from colorlines.app.speech import hint_sentence
from colorlines.app.text import _
from colorlines.app.view import Marks, Route, Scene
from colorlines.engine.grid import BIT, CELL_NAMED, EVERYWHERE, Bitboard, Cell
from colorlines.engine.move import Move
from colorlines.engine.paths import shortest_route

if TYPE_CHECKING:
    from colorlines.app.app import App


class HandsOn(Mode):
    """The selection and the hint belong to the screen: they are neither saved nor undone."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.selected: Cell | None = None
        self.hint: Move | None = None
        self.hint_text = ""
        self._hovered: Cell | None = None

    @abstractmethod
    def play(self, move: Move) -> None:
        """Make a legal move."""

    def open_to_taps(self) -> Bitboard:
        """Every ball but the selected one, and that one's reach."""
        board = self.game.board
        balls = EVERYWHERE ^ board.empty
        if self.selected is None:
            return balls
        return (balls ^ BIT[self.selected]) | board.reach(self.selected)

    def on_tap(self, name: str) -> None:
        """Select, deselect, move or refuse."""
        cell, board = CELL_NAMED[name], self.game.board
        # The reason for a hint stays while the player follows it.
        said, self.app.message = self.app.message, self.hint_text
        if board[cell]:
            self.selected = None if cell == self.selected else cell
            self.app.feedback.cue = "select"
        elif self.selected is None:
            return
        elif board.reach(self.selected) & BIT[cell]:
            move = Move(self.selected, cell)
            self.clear_marks()
            self.play(move)
        else:
            self.app.say(_("No path to that cell"))
            self.app.feedback.cue = "refuse"
            if said == self.app.message:
                self.app.feedback.spoken = said  # A message that stays the same is not read out.

    def on_deselect(self, _value: str) -> None:
        """Put the ball down."""
        self.selected = None

    def on_hover(self, name: str) -> None:
        """Note the cell under the mouse."""
        self._hovered = CELL_NAMED.get(name)

    def show_hint(self, move: Move, text: str = "") -> None:
        """Highlight a move and speak it, without playing it."""
        self.hint = move
        self.app.message = self.hint_text = text
        self.app.feedback.spoken = hint_sentence(self.game, move)

    def clear_marks(self) -> None:
        """Forget all that was about the last position, and any thinking about it."""
        self.selected = self.hint = self.job = None
        self.app.message = self.hint_text = ""

    def scene(self) -> Scene:
        """The board with the selection, its reach and the routes."""
        marks = Marks(hint=self._route(*self.hint) if self.hint else ())
        if self.selected is not None:
            marks = marks._replace(
                selected=self.selected,
                reach=self.game.board.reach(self.selected),
                hover=() if self._hovered is None else self._route(self.selected, self._hovered),
            )
        return super().scene()._replace(marks=marks)

    def _route(self, source: Cell, target: Cell) -> Route:
        return shortest_route(source, target, self.game.board.empty)
