"""Loading the coach, and asking it for a move."""

from colorlines.app.coaching.evidence import drawn_reason
from colorlines.app.coaching.reasons import sentence
from colorlines.app.context import Advice, Context
from colorlines.app.jobs import DRAW, Job
from colorlines.app.text import N_, _
from colorlines.app.ui.overlay import overlay
from colorlines.coach import weights
from colorlines.coach.player import think
from colorlines.coach.position import Position, read_position
from colorlines.coach.reasons import explain
from colorlines.engine.errors import RefusalError, UnreadableError
from colorlines.engine.game import Game

_POLL = 0.05  # seconds


def load_coach(context: Context) -> Job:
    """Download the coach's weights unless they are loaded. Raises RefusalError if that fails."""
    if weights.loaded():
        return
    context.say(_("Loading the coach…"))
    yield DRAW
    try:
        while (data := context.device.asset("weights.bin")) is None:
            yield _POLL
        yield from weights.load(data)
    except (OSError, UnreadableError) as error:
        wording = N_("The coach could not be loaded. Check the connection and try again.")
        raise RefusalError(wording) from error
    context.say("")
    yield DRAW


def position_of(game: Game) -> Position:
    """What the player of a game of lines can see."""
    return read_position(game.board, game.preview, game.rules, game.landing)


def advise(context: Context, game: Game, found: Advice) -> Job:
    """Report the coach's quick move to `found`, and then each that a deeper search prefers."""
    yield from load_coach(context)
    context.say(_("The coach is thinking…"))
    yield DRAW
    best = None
    for move in think(game.board, game.preview, "deep", rules=game.rules, landing=game.landing):
        if move and move != best:
            best = move
            reason = explain(position_of(game), move)
            found(move, sentence(reason), overlay(drawn_reason(reason)))
            yield DRAW
        yield None
