"""A position where a mistake was made, and what each stage of its exercise shows."""

from collections.abc import Callable

from colorlines.app.coaching.advice import position_of
from colorlines.app.coaching.evidence import drawn_evidence, drawn_reason
from colorlines.app.coaching.reasons import fault_sentence, first_hint, sentence
from colorlines.app.screens.review.analysis import Finding
from colorlines.app.screens.review.cards import Stage, card, comparison, praise
from colorlines.app.text import _
from colorlines.app.ui.markup import h
from colorlines.app.ui.overlay import badge, drawn_move, hint_rings, overlay
from colorlines.coach.critique import critique
from colorlines.coach.reasons import explain
from colorlines.coach.review import MISTAKE, Verdict
from colorlines.engine.game import Game
from colorlines.engine.grid import NAMES
from colorlines.engine.move import Move


def open_question(task: str) -> Stage:
    """The opening stage that shows no move."""
    return Stage(card(_("Find the best move."), task))


class Exercise:
    """A position with its better move. It builds each stage; only `answer` shows that move."""

    def __init__(self, game: Game, finding: Finding) -> None:
        self.game, self.finding, self.better = game, finding, finding.verdict.better
        self._position = position_of(game)
        self._remedy = (
            finding.critique.remedy if finding.critique else explain(self._position, self.better)
        )

    def accepts(self, attempt: Verdict) -> bool:
        """Whether a try is no mistake, and wins back at least half of what was lost."""
        played = self.finding.verdict
        return attempt.loss < MISTAKE and not (played.flagged and attempt.loss > played.loss / 2)

    def question(self) -> Stage:
        """The opening stage that shows the mistake which was played."""
        move = self.finding.move
        said = card(_("Find a better move."), _("Your move is marked ×."), aside=str(move))
        return Stage(said, overlay(drawn_move(self.game.board, move, poor=True)))

    def hint(self, number: int) -> Stage:
        """The first hint says what to look for. Later ones ring the ball to move."""
        if number == 1:
            return Stage(card(_("Hint"), first_hint(self._remedy)))
        source = self.better.source
        text = _("Move the ringed ball, on {cell}.").format(cell=NAMES[source])
        return Stage(card(_("Hint"), text), overlay(hint_rings([source])))

    def wrong(self, move: Move) -> Stage:
        """The stage after a wrong try, which says what is wrong with it."""
        fault, remedy = critique(self._position, move, self.better)
        # "A part of the board" names nothing that the player could find unless it is drawn.
        unnamed = fault.kind == "left_shut" and not fault.colour
        evidence = remedy.evidence if unnamed else fault.evidence
        if move == self.finding.move:
            heading = _("That is the move you played.")
        elif move.source == self.better.source:
            heading = _("The right ball. Try another cell.")
        else:
            heading = _("Not that one. Try another.")
        tried = drawn_move(self.game.board, move, poor=True)
        drawing = overlay(drawn_evidence(evidence, poor=True), tried)
        return Stage(card(heading, fault_sentence(fault), tone="wrong"), drawing)

    def right(self, move: Move) -> Stage:
        """The stage after a good try, drawn for the board after that move."""
        reason = self._remedy if move == self.better else explain(self._position, move)
        heading = _("The coach's own move!") if move == self.better else _("A good move!")
        evidence = None if reason.kind == "clears" else drawn_reason(reason)
        drawing = overlay(h("g.cheer", evidence, badge(move.target)))
        return Stage(card(heading, praise(reason), tone="right"), drawing)

    def answer(self) -> Stage:
        """The better move alone."""
        drawing = overlay(drawn_reason(self._remedy), drawn_move(self.game.board, self.better))
        return Stage(card(_("The answer"), sentence(self._remedy), aside=str(self.better)), drawing)

    def compared(self, flip: Callable[[bool], None], *, better: bool) -> Stage:
        """The answer or the mistake that was played, as the review shows them."""
        if why := self.finding.critique:
            return comparison(self.game.board, self.finding, why, flip, better=better)
        return self.answer()
