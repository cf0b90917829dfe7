"""Goals and verdicts as sentences. Every cell that one names is marked on the board."""

from colorlines.app.text import N_, _, ngettext
from colorlines.app.ui.speech import moves_phrase
from colorlines.engine.grid import NAMES
from colorlines.engine.lines import LINE
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.failure import Kind
from colorlines.puzzles.puzzle import Puzzle

_FAILURES: dict[Kind, str] = {
    # Translators: {cells} is one cell or more, as in "c3, d4".
    "blocked": N_("Out of moves. Another colour still blocks the line at {cells}."),
    "cut_off": N_("Out of moves, and no spare ball has a path to {cells}."),
    "unfinished": N_("Out of moves. The line has no ball yet on {cells}."),
    "too_small": N_("The line was cleared too soon, with too few balls."),
    "no_clear": N_("That move cleared nothing. Here every move must clear a line."),
    "stranded": N_("Too few balls of this colour are left for a line: {cells}."),
    "stuck": N_("No move clears a line now. Try another ball, or another order."),
    "out_of_moves": N_("Out of moves."),
}


def goal(puzzle: Puzzle) -> str:
    """What to do, as a heading."""
    if puzzle.goal == "sweep":
        return _("Empty the board")
    if puzzle.goal == "double":
        return _("Clear two lines")
    if puzzle.at_once == LINE:
        return _("Clear a line")
    count = puzzle.at_once
    wording = ngettext("Clear {count} ball at once", "Clear {count} balls at once", count)
    return wording.format(count=count)


def condition(puzzle: Puzzle) -> str:
    """The rule that the heading leaves out."""
    if puzzle.goal != "line":
        return _("Every move must clear a line.")
    return _("No new balls will land.")


def task(attempt: Attempt) -> str:
    """The goal, its rule and the moves left, for a screen reader."""
    return f"{goal(attempt.puzzle)}. {condition(attempt.puzzle)} {moves_left(attempt)}."


def share_line(puzzle: Puzzle) -> str:
    """The text that is shared with a puzzle's link."""
    # Translators: as in "Color Lines puzzle: Clear a line (3 moves)".
    wording = _("Color Lines puzzle: {goal} ({moves})")
    return wording.format(goal=goal(puzzle), moves=moves_phrase(puzzle.moves))


def moves_left(attempt: Attempt) -> str:
    """How many moves are left, with no full stop."""
    count = attempt.moves_left
    return ngettext("{count} move left", "{count} moves left", count).format(count=count)


def move_count(attempt: Attempt) -> str:
    """How many moves are left or, once the puzzle is solved, how many it took."""
    if not attempt.solved:
        return moves_left(attempt)
    count = len(attempt.played)
    return ngettext("Solved in {count} move", "Solved in {count} moves", count).format(count=count)


def verdict(attempt: Attempt) -> str:
    """The message for an attempt that is over: that it is solved, or why it failed."""
    if not attempt.failure:
        return _("Solved!")
    cells = ", ".join(NAMES[cell] for cell in attempt.failure.cells)
    return _(_FAILURES[attempt.failure.kind]).format(cells=cells)
