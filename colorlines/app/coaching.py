"""The Coach button: the quick answer at once, and then a deeper one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.jobs import DRAW, Job, load_coach
from colorlines.app.reasons import sentence
from colorlines.app.text import _
from colorlines.coach.player import think
from colorlines.coach.reasons import explain

if TYPE_CHECKING:
    from colorlines.app.modes.saved import SavedGame


def advise(mode: SavedGame) -> Job:
    """Keep the hint on the best move so far."""
    game = mode.game
    mode.app.say(_("The coach is thinking…"))
    yield DRAW
    yield from load_coach(mode.app.device)
    notice = mode.mark_assisted()
    for move in think(game.board, game.preview, "deep", rules=game.rules, landing=game.landing):
        # A player who has picked up the hinted ball is not to be second-guessed.
        if mode.hint and mode.selected == mode.hint.source:
            return
        if move and move != mode.hint:
            mode.show_hint(move, f"{sentence(explain(game.board, move))} {notice}".strip())
            yield DRAW
        yield None
