"""A better move played out, with the coach's next few."""

from colorlines.app.coaching.demonstration import Demonstration
from colorlines.app.jobs import Job
from colorlines.app.screens.review.analysis import Finding
from colorlines.app.screens.review.cards import card
from colorlines.app.text import _
from colorlines.app.ui.markup import Node
from colorlines.engine.move import Move

_MOST_MOVES = 4
_MOVE_TIME = 1.8  # seconds for which each move is shown before it is played


class PlayOut(Demonstration):
    """The demonstration behind "Show what follows". It ends at the first clear that follows."""

    _done = False

    def run(self, finding: Finding, own: Move | None = None) -> Job:
        """Play the better move, or the player's `own` good one, and then the coach's moves."""
        first, why = own or finding.verdict.better, finding.critique
        # The better move keeps the reason that the review gave for it.
        given = why and first == finding.verdict.better and why.remedy.kind != "general"
        reason = why.remedy if why and given else None
        for count in range(_MOST_MOVES):
            clears = self.game.state.clearing_moves
            yield from self.choose() if count else self.choose(first, reason)
            yield _MOVE_TIME
            yield from self.play()
            if self.game.over or (count and self.game.state.clearing_moves > clears):
                break
        self._done = True

    def card(self) -> Node:
        """The card that gives the reason for the move that is shown."""
        text = _("That is how the coach would go on.") if self._done else self.reason
        return card(_("The coach plays"), text)
