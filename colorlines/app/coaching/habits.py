"""Kinds of mistake, gathered into the habits that a player can work on."""

from typing import NamedTuple

from colorlines.app.text import N_


class Habit(NamedTuple):
    """A group of related mistakes, with advice. Translate `name` and `advice` to show them."""

    name: str
    advice: str
    faults: tuple[str, ...]  # kinds from `colorlines.coach.faults`


# The keys are stored with each game's accuracy.
HABITS = {
    "clears": Habit(
        N_("Misjudging a clear"),
        N_("Before each move, look for four of a colour that lack only one ball."),
        ("missed_clear", "short_clear", "early_clear"),
    ),
    "diagonal": Habit(
        N_("Overlooking diagonals"),
        N_("Before each move, look along both diagonals for balls of one colour."),
        ("missed_diagonal",),
    ),
    "source": Habit(
        N_("Moving the wrong ball"),
        N_("Of the balls that can get there, take the one that is most in the way."),
        ("broke", "wrong_ball"),
    ),
    "blocker": Habit(
        N_("Leaving a line blocked"),
        N_("When one ball blocks a line of three or four, move that ball to where it builds."),
        ("left_blocker", "blocked"),
    ),
    "sealing": Habit(
        N_("Closing off cells"),
        N_("Before you put a ball down, see whether it closes a path."),
        ("sealed", "cut_path"),
    ),
    "shut": Habit(
        N_("Leaving cells closed off"),
        N_("When balls close off a part of the board, build with one of those balls."),
        ("left_shut",),
    ),
    "vain": Habit(
        N_("Building a dead end"),
        N_("Build only where five will fit, and where more balls of that colour can reach."),
        ("unreachable", "no_spare", "no_fifth", "no_room", "landed_on"),
    ),
    "slow": Habit(
        N_("Building too slowly"),
        N_("Add to the line that has the most balls already. Gaps in it do no harm."),
        ("slow", "idle", "slid", "crowds"),
    ),
}


def habit_of(fault: str) -> str | None:
    """The key of the habit that a kind of fault belongs to. The general kind has none."""
    return next((key for key, habit in HABITS.items() if fault in habit.faults), None)
