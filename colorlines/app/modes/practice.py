"""Try again: one position of a review, with the new attempt judged."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.analysis import judge_move
from colorlines.app.jobs import Job, load_coach
from colorlines.app.markup import button, h
from colorlines.app.modes.hands_on import HandsOn
from colorlines.app.text import N_, _

if TYPE_CHECKING:
    from colorlines.app.app import App
    from colorlines.app.modes.review import Review
    from colorlines.app.view import Scene
    from colorlines.engine.game import Game
    from colorlines.engine.move import Move

_VERDICTS = {
    "fine": N_("{move} is a fine move."),
    "mistake": N_("{move} is a mistake. There is a better move."),
    "blunder": N_("{move} is a blunder. There is a much better move."),
}


class Practice(HandsOn):
    """The player may play on, and each move is judged. Nothing is saved."""

    def __init__(self, app: App, review: Review) -> None:
        super().__init__(app)
        self._review = review
        self._game = review.game
        app.say(_("Find the best move."))

    @property
    def game(self) -> Game:
        """The game on the board."""
        return self._game

    def play(self, move: Move) -> None:
        """Make the move, and have it judged."""
        self.job = self._judge(self._game, move)
        self._game, events = self._game.turn(move)
        self.show_turn(events, self._game)

    def on_retry(self, _value: str = "") -> None:
        """Set the position up again."""
        self.clear_marks()
        self._game = self._review.game
        self.app.say(_("Find the best move."))

    def on_reveal(self, _value: str) -> None:
        """Show the coach's move in the position."""
        self.on_retry()
        self.job = self._reveal()

    def on_back(self, _value: str) -> None:
        """Go back to the review, where it was left."""
        self.app.message = ""
        self.app.enter(self._review)

    def scene(self) -> Scene:
        """The board, with the ways out."""
        panel = h(
            "div.row",
            button("retry", _("Try again")),
            button("reveal", _("Show the answer")),
            button("back", _("Back to the review"), look="primary"),
        )
        return super().scene()._replace(title=_("Practice"), panel=panel)

    def _judge(self, game: Game, move: Move) -> Job:
        yield from load_coach(self.app.device)
        verdict = yield from judge_move(game, move)
        self.app.say(_(_VERDICTS[verdict.band]).format(move=move))

    def _reveal(self) -> Job:
        yield from load_coach(self.app.device)
        played = self._review.timeline.move(self._game.move_count)
        verdict = yield from judge_move(self._game, played)
        self.show_hint(verdict.better, _("The coach plays {move}.").format(move=verdict.better))
