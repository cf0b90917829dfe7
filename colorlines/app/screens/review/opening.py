"""Which screen a link to a game's record opens."""

from colorlines.app.context import Context, Screen
from colorlines.app.links import BrokenLinkError, ReplayLink
from colorlines.app.screens.review.analysis import analysis_of
from colorlines.app.screens.review.practice import Practice
from colorlines.app.screens.review.replay import Replay
from colorlines.app.screens.review.screen import Review
from colorlines.app.screens.review.try_again import TryAgain
from colorlines.app.screens.review.waiting import Waiting


def open_replay(context: Context, link: ReplayLink) -> Screen:
    """Raises UnreadableError if the record can't be read, or lacks the move that is named."""
    index = link.playing if link.trying is None else link.trying
    analysis = analysis_of(link.record)
    if index is None and analysis.coached:
        return Review(context, analysis, story=link.story)
    if index is None:
        return Replay(context, analysis)
    if index >= len(analysis.timeline):
        raise BrokenLinkError
    if not analysis.replayed:
        return Waiting(context, link)
    if link.trying is None or not analysis.coached:
        return Practice(context, link.record, index)
    return TryAgain(context, link.record, index)
