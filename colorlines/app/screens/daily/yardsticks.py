"""What a daily score is measured against: the medals, and Smart Move on the same deal."""

from typing import NamedTuple

from colorlines.app.jobs import Job
from colorlines.app.text import N_, _
from colorlines.app.ui.markup import Node, h, icon
from colorlines.app.ui.speech import points_phrase
from colorlines.coach.smart import smart_move
from colorlines.engine.game import Game
from colorlines.engine.turn import Deal


class Medal(NamedTuple):
    """A medal, which a score of `points` or more wins."""

    metal: str
    points: int
    name: str
    emoji: str


# Bronze is a lucky day for Smart Move, and gold takes play like the coach's. The scores of
# both are in docs/rules.md.
MEDALS = (
    Medal("bronze", 100, N_("Bronze medal"), "🥉"),
    Medal("silver", 250, N_("Silver medal"), "🥈"),
    Medal("gold", 500, N_("Gold medal"), "🥇"),
)


def medal_for(score: int) -> Medal | None:
    """The best medal that this score wins."""
    return next((medal for medal in reversed(MEDALS) if score >= medal.points), None)


def medal_row(score: int) -> Node:
    """All three medals, so that the next one is in sight."""

    def item(medal: Medal) -> Node:
        won = score >= medal.points
        wording = _("{medal}: won") if won else _("{medal}: needs {points}")
        said = wording.format(medal=_(medal.name), points=points_phrase(medal.points))
        disc = h("b", icon("star") if won else None, str(medal.points), aria_hidden="true")
        return h("li", disc, h("span.unseen", said), data_metal=medal.metal, data_won=won)

    return h("ul.medals", *map(item, MEDALS))


class SmartRival:
    """Smart Move's own game of a deal."""

    def __init__(self, deal: Deal) -> None:
        self.game = Game(deal)

    def play(self) -> Job:
        """Go on to the end, from wherever an earlier job was dropped."""
        while move := smart_move(self.game.board, self.game.rules):
            self.game = self.game.play(move)
            yield None

    def sentence(self) -> str:
        """How it fared, or a place for that while it is still playing."""
        points = points_phrase(self.game.score) if self.game.over else "…"
        return _("Smart Move on this deal: {points}").format(points=points)
