"""Keeps the accuracy of a game, if it is one of the player's own."""

from collections import Counter

from colorlines.app.coaching.habits import habit_of
from colorlines.app.context import Context
from colorlines.app.screens.review.analysis import Analysis
from colorlines.app.storage.accuracy import Scorecard, keep_accuracy
from colorlines.app.storage.results import FAME, RECENT
from colorlines.app.storage.saves import ordinary_slot, parse_save


def keep_scorecard(context: Context, analysis: Analysis) -> None:
    """The analysis must be complete."""
    time = _when_played(context, analysis)
    if time is None or analysis.accuracy is None:
        return
    critiques = (analysis.findings[index].critique for index in analysis.ranked)
    habits = Counter(habit_of(critique.fault.kind) or "other" for critique in critiques if critique)
    tally = " ".join(f"{habit}={times}" for habit, times in sorted(habits.items()))
    card = Scorecard(time, len(analysis.timeline), analysis.accuracy, tally)
    keep_accuracy(context.store, analysis.timeline.deal, card)


def _when_played(context: Context, analysis: Analysis) -> int | None:
    store, record = context.store, analysis.furthest.encode()
    for table in (RECENT, FAME):
        for result in table.read(store).values():
            if result.record == record:
                return result.time
    save = store.read(ordinary_slot(analysis.furthest.rules), parse_save)
    if save is None or save.game != analysis.furthest:
        return None
    return save.time or int(context.device.now())  # The first release kept no time.
