"""The screen that steps through a recorded game, with the coach's verdicts if it has any."""

from functools import partial

from colorlines.app.coaching.advice import load_coach
from colorlines.app.context import Context, Screen
from colorlines.app.intents import Intent
from colorlines.app.jobs import DRAW, Job
from colorlines.app.links import ReplayLink
from colorlines.app.screens.review import cards, panel, takeaway
from colorlines.app.screens.review.analysis import Analysis, Finding
from colorlines.app.screens.review.move_lists import MovesSheet
from colorlines.app.screens.review.play_out import PlayOut
from colorlines.app.screens.review.scorecard import keep_scorecard
from colorlines.app.screens.review.waiting import replay_or_leave
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, button, h, icon_button
from colorlines.app.ui.overlay import drawn_move, overlay
from colorlines.app.ui.view import Marks, Scene
from colorlines.engine.errors import RefusalError
from colorlines.engine.game import Game

_MOVE_TIME, _MISTAKE_TIME = 0.7, 3.0  # seconds for which autoplay shows each


class ReviewScreen(Screen):
    """The review of a game. Under rules that the coach does not know, it is a plain replay.

    It shows a position and draws the move that was played from it. Until the player first steps,
    it shows the game's main habit, and no better move.
    """

    def __init__(self, context: Context, analysis: Analysis, *, story: bool) -> None:
        """With `story` it opens on the main habit's worst move, and otherwise at the end."""
        super().__init__(context)
        self._analysis, self._timeline = analysis, analysis.timeline
        self._story = story and analysis.coached
        self._shown = self._timeline.at(0) if self._story else None  # None is the last position
        self._stepped = self._autoplaying = self._finished = analysis.cancelled = False
        self._play_out: PlayOut | None = None
        self._shows_better = False
        self.pause()

    @property
    def game(self) -> Game:
        return self._play_out.game if self._play_out else self._position

    @property
    def whole_game(self) -> Game:
        return self._analysis.furthest

    @property
    def _position(self) -> Game:
        return self._shown or self.whole_game

    def handle(self, intent: Intent, value: str) -> None:
        if intent is Intent.STEP:
            ends = {"first": 0, "last": len(self._timeline)}
            self._seek(ends[value] if value in ends else self._position.move_count + int(value))

    def pause(self) -> None:
        """Stop autoplay or a play-out, and go on with the analysis."""
        self._autoplaying, self._play_out = False, None
        self.job = self._analyse()

    def scene(self) -> Scene:
        analysis, index = self._analysis, self._position.move_count
        close = icon_button(self.context.navigator.back, "close", _("Close the review"))
        if self._autoplaying:
            play = icon_button(self.pause, "pause", _("Pause"))
        else:
            play = icon_button(self._start_autoplay, "play", _("Play the replay"))
        stepper = panel.stepper(index, len(self._timeline), self._seek, close=close, play=play)
        stop = button(self._toggle_analysis, _("Continue") if analysis.cancelled else _("Cancel"))
        stage = self._stage()
        below = h(
            "div.review",
            h("div.pinned", stepper, stage.card),
            h("div.row", *self._actions()),
            None if analysis.complete else panel.progress(analysis, stop),
            panel.scrubber(analysis, index, self._seek),
            self._takeaway() if analysis.coached and analysis.complete else None,
            h("div.row", self._learn_button(), button(self._list_moves, _("All moves"))),
        )
        title = _("Review") if analysis.coached else _("Replay")
        scene = panel.review_scene(super().scene(), title, below)
        if self._play_out:
            return self._play_out.drawn_on(scene)
        if self._shows_better and (mistake := self._mistake()):
            scene = scene._replace(marks=Marks(hint=self.game.board.route(mistake.verdict.better)))
        return scene._replace(overlay=stage.drawing)

    def _stage(self) -> cards.Stage:
        analysis, position, mistake = self._analysis, self._position, self._mistake()
        if self._play_out:
            return cards.Stage(self._play_out.card())
        if self._stepped and mistake and mistake.critique:
            why, better = mistake.critique, self._shows_better
            return cards.comparison(position.board, mistake, why, self._flip, better=better)
        drawing = None
        if mistake or (self._stepped and position.move_count < self.whole_game.move_count):
            move, poor = self._timeline.move(position.move_count), bool(mistake)
            drawing = overlay(drawn_move(position.board, move, poor=poor, judged=poor))
        if self._stepped or not analysis.coached:
            return cards.Stage(cards.move_card(analysis, position), drawing)
        waiting = cards.card(_("Review"), _("The coach goes through the game, move by move."))
        return cards.Stage(takeaway.habit_card(analysis) if analysis.complete else waiting, drawing)

    def _actions(self) -> list[Node]:
        analysis, index = self._analysis, self._position.move_count
        if self._play_out:
            return [button(self.pause, _("Back to the move"))]
        if not self._stepped:
            return self._habit_buttons() if analysis.complete else []
        if index == len(self._timeline):
            return []
        play_on = self.context.link_to(ReplayLink(analysis.record, playing=index))
        actions = [button(play_on, _("Play from here"))]
        if mistake := self._mistake():
            play_out = partial(self._start_play_out, mistake)
            actions.append(button(play_out, _("Show what follows")))
        return actions

    def _takeaway(self) -> Node:
        """Once the player has stepped away from the main habit, it moves down here."""
        habit = takeaway.habit_card(self._analysis), h("div.row", *self._habit_buttons())
        shown = h("div.takeaway", *habit) if self._stepped else None
        return h("div.takeaway", shown, takeaway.figures(self._analysis))

    def _habit_buttons(self) -> list[Node]:
        return takeaway.habit_buttons(self.context, self._analysis, self._jump_to)

    def _list_moves(self) -> None:
        self.pause()
        index = self._position.move_count
        self.context.navigator.open(MovesSheet(self.context, self._analysis, index, self._jump_to))

    def _jump_to(self, move_count: int) -> None:
        """Go to a move from far down the panel, and bring its verdict into view."""
        self._seek(move_count)
        self.context.feedback.scroll_to_top = True

    def _flip(self, shows_better: bool) -> None:
        self._shows_better = shows_better
        self.pause()

    def _mistake(self) -> Finding | None:
        """The finding on the move that is drawn, if that move is a mistake."""
        finding = self._analysis.findings.get(self._position.move_count)
        return finding if finding and finding.critique else None

    def _learn_button(self) -> Node | None:
        if not (self._analysis.complete and self._analysis.ranked):
            return None
        first = ReplayLink(self._analysis.record, trying=self._analysis.ranked[0])
        return button(self.context.link_to(first), _("Learn from your mistakes"))

    def _seek(self, move_count: int) -> None:
        self.context.say("")
        self._step_to(move_count)
        self.pause()

    def _step_to(self, move_count: int) -> None:
        move_count = max(0, min(move_count, self.whole_game.move_count))
        if move_count == self._position.move_count + 1:
            self._shown, events = self._position.turn(self._timeline.move(move_count - 1))
            self.show_turn(events, self._shown)
        else:
            self._shown = self._timeline.at(move_count)
        self._stepped, self._shows_better = True, False

    def _toggle_analysis(self) -> None:
        self.context.say("")
        self._analysis.cancelled = not self._analysis.cancelled
        self.pause()

    def _analyse(self) -> Job:
        if self._finished or self._analysis.cancelled:
            return
        yield from self._analyse_shown_move()
        if self._analysis.coached:
            yield from self._analysis.run()
            self._finished = True
            keep_scorecard(self.context, self._analysis)
            self.context.feedback.spoken = _("The review is ready.")
            if self._story and not self._stepped:
                habit = takeaway.main_habit(self._analysis)
                self._shown = self._timeline.at(habit.examples[0]) if habit else None

    def _analyse_shown_move(self) -> Job:
        """Judge the move on the board ahead of the others, since the player is waiting for it."""
        yield from replay_or_leave(self.context, self._analysis)
        if self._analysis.coached:
            try:
                yield from load_coach(self.context)
            except RefusalError:
                self._analysis.cancelled, self._autoplaying = True, False
                raise
            yield from self._analysis.judge(self._position)
            yield DRAW

    def _start_autoplay(self) -> None:
        index = self._position.move_count
        self._seek(index if self._stepped and index < len(self._timeline) else 0)
        self._autoplaying, self.job = True, self._autoplay()

    def _autoplay(self) -> Job:
        while True:
            if not self._analysis.cancelled:
                yield from self._analyse_shown_move()
            if self._position.move_count == self.whole_game.move_count:
                break
            if self._mistake():
                yield _MISTAKE_TIME
                self._shows_better = True
            yield _MISTAKE_TIME if self._mistake() else _MOVE_TIME
            self._step_to(self._position.move_count + 1)
            yield self.context.feedback.motion.length / 1000
        self.pause()

    def _start_play_out(self, mistake: Finding) -> None:
        def job(play_out: PlayOut) -> Job:
            yield from play_out.run(mistake)
            yield from self._analyse()

        self._autoplaying, self._play_out = False, PlayOut(self, self._position)
        self.job = job(self._play_out)
