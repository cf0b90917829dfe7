"""What a review ends in: the game's main habit, and its figures with what they mean."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from colorlines.app.coaching.habits import HABITS, habit_of
from colorlines.app.context import Context
from colorlines.app.links import GuessLink
from colorlines.app.screens.review.analysis import Analysis
from colorlines.app.screens.review.cards import card, move_name
from colorlines.app.text import N_, _
from colorlines.app.ui.markup import Node, button, h

_MOST_EXAMPLES = 3
# The least accuracy for each grade. docs/review.md has the accuracies of a ladder of players.
_GRADES = {
    85: N_("That is excellent."),
    65: N_("That is good."),
    40: N_("That is fair; 65 is good."),
    0: N_("That is low; 65 is good."),
}


class MainHabit(NamedTuple):
    """The habit whose mistakes cost a game the most, with the costliest few as examples."""

    key: str
    examples: list[int]  # each by how many moves came before it


def main_habit(analysis: Analysis) -> MainHabit | None:
    """The game's main habit, unless none of its mistakes belongs to a habit."""
    moves: dict[str, list[int]] = {}
    for index in analysis.ranked:
        why = analysis.findings[index].critique
        if key := why and habit_of(why.fault.kind):
            moves.setdefault(key, []).append(index)
    costs = {key: sum(analysis.findings[i].verdict.loss for i in moves[key]) for key in moves}
    key = max(costs, key=costs.__getitem__, default="")
    return MainHabit(key, moves[key][:_MOST_EXAMPLES]) if key else None


def habit_card(analysis: Analysis) -> Node:
    """The one thing to work on."""
    if habit := main_habit(analysis):
        name, advice = _(HABITS[habit.key].name), _(HABITS[habit.key].advice)
        return card(_("Main habit: {habit}").format(habit=name), advice)
    if analysis.ranked:
        return card(_("No habit stands out in these mistakes."))
    return card(_("The coach found no mistakes."))


def habit_buttons(context: Context, analysis: Analysis, seek: Callable[[int], None]) -> list[Node]:
    """The moves that show the main habit, and the way to practise it."""
    if not (habit := main_habit(analysis)):
        return []
    examples = (button(partial(seek, index), move_name(index)) for index in sorted(habit.examples))
    return [*examples, button(context.link_to(GuessLink(habit.key)), _("Practise"), look="primary")]


def figures(analysis: Analysis) -> Node:
    """Accuracy, blunders and mistakes, each with a line that says what it means."""
    bands = Counter(finding.verdict.band for finding in analysis.findings.values())
    accuracy = None
    if analysis.accuracy is not None:
        grade = next(text for least, text in _GRADES.items() if analysis.accuracy >= least)
        meaning = _("How close your moves came to the coach's, out of 100.") + f" {_(grade)}"
        accuracy = _figure(_("Accuracy"), h("dd", str(analysis.accuracy), id="accuracy"), meaning)
    blunders, mistakes = (
        h("dd", str(bands[band]), data_tone=band) for band in ("blunder", "mistake")
    )
    return h(
        "dl.summary",
        accuracy,
        _figure(_("Blunders"), blunders, _("Moves much worse than the coach's. Aim for none.")),
        _figure(
            _("Mistakes"), mistakes, _("Moves a little worse than the coach's. A few are normal.")
        ),
    )


def _figure(name: str, number: Node, meaning: str) -> Node:
    return h("div", h("dt", name), number, h("dd.meaning", meaning))
