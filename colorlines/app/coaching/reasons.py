"""The coach's reasons as sentences. They name colours and no cell: `evidence` draws the rest."""

from colorlines.app.text import _, ngettext, pgettext
from colorlines.coach.critique import Critique
from colorlines.coach.faults import Fault
from colorlines.coach.reasons import Reason


def sentence(reason: Reason) -> str:
    """What a good move does: its one or two jobs, and whether it takes a landing cell."""
    said = []
    if reason.kind != "general":
        first, *second = map(_job_clause, reason.jobs)
        # Translators: as in "Unblocks the green line, and makes four orange."
        text = _("{first}, and {second}.") if second else _("{only}.")
        text = text.format(first=first, second="".join(second), only=first)
        said.append(text[:1].upper() + text[1:])
    if reason.takes_landing:
        said.append(_("It takes a cell where a ball was to land."))
    return " ".join(said) or _("No one line shows why, but the coach lasts longest from here.")


def better_sentence(critique: Critique) -> str:
    """What the better move does that the played one does not."""
    if critique.remedy.kind != "general" or critique.remedy.takes_landing:
        return sentence(critique.remedy)
    if critique.fault.kind == "crowds":
        return _("It leaves more places where five in a row will fit.")
    if critique.fault.kind in ("general", "slid"):
        return sentence(critique.remedy)
    return _("It builds no more than your move, but it avoids that fault.")


def fault_sentence(fault: Fault) -> str:
    """What is wrong with a move. It does not give the better move away."""
    count = fault.number
    wordings = {
        "missed_clear": _("Your move misses a line that is ready to clear."),
        "short_clear": _("Your move clears fewer balls than it could."),
        "early_clear": _("Your move clears a line that could have waited."),
        # Translators: {colour} is a plural adjective, as in "red balls". {count} is 2, 3 or 4.
        "broke": _("Your move takes a ball out of a {count}-ball {colour} line."),
        "blocked": _("Your move blocks a {count}-ball {colour} line."),
        "cut_path": _("Your move cuts the fifth ball off from the {colour} line."),
        "sealed": ngettext(
            "Your move closes off {count} cell.", "Your move closes off {count} cells.", count
        ),
        "unreachable": _("Your move builds where no other {colour} ball can get to the gap."),
        "no_spare": _("Your move builds with {colour} balls, but there are no more of them."),
        "no_room": _("Your move lines up {colour} balls where five will not fit."),
        "landed_on": _("Your move lines up {colour} balls where another colour is about to land."),
        "left_blocker": _("Your move leaves the {colour} line blocked."),
        "left_shut": _("Your move leaves no path to the gap in the {colour} line."),
        "wrong_ball": _("Your move goes to the right cell, but another ball would do more."),
        "missed_diagonal": _("Your move overlooks a diagonal."),
        "slid": _("Your move slides a ball along the {colour} line, and adds nothing to it."),
        "no_fifth": _("Your move makes four {colour}, but no fifth ball can reach the gap."),
        "slow": _("Your move puts only {count} {colour} balls in a line."),
        "idle": _("Your move puts a ball where it joins no line."),
        "crowds": _("Your move leaves fewer places where five in a row will fit."),
        "general": _("Your move leaves a harder board, though no one line shows why."),
    }
    if fault.kind == "left_shut" and not fault.colour:
        return _("Your move leaves a part of the board closed off.")
    return wordings[fault.kind].format(count=count, colour=_adjective(fault.colour))


def first_hint(remedy: Reason) -> str:
    """What to look for, without naming the ball or the cell."""
    if remedy.kind == "clears":
        return _("A line can be cleared.")
    if remedy.kind == "general":
        return _("Look for a move that spoils nothing.")
    wordings = {
        "unblocks": _("One ball blocks a line of {colour} balls."),
        "opens": _("A line of {colour} balls needs a path for its fifth."),
        "reopens": _("A part of the board needs a path to the rest."),
    }
    wordings |= {"keeps_path": wordings["opens"], "keeps_open": wordings["reopens"]}
    wordings["frees"] = wordings["reopens"]
    wording = wordings.get(remedy.kind) or _("Look for {colour} balls that can grow into a line.")
    return wording.format(colour=_adjective(remedy.colour))


def _job_clause(job: Reason) -> str:
    count = job.number
    wordings = {
        # Translators: these say what a move does. One or two make a sentence, whose first letter
        # is made a capital. {colour} is a plural adjective, as in "red balls".
        "clears": ngettext("clears {count} ball", "clears {count} balls", count),
        "finishes": _("lets the next balls finish the {colour} line"),
        "threatens": _("makes four {colour} with a fifth in reach"),
        "opens": _("opens a path to the {colour} line"),
        "keeps_path": _("keeps a path to the {colour} line open"),
        "unblocks": _("unblocks the {colour} line"),
        "four": _("makes four {colour}"),
        "double": _("builds two {colour} lines at once"),
        "reopens": ngettext(
            "reopens {count} closed-off cell", "reopens {count} closed-off cells", count
        ),
        "keeps_open": ngettext("keeps {count} cell open", "keeps {count} cells open", count),
        "joins": _("builds the {colour} line with a ball about to land"),
        "three": _("makes three {colour}"),
        "pair": _("makes two {colour} with room for five"),
        "frees": _("frees the ringed ball"),
    }
    return wordings[job.kind].format(count=count, colour=_adjective(job.colour))


def _adjective(colour: str) -> str:
    """A colour's letter as the word in "red balls". An empty letter gives an empty word."""
    return {
        "R": pgettext("several balls", "red"),
        "O": pgettext("several balls", "orange"),
        "Y": pgettext("several balls", "yellow"),
        "G": pgettext("several balls", "green"),
        "C": pgettext("several balls", "cyan"),
        "B": pgettext("several balls", "blue"),
        "P": pgettext("several balls", "purple"),
    }.get(colour, "")
