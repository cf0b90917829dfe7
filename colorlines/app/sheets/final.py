"""The final score. All its state is in the save, so it is the same after a reload."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.markup import Child, Node, button, h
from colorlines.app.sheets.sheet import Sheet, heading
from colorlines.app.speech import moves_phrase, points_phrase
from colorlines.app.text import _

if TYPE_CHECKING:
    from colorlines.app.modes.saved import SavedGame


class FinalSheet(Sheet):
    """For a full board, and for New with points. The ordinary and daily games add to it."""

    def __init__(self, mode: SavedGame) -> None:
        super().__init__(mode.app)
        self.mode = mode

    def on_dismiss(self, value: str) -> None:
        """Go back to the board."""
        self.mode.on_resume(value)

    def on_start_over(self, _value: str) -> None:
        """New."""
        self.mode.clear_marks()
        self.mode.start_over()

    def on_look_back(self, _value: str) -> None:
        """Open the review."""
        self.app.on_review(self.mode.game.encode())

    def render(self) -> Node:
        """Its contents."""
        return self.screen(h("div.row", *review_and_share(), button("again", _("Play again"))))

    def screen(self, *body: Child, new_is_next: bool = True) -> Node:
        """The score, then `body`, then the ways out."""
        game = self.mode.game
        # The title has the focus, so that is where a screen reader must find the score.
        spoken = h("span.unseen", f": {points_phrase(game.score)}")
        title = heading(_("Game over") if game.over else _("Final score"), spoken)
        new = button("start_over", _("New"), look="primary" if new_is_next else "")
        return h(
            "div.final",
            h("header", title),
            h("div.body", self._score(), *body),
            h("footer.row", self._way_back(), new),
        )

    def _score(self) -> Node:
        save = self.mode.save
        mark = h("span.tag", _("assisted")) if save.assisted else None
        return h(
            "div.result",
            h("b", str(save.game.score)),
            h("p.quiet", moves_phrase(save.game.move_count), " ", mark),
            h("p.triumph", self.mode.triumph()) if self.mode.crowned else None,
        )

    def _way_back(self) -> Node | None:
        save = self.mode.save
        if not save.finished:
            return button("dismiss", _("Back to the game"))
        if not save.closed and save.game.packed:
            return button("undo", _("Take back a move"))
        return None


def review_and_share() -> tuple[Node, Node]:
    """The two things to do with a game that has ended."""
    return button("look_back", _("Review")), button("open", _("Share"), value="share")
