"""The final score. All its state is in the save, so it is the same after a reload."""

from collections.abc import Sequence

from colorlines.app.context import Sheet
from colorlines.app.game.screen import GameScreen
from colorlines.app.game.stopwatch import clock_face
from colorlines.app.links import ReplayLink, SheetName
from colorlines.app.storage.saves import Help
from colorlines.app.text import _
from colorlines.app.ui.charts import line_chart
from colorlines.app.ui.duel import final_rivals, portrait
from colorlines.app.ui.frames import heading
from colorlines.app.ui.markup import Child, Node, button, h, icon
from colorlines.app.ui.speech import moves_phrase, points_phrase
from colorlines.engine.grid import CELLS
from colorlines.engine.rules import COLOURS


class FinalSheet(Sheet):
    """The sheet for a full board, and for New with points. Each mode adds its own part."""

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen.context)
        self.screen, self.play = screen, screen.playthrough

    def dismiss(self) -> None:
        self.context.say("")
        self.play.hide_score()

    def review_button(self) -> Node | None:
        """The button that opens the review, which is only a replay where the coach has no say."""
        if self.context.settings.no_help and not self.play.save.over:
            return None
        game = self.play.game
        review = self.context.link_to(ReplayLink(game.encode(), story=True))
        if game.deal.rules.of_lines:
            return button(review, icon("coach"), _("Review"))
        return button(review, icon("play"), _("Replay"))

    def review_and_share(self) -> tuple[Node | None, Node]:
        """The two things to do with a game that has ended."""
        share = button(self.context.link_to(SheetName.SHARE), icon("share"), _("Share"))
        return self.review_button(), share

    def framed(
        self, *body: Child, lesser: Sequence[Child] = (), next_step: Node | None = None
    ) -> Node:
        """The score between the rivals, then `body`, a row of `lesser` buttons, and the next step.

        The next step is the sheet's only primary button. It is New, unless another is given.
        """
        game = self.play.game
        # The title has the focus, so that is where a screen reader must find the score.
        spoken = h("span.unseen", f": {points_phrase(game.score)}")
        title = heading(_("Game over") if game.over else _("Final score"), spoken)
        if next_step:
            lesser = [*lesser, button(self.screen.start_over, icon("new"), _("New"))]
        else:
            next_step = button(self.screen.start_over, _("New"), look="primary")
        return h(
            "div.final",
            h("div.finale", title, self._outcome(), self.curve(), data_crowned=self.play.crowned),
            h("div.body", *body, h("div.row.lesser", *lesser)),
            h("footer.row", self._way_back(), next_step),
        )

    def _outcome(self) -> Node:
        play, mode, save = self.play, self.play.mode, self.play.save
        score, triumph = str(save.game.score), mode.is_triumph(save)
        rivals = final_rivals(crowned=play.crowned, record=triumph)
        challenger, king = map(portrait, rivals)
        confetti = (h("i", data_drawn=colour) for colour in COLOURS * 2)
        unbeaten = mode.king(save).sentence
        mark = h("span.tag", _("assisted")) if save.help is Help.ASSISTED else None
        length = [moves_phrase(play.game.move_count)]
        if self.context.settings.clock:
            length.append(clock_face(save.seconds))
        return h(
            "div.result",
            h("div.confetti", *confetti, aria_hidden="true") if play.crowned else None,
            h("p.triumph", mode.triumph_message(save)) if triumph else None,
            challenger,
            h("b.number", score, data_digits=len(score)),
            king,
            None if play.crowned else h("p.unbeaten", unbeaten),
            h("p", " · ".join(length), " ", mark),
        )

    def curve(self) -> Node:
        """The chart under the score."""
        curve, label = self.screen.curve, _("Free cells, move by move")
        length = self.play.game.move_count + 1
        chart = line_chart(curve.free, length=length, top=len(CELLS), label=label)
        return h("figure.curve", chart, h("figcaption", label, aria_hidden="true"))

    def _way_back(self) -> Node | None:
        save = self.play.save
        if not save.over:
            return button(self.dismiss, _("Back to the game"))
        if save.game.packed and not (save.finished or self.context.settings.no_help):
            return button(self.screen.undo, _("Take back a move"))
        return None
