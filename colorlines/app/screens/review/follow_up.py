"""A better move played out, with the coach's next few."""

from colorlines.app.coaching.exhibition import Exhibition
from colorlines.app.jobs import Job
from colorlines.app.screens.review.cards import card
from colorlines.app.text import _
from colorlines.app.ui.markup import Node
from colorlines.engine.move import Move

_MOST_MOVES = 4
_LOOKING_TIME = 1.8  # seconds


class FollowUp(Exhibition):
    """It ends with the first clear that the better move leads to."""

    _done = False

    def run(self, better: Move) -> Job:
        """Play it."""
        for count in range(_MOST_MOVES):
            clears = self.game.state.clearing_moves
            yield from self.choose(None if count else better)
            yield _LOOKING_TIME
            yield from self.play()
            if self.game.over or (count and self.game.state.clearing_moves > clears):
                break
        self._done = True

    def card(self) -> Node:
        """The reason for each move in turn."""
        text = _("That is how the coach would go on.") if self._done else self.caption
        return card(_("The coach plays"), text)
