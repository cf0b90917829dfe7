"""The game in words: names, counted phrases, and what a screen reader says."""

from collections.abc import Iterable

from colorlines.app.text import N_, _, ngettext
from colorlines.engine.events import Cleared, Event, Moved
from colorlines.engine.game import Game
from colorlines.engine.grid import NAMES, Cell
from colorlines.engine.move import Move

_COLOURS = {
    # Translators: colour names stand alone for a ball, as in "c3, red".
    "R": N_("red"),
    "O": N_("orange"),
    "Y": N_("yellow"),
    "G": N_("green"),
    "C": N_("cyan"),
    "B": N_("blue"),
    "P": N_("purple"),
}
_RULES = {
    "classic": N_("Classic"),
    "forecast": N_("Forecast"),
    "easy": N_("Easy"),
    # Translators: the name of a well-known version of the game. Keep it, unless it has another.
    "lines98": N_("Lines 98"),
    "squares": N_("Squares"),
    "blocks": N_("Blocks"),
}


def rules_name(rules: str) -> str:
    """A rule set's name in the player's language, or its own name if it has no translation."""
    return _(_RULES[rules]) if rules in _RULES else rules.capitalize()


def colour_name(colour: str) -> str:
    """A colour letter as a word."""
    return _(_COLOURS[colour])


def cell_description(
    ball: str | None, coming: str | None = None, *, reachable: bool | None, hinted: bool = False
) -> str:
    """What follows a cell's name in its label: its ball, and whether it can be reached."""
    parts = [colour_name(ball) if ball else _("empty")]
    if reachable is not None:
        parts.append(_("reachable") if reachable else _("no path"))
    if coming:
        parts.append(_("{colour} lands here next").format(colour=colour_name(coming)))
    if hinted:
        parts.append(_("hint"))
    return ", ".join(parts)


def hint_sentence(game: Game, move: Move) -> str:
    """A hint, spoken."""
    return _("Hint: move {colour} from {source} to {target}.").format(
        colour=colour_name(game.board.cells[move.source]),
        source=NAMES[move.source],
        target=NAMES[move.target],
    )


def turn_sentence(events: list[Event], after: Game) -> str:
    """What moved, what cleared, where the new balls landed and what comes next."""
    clauses = [_clause(event) for event in events]
    if after.over:
        clauses.append(_("the board is full"))
    elif after.landing:
        balls = zip(after.state.landing, after.preview, strict=False)
        clauses.append(_("next: {balls}").format(balls=_placed(balls)))
    elif after.preview:
        clauses.append(_("next: {balls}").format(balls=", ".join(map(colour_name, after.preview))))
    return "; ".join(clauses) + "."


def _clause(event: Event) -> str:
    if isinstance(event, Moved):
        # Translators: the first clause of the sentence that describes a turn.
        return _("Moved {colour} from {source} to {target}").format(
            colour=colour_name(event.colour),
            source=NAMES[event.route[0]],
            target=NAMES[event.route[-1]],
        )
    if isinstance(event, Cleared):
        count = len(event.balls)
        # Translators: {points} is a whole phrase, such as "8 points".
        wording = ngettext(
            "cleared {count} ball, {points}", "cleared {count} balls, {points}", count
        )
        return wording.format(count=count, points=points_phrase(event.points))
    return _("new balls: {balls}").format(balls=_placed(event.balls))


def points_phrase(count: int) -> str:
    """A number of points, with its unit."""
    return ngettext("{count} point", "{count} points", count).format(count=count)


def moves_phrase(count: int) -> str:
    """A number of moves, with its unit."""
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def _placed(balls: Iterable[tuple[Cell, str]]) -> str:
    wording = _("{colour} on {cell}")
    return ", ".join(
        wording.format(colour=colour_name(colour), cell=NAMES[cell]) for cell, colour in balls
    )
