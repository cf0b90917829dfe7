"""The coach's reasons as sentences. None names a cell: `evidence` draws what is meant."""

from colorlines.app.text import _, ngettext
from colorlines.coach.critique import Critique
from colorlines.coach.faults import Fault
from colorlines.coach.reasons import Reason


def sentence(reason: Reason) -> str:
    """Why the coach likes its move, in two lines on a small phone."""
    count = reason.number
    wordings = {
        "clears": ngettext("Clears {count} ball.", "Clears {count} balls.", count),
        "finishes": _("Lets the next balls finish a line."),
        "threatens": _("Makes four, and a fifth ball can reach the gap."),
        "opens": _("Opens a path for the fifth ball of a line."),
        "unblocks": ngettext(
            "Gets out of the way of a line that has {count} ball.",
            "Gets out of the way of a line that has {count} balls.",
            count,
        ),
        "four": _("Lines up four, with room for the fifth."),
        "double": _("Builds two lines at once."),
        "reopens": ngettext(
            "Reopens {count} closed-off cell.", "Reopens {count} closed-off cells.", count
        ),
        "joins": _("Builds a line with a ball that is about to land."),
        "three": _("Lines up three, with room for five."),
        "pair": _("Lines up two, with room for five."),
        "frees": _("Frees a ball that was shut in."),
        "general": _("The coach likes the board this leaves best."),
    }
    return wordings[reason.kind].format(count=count)


def critique_sentence(critique: Critique) -> str:
    """What a move missed or did wrong, and what the better one does."""
    if critique.fault.kind == critique.remedy.kind == "general":
        return _("The coach likes the board this leaves best.")
    # Translators: as in "Your move builds nothing; the better one builds two lines at once."
    wording = _("{fault}; {remedy}.")
    return wording.format(
        fault=fault_clause(critique.fault), remedy=_remedy_clause(critique.remedy)
    )


def fault_clause(fault: Fault) -> str:
    """A sentence without its full stop, which does not give the better move away."""
    count = fault.number
    wordings = {
        # Translators: each "Your move …" is followed by "; the better one …", or by a full stop.
        "missed_clear": _("Your move misses a line that is ready"),
        "short_clear": _("Your move clears fewer balls than it could"),
        "early_clear": _("Your move clears too soon"),
        # Translators: {count} is 2, 3 or 4, the balls in the line.
        "broke": _("Your move breaks up a line of {count}"),
        "blocked": _("Your move blocks a line of {count}"),
        "cut_path": _("Your move cuts off the fifth ball of a line"),
        "sealed": ngettext(
            "Your move seals off {count} cell", "Your move seals off {count} cells", count
        ),
        "unreachable": _("Your move builds where no matching ball can get"),
        "no_spare": _("Your move builds in a colour with no balls to spare"),
        "no_room": _("Your move builds where there is no room for five"),
        "landed_on": _("Your move builds where another colour is about to land"),
        "left_blocker": _("Your move leaves a blocker in place"),
        "left_shut": _("Your move leaves the way shut"),
        "wrong_ball": _("Your move takes the wrong ball to the right cell"),
        "slow": _("Your move builds too slowly"),
        "idle": _("Your move builds nothing"),
        "general": _("Your move leaves a harder board"),
    }
    return wordings[fault.kind].format(count=count)


def _remedy_clause(reason: Reason) -> str:
    count = reason.number
    wordings = {
        # Translators: each "the better one …" means the better move, and ends a sentence.
        "clears": ngettext(
            "the better one clears {count} ball", "the better one clears {count} balls", count
        ),
        "finishes": _("the better one lets the next balls finish a line"),
        "threatens": _("the better one makes four, with a fifth ball in reach"),
        "opens": _("the better one opens a path for a fifth ball"),
        "unblocks": _("the better one unblocks a line of {count}"),
        "four": _("the better one lines up four"),
        "double": _("the better one builds two lines at once"),
        "reopens": ngettext(
            "the better one reopens {count} closed-off cell",
            "the better one reopens {count} closed-off cells",
            count,
        ),
        "joins": _("the better one builds on a ball that is about to land"),
        "three": _("the better one lines up three, with room for five"),
        "pair": _("the better one starts a line with room for five"),
        "frees": _("the better one frees a ball that was shut in"),
        "general": _("the better one avoids that"),
    }
    return wordings[reason.kind].format(count=count)


def first_hint(remedy: Reason) -> str:
    """What to look for, without naming the ball or the cell."""
    if remedy.kind == "clears":
        return _("A line can be cleared.")
    if remedy.kind == "unblocks":
        return _("One ball is in the way of a line.")
    if remedy.kind in ("opens", "reopens", "frees"):
        return _("Something is shut in. Open the way to it.")
    if remedy.kind == "general":
        return _("Look for a move that spoils nothing.")
    return _("Look for a line that can grow to five.")
