"""The coach playing on the board, for Watch and for "Show what follows"."""

from colorlines.app.coaching.advice import position_of
from colorlines.app.coaching.evidence import drawn_reason
from colorlines.app.coaching.reasons import sentence
from colorlines.app.context import Screen
from colorlines.app.jobs import Job
from colorlines.app.ui.overlay import drawn_move, overlay
from colorlines.app.ui.view import Marks, Scene
from colorlines.coach.reasons import Reason, explain
from colorlines.coach.search import best_moves, best_of
from colorlines.engine.game import Game
from colorlines.engine.move import Move

_REST = 0.05  # seconds after a turn's motion


class Demonstration:
    """A game that the loaded coach plays on a screen. It shows each move before it plays it."""

    def __init__(self, screen: Screen, game: Game) -> None:
        self.game = game
        self._screen = screen
        self._shown: tuple[Move, Reason] | None = None

    @property
    def reason(self) -> str:
        """The reason for the move that is shown."""
        return sentence(self._shown[1]) if self._shown else ""

    def choose(self, move: Move | None = None, reason: Reason | None = None) -> Job:
        """Show a move: this one, or else the quick coach's."""
        position = position_of(self.game)
        move = move or best_of((yield from best_moves(position)))
        self._shown = move, reason or explain(position, move)

    def play(self) -> Job:
        """Play the move that is shown, and wait until the board is at rest."""
        if self._shown:
            self.game, events = self.game.turn(self._shown[0])
            self._shown = None
            self._screen.show_turn(events, self.game)
            yield self._screen.context.feedback.motion.length / 1000 + _REST

    def drawn_on(self, scene: Scene) -> Scene:
        """The scene with the move, and what its reason is about."""
        if not self._shown:
            return scene
        (move, reason), board = self._shown, self.game.board
        drawing = overlay(drawn_reason(reason), drawn_move(board, move, judged=False))
        return scene._replace(marks=Marks(hint=board.route(move)), overlay=drawing)
