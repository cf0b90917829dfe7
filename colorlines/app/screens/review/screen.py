"""A replay with the coach's verdicts."""

from functools import partial

from colorlines.app.coaching.advice import load_coach
from colorlines.app.coaching.evidence import drawn_critique
from colorlines.app.context import Context
from colorlines.app.jobs import DRAW, Job
from colorlines.app.links import ReplayLink
from colorlines.app.screens.review import cards, panel
from colorlines.app.screens.review.analysis import Analysis, Finding
from colorlines.app.screens.review.follow_up import FollowUp
from colorlines.app.screens.review.replay import Replay
from colorlines.app.screens.review.scorecard import keep_scorecard
from colorlines.app.text import _
from colorlines.app.ui.markup import Child, Node, button, h
from colorlines.app.ui.overlay import drawn_move, overlay
from colorlines.app.ui.view import Marks, Scene
from colorlines.engine.errors import RefusalError
from colorlines.engine.game import Game
from colorlines.engine.move import Move

_READING_TIME = 4.0  # seconds for which a replay that plays by itself stays on a mistake


class Review(Replay):
    """Until the player steps, it tells the story of the game, and gives no answer away."""

    def __init__(self, context: Context, analysis: Analysis, *, story: bool) -> None:
        """With `story`, the board shows the turning point, and otherwise the last position."""
        self._story, self._concluded = story, False
        self._follow_up: FollowUp | None = None
        super().__init__(context, analysis)
        self.shown = self.timeline.at(0) if story else None

    @property
    def game(self) -> Game:
        return self._follow_up.game if self._follow_up else self.position

    def settle(self) -> None:
        self._follow_up = None
        super().settle()

    def work(self) -> Job:
        if not self._concluded:
            yield from self.prepare()
            yield from self.analysis.run()
            self._conclude()

    def prepare(self) -> Job:
        """The move on the board does not wait for its turn to be judged."""
        yield from super().prepare()
        try:
            yield from load_coach(self.context)
        except RefusalError:
            self.analysis.cancelled, self.playing = True, False
            raise
        yield from self.analysis.judge(self.position)
        yield DRAW

    def looking_time(self) -> float:
        return _READING_TIME if self._mistake() else super().looking_time()

    def scene(self) -> Scene:
        scene, board = super().scene()._replace(title=_("Review")), self.position.board
        if self._follow_up:
            return self._follow_up.drawn_on(scene._replace(overlay=None))
        finding = self._mistake()
        if finding is None or finding.critique is None:
            return scene
        if self.stepped:
            better = finding.verdict.better
            drawing = drawn_critique(board, finding.move, better, finding.critique)
            return scene._replace(marks=Marks(hint=board.route(better)), overlay=drawing)
        return scene._replace(overlay=overlay(drawn_move(board, finding.move, poor=True)))

    def card(self) -> Node:
        if self._follow_up:
            return self._follow_up.card()
        if self.stepped:
            return super().card()
        if self.analysis.complete:
            return cards.story_card(self.analysis)
        return cards.card(_("Review"), _("The coach goes through the game, move by move."))

    def actions(self) -> list[Child]:
        if self._follow_up:
            return [button(self.settle, _("Back to the move"))]
        if not self.stepped and self.analysis.complete and self.analysis.ranked:
            why = button(partial(self.seek, self.analysis.ranked[0]), _("Show why"))
            return [why, self._learn_button(look="primary")]
        if self.stepped and (finding := self._mistake()):
            play_out = partial(self._play_out, finding.verdict.better)
            return [*super().actions(), button(play_out, _("Play it out"), look="primary")]
        learn = self._learn_button(look="primary") if self.analysis.complete else None
        return [*super().actions(), learn] if learn else super().actions()

    def sections(self) -> list[Child]:
        told = self.stepped and self.analysis.complete
        learn = self._learn_button() if self._mistake() else None  # Otherwise it is an action.
        return [
            h("div.card", cards.summary(self.analysis), learn) if told else None,
            panel.mistake_list(self.analysis, self.seek, self._try_again),
        ]

    def _mistake(self) -> Finding | None:
        """The move on the board, if it is one."""
        finding = self.analysis.findings.get(self.position.move_count)
        return finding if finding and finding.critique else None

    def _learn_button(self, look: str = "") -> Node | None:
        if not self.analysis.ranked:
            return None
        start = partial(self._try_again, self.analysis.ranked[0])
        return button(start, _("Learn from your mistakes"), look=look)

    def _try_again(self, index: int) -> None:
        self.context.navigator.go(ReplayLink(self.analysis.record, trying=index))

    def _play_out(self, better: Move) -> None:
        def then_work(follow_up: FollowUp) -> Job:
            yield from follow_up.run(better)
            if not self.analysis.cancelled:
                yield from self.work()

        self.playing, self._follow_up = False, FollowUp(self, self.position)
        self.job = then_work(self._follow_up)

    def _conclude(self) -> None:
        self._concluded = True
        keep_scorecard(self.context, self.analysis)
        self.context.feedback.spoken = _("The review is ready.")
        if self._story and not self.stepped:
            ranked = self.analysis.ranked
            self.shown = self.timeline.at(ranked[0]) if ranked else None
