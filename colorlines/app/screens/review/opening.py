"""Opens the screen that a link to a recorded game, or to the due mistakes, asks for."""

from colorlines.app.context import Context, Screen
from colorlines.app.game.outside_help import note_help_elsewhere
from colorlines.app.links import BrokenLinkError, ReplayLink
from colorlines.app.screens.review.analysis import analysis_of
from colorlines.app.screens.review.exercise_screen import ExerciseScreen
from colorlines.app.screens.review.exercise_sources import DueMistakes, GameMistakes
from colorlines.app.screens.review.play_on import PlayOnScreen
from colorlines.app.screens.review.screen import ReviewScreen
from colorlines.app.screens.review.waiting import WaitingScreen


def open_replay(context: Context, link: ReplayLink) -> Screen:
    """Raises UnreadableError if the record can't be read, or lacks the move that is named."""
    index = link.playing if link.trying is None else link.trying
    analysis = analysis_of(link.record)
    if index is not None and index >= len(analysis.timeline):
        raise BrokenLinkError
    if index is not None and not analysis.replayed:
        return WaitingScreen(context, link)
    note_help_elsewhere(context.store, analysis.timeline.deal)
    if index is None:
        return ReviewScreen(context, analysis, story=link.story)
    if link.trying is None or not analysis.coached:
        return PlayOnScreen(context, analysis.timeline.at(index))
    return ExerciseScreen(context, GameMistakes(context, analysis, index))


def open_due_mistakes(context: Context) -> Screen:
    """Raises RefusalError if none is due."""
    return ExerciseScreen(context, DueMistakes(context))
