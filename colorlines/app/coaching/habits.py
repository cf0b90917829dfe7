"""Kinds of mistake, gathered into the habits that a player can work on."""

from typing import NamedTuple

from colorlines.app.text import N_


class Habit(NamedTuple):
    """A group of related mistakes, with advice. Translate `name` and `advice` to show them."""

    name: str
    advice: str
    theme: str  # of the puzzles that practise it
    faults: tuple[str, ...]  # kinds from `colorlines.coach.faults`


# The keys are stored with each game's accuracy.
HABITS = {
    "clears": Habit(
        N_("Misjudging a clear"),
        N_("Before each move, look for a four with a gap, along the diagonals too."),
        "gap",
        ("missed_clear", "short_clear", "early_clear"),
    ),
    "source": Habit(
        N_("Moving the wrong ball"),
        N_("Of the balls that can get there, take the one that is most in the way."),
        "spare",
        ("broke", "wrong_ball"),
    ),
    "blocker": Habit(
        N_("Leaving a line blocked"),
        N_("Moving a blocker away is often as good as adding a ball."),
        "unblock",
        ("left_blocker", "blocked"),
    ),
    "sealing": Habit(
        N_("Sealing off space"),
        N_("Before you put a ball down, see whether it closes a path."),
        "parking",
        ("sealed", "cut_path"),
    ),
    "shut": Habit(
        N_("Leaving the way shut"),
        N_("When a part of the board is cut off, move a ball out of the wall."),
        "path",
        ("left_shut",),
    ),
    "vain": Habit(
        N_("Building a dead end"),
        N_("Build only where five will fit, and more of the colour can get."),
        "order",
        ("unreachable", "no_spare", "no_room", "landed_on"),
    ),
    "slow": Habit(
        N_("Building too slowly"),
        N_("Add to the line that is nearest to five. Gaps in it do no harm."),
        "gap",
        ("slow", "idle"),
    ),
}


def habit_of(fault: str) -> str | None:
    """The key of the habit that a kind of fault belongs to. The general kind has none."""
    return next((key for key, habit in HABITS.items() if fault in habit.faults), None)
