"""The line under the board that takes a newcomer to a first clear."""

from colorlines.app.text import N_, _
from colorlines.engine.game import Game
from colorlines.engine.grid import Cell
from colorlines.engine.shapes import BLOCKS, LINES, SQUARES

_GOALS = {
    LINES: N_("Line up five of one colour."),
    SQUARES: N_("Make a square of four of one colour."),
    BLOCKS: N_("Join seven of one colour by their sides."),
}
_OFFERS_LESSONS, _PATIENCE = range(3, 6), 10  # after so many moves


def has_learnt(game: Game) -> bool:
    """Whether the prompts have done all that they can."""
    return bool(game.score) or game.move_count >= _PATIENCE


def goal_of(game: Game) -> str:
    """What its rules remove."""
    return _(_GOALS[game.deal.rules.shape])


def prompt(game: Game, selected: Cell | None) -> str:
    """The goal, or the next thing to do. static/js/first-paint.js shows the first of these."""
    if has_learnt(game):
        return ""
    goal = goal_of(game)
    if not game.move_count:
        first = f"{goal} {_('Tap a ball to begin.')}"
        return first if selected is None else _("Now tap an empty cell to move it there.")
    if game.move_count == 1 and selected is None:
        return _("Three more balls land whenever a move clears nothing.")
    if game.move_count in _OFFERS_LESSONS:
        return _("New to the game? The menu has short lessons.")
    return goal
