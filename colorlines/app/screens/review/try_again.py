"""Learning from the mistakes of one game, the costliest first."""

from colorlines.app.context import Context
from colorlines.app.jobs import Job
from colorlines.app.links import ReplayLink
from colorlines.app.screens.review.analysis import ORDINARY_LENGTH, Finding, analysis_of
from colorlines.app.screens.review.cards import move_name
from colorlines.app.screens.review.quiz import Quiz
from colorlines.app.storage.mistakes import remember
from colorlines.app.storage.saves import note_peek
from colorlines.app.text import _
from colorlines.app.ui.view import Scene
from colorlines.engine.game import Game


class TryAgain(Quiz):
    """Each mistake has a link of its own, so a reload stays on it."""

    def __init__(self, context: Context, record: str, index: int) -> None:
        self._analysis, self._index = analysis_of(record), index
        self._position = self._analysis.timeline.at(index)
        note_peek(context.store, self._position.deal)
        super().__init__(context, self._position, self._analysis.timeline.move(index))

    @property
    def _ranking(self) -> bool:
        """After a reload, the order of the mistakes is found again, unless that takes minutes."""
        analysis = self._analysis
        short = len(analysis.timeline) <= ORDINARY_LENGTH
        return short and not (analysis.complete or analysis.cancelled)

    def meanwhile(self) -> Job:
        if self._ranking:
            yield from self._analysis.run()

    def tried(self, finding: Finding, *, unaided: bool) -> None:
        if finding.critique:
            game, device = self._position, self.context.device
            alone = Game.from_position(game.board, game.preview, 0, game.rules, game.landing)
            remember(
                self.context.store, alone.play(finding.move).encode(), device.now(), device.today()
            )

    def place(self) -> tuple[str, bool]:
        ranked = self._analysis.ranked
        if self._ranking or self._index not in ranked:
            return move_name(self._index), self._ranking
        wording = _("Mistake {number} of {count}")
        number = ranked.index(self._index) + 1
        return wording.format(number=number, count=len(ranked)), number < len(ranked)

    def go_on(self) -> None:
        ranked = self._analysis.ranked
        if self._ranking:
            self.work_on(lambda _exercise: self._go_on_once_ranked())
        elif self.place()[1]:
            following = ranked[ranked.index(self._index) + 1]
            self.context.navigator.replace(ReplayLink(self._analysis.record, trying=following))
        else:
            self.finish(_("The mistakes that you tried will come back, in the menu."))

    def scene(self) -> Scene:
        return super().scene()._replace(title=_("Practice"))

    def _go_on_once_ranked(self) -> Job:
        yield from self._analysis.run()
        self.go_on()
