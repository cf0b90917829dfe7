"""The wait while a long record is played through."""

from colorlines.app.context import Context, Screen
from colorlines.app.jobs import Job
from colorlines.app.links import ReplayLink
from colorlines.app.screens.review.analysis import Analysis, analysis_of
from colorlines.app.screens.review.panel import progress, review_scene
from colorlines.app.text import _
from colorlines.app.ui.markup import button, h
from colorlines.app.ui.view import Scene
from colorlines.engine.errors import UnreadableError
from colorlines.engine.game import Game


def replay_or_leave(context: Context, analysis: Analysis) -> Job:
    """Replay the record. If a move is illegal, close the screen and say why."""
    try:
        yield from analysis.replay()
    except UnreadableError:
        context.navigator.back()
        raise


class WaitingScreen(Screen):
    """The progress screen for a link to a move of a long game, shown until it is replayed."""

    def __init__(self, context: Context, link: ReplayLink) -> None:
        super().__init__(context)
        self._analysis = analysis_of(link.record)
        self.job = self._open(link)

    @property
    def game(self) -> Game:
        return self._analysis.furthest

    def scene(self) -> Scene:
        cancel = button(self.context.navigator.back, _("Cancel"))
        panel = h("div.review", progress(self._analysis, cancel))
        return review_scene(super().scene(), _("Replay"), panel)

    def _open(self, link: ReplayLink) -> Job:
        yield from replay_or_leave(self.context, self._analysis)
        self.context.navigator.replace(link)
