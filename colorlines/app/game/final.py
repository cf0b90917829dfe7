"""The final score. All its state is in the save, so it is the same after a reload."""

from colorlines.app.context import Sheet
from colorlines.app.game.saved import SavedGame
from colorlines.app.game.stopwatch import clock_face
from colorlines.app.links import ReplayLink, SheetName
from colorlines.app.text import _
from colorlines.app.ui.charts import line_chart
from colorlines.app.ui.duel import final_rivals, portrait
from colorlines.app.ui.frames import heading
from colorlines.app.ui.markup import Child, Node, button, h, icon
from colorlines.app.ui.speech import moves_phrase, points_phrase
from colorlines.engine.grid import CELLS
from colorlines.engine.rules import COLOURS


class FinalSheet(Sheet):
    """For a full board, and for New with points. Each kind of game adds its own part."""

    def __init__(self, owner: SavedGame) -> None:
        super().__init__(owner.context)
        self.owner = owner

    def dismiss(self) -> None:
        self.context.say("")
        self.owner.resume()

    def start_over(self) -> None:
        """New."""
        self.owner.clear_marks()
        self.owner.start_over()

    def review_button(self) -> Node:
        """Opens the game in the review, which is only a replay where the coach has no say."""
        game = self.owner.game
        review = self.context.link_to(ReplayLink(game.encode(), story=True))
        if game.deal.rules.of_lines:
            return button(review, icon("coach"), _("Review"))
        return button(review, icon("play"), _("Replay"))

    def review_and_share(self) -> tuple[Node, Node]:
        """The two things to do with a game that has ended."""
        share = button(
            self.context.link_to(SheetName.SHARE), icon("share"), _("Share"), look="plain"
        )
        return self.review_button(), share

    def framed(self, *body: Child, new_is_next: bool = True) -> Node:
        """The score between the rivals, the game's curve, then `body`, then the ways out."""
        game = self.owner.game
        # The title has the focus, so that is where a screen reader must find the score.
        spoken = h("span.unseen", f": {points_phrase(game.score)}")
        title = heading(_("Game over") if game.over else _("Final score"), spoken)
        new = button(self.start_over, _("New"), look="primary" if new_is_next else "")
        return h(
            "div.final",
            h("div.finale", title, self._outcome(), self._curve(), data_crowned=self.owner.crowned),
            h("div.body", *body),
            h("footer.row", self._way_back(), new),
        )

    def _outcome(self) -> Node:
        owner, score = self.owner, str(self.owner.game.score)
        rivals = final_rivals(crowned=owner.crowned, record=owner.is_record)
        challenger, king = map(portrait, rivals)
        confetti = (h("i", data_drawn=colour) for colour in COLOURS * 2)
        unbeaten = _("The king holds {score}.").format(score=owner.king)
        mark = h("span.tag", _("assisted")) if owner.save.assisted else None
        length = [moves_phrase(owner.game.move_count)]
        if self.context.settings.clock:
            length.append(clock_face(owner.save.seconds))
        return h(
            "div.result",
            h("div.confetti", *confetti, aria_hidden="true") if owner.crowned else None,
            h("p.triumph", owner.triumph()) if owner.is_record else None,
            challenger,
            h("b.number", score, data_digits=len(score)),
            king,
            None if owner.crowned else h("p.unbeaten", unbeaten),
            h("p", " · ".join(length), " ", mark),
        )

    def _curve(self) -> Node:
        curve, label = self.owner.curve, _("Free cells, move by move")
        length = self.owner.game.move_count + 1
        chart = line_chart(curve.free, length=length, top=len(CELLS), label=label)
        ends = h("b", f"{curve.free[0]} → {curve.free[-1]}") if curve.whole else None
        return h("figure.curve", chart, h("figcaption", label, " ", ends, aria_hidden="true"))

    def _way_back(self) -> Node | None:
        save = self.owner.save
        if not save.finished:
            return button(self.dismiss, _("Back to the game"), look="plain")
        if not save.closed and save.game.packed:
            return button(self.owner.undo, _("Take back a move"), look="plain")
        return None
