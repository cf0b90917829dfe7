"""The screen on which the player looks for a good move, whatever the position's source."""

from collections.abc import Callable
from functools import partial

from colorlines.app.coaching.advice import load_coach, position_of
from colorlines.app.context import Context
from colorlines.app.game.interactive import InteractiveScreen
from colorlines.app.jobs import DRAW, Job
from colorlines.app.screens.review.analysis import examine
from colorlines.app.screens.review.cards import Stage
from colorlines.app.screens.review.exercise import Exercise, open_question
from colorlines.app.screens.review.exercise_sources import ExerciseSource
from colorlines.app.screens.review.panel import review_scene
from colorlines.app.screens.review.play_out import PlayOut
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, button, h, icon_button
from colorlines.app.ui.sounds import Cue
from colorlines.app.ui.view import Scene
from colorlines.coach.review import judge
from colorlines.engine.events import Cleared
from colorlines.engine.game import Game
from colorlines.engine.grid import Cell
from colorlines.engine.move import Move

_Task = Callable[[Exercise], Job | None]


class ExerciseScreen(InteractiveScreen):
    """The screen for one exercise. It judges each try, and gives hints or the answer on request.

    A wrong move is drawn and not played, so the player can try another at once.
    """

    def __init__(self, context: Context, source: ExerciseSource) -> None:
        super().__init__(context)
        self._source, self._game = source, source.game
        self._exercise: Exercise | None = None  # until the coach has found the answer
        self._stage: Callable[[], Stage] = lambda: open_question(source.task())
        self._hints, self._answered = 0, False
        self._good_move: Move | None = None  # the try that was accepted
        self._play_out: PlayOut | None = None
        self._run(self._ask)

    @property
    def game(self) -> Game:
        return self._play_out.game if self._play_out else self._game

    def tap(self, cell: Cell) -> None:
        if not self._answered:
            super().tap(cell)

    def play(self, move: Move) -> None:
        self._run(partial(self._judge, move))

    def pause(self) -> None:
        if self._play_out:
            self.job = None

    def scene(self) -> Scene:
        stage = Stage(self._play_out.card()) if self._play_out else self._stage()
        back = icon_button(self.context.navigator.back, "close", _(self._source.close_label))
        skippable = self._source.skippable and not self._answered
        skip = button(self._advance, _("Skip"), look="plain") if skippable else None
        top = h("div.stepper", back, h("span", self._source.counter()), skip)
        below = h("div.review.quiz", top, stage.card, h("div.row", *self._actions()))
        scene = review_scene(super().scene(), _(self._source.title), below)
        scene = self._source.scored(scene)._replace(solved=bool(self._good_move))
        if self._play_out:
            return self._play_out.drawn_on(scene)
        return scene._replace(overlay=stage.drawing)

    def _actions(self) -> list[Node]:
        if self._answered:
            advance = button(self._advance, self._source.advance_label(), look="primary")
            if self._play_out:
                return [self._button(self._show_answer, _("Back to the move")), advance]
            return [self._button(self._start_play_out, _("Show what follows")), advance]
        if self._exercise is None and self.job is None:  # The coach could not be loaded.
            return [self._button(self._ask, _("Continue"))]
        # The buttons that lead here are on the right, so a late second tap gives only a hint.
        return [
            self._button(self._give_up, _("Show the answer")),
            self._button(self._hint, _("Hint")),
        ]

    def _button(self, task: _Task, label: str) -> Node:
        return button(partial(self._run, task), label)

    def _run(self, task: _Task) -> None:
        """Do a task in place of any other, as soon as the coach has found the answer."""

        def job() -> Job:
            if self._exercise is None:
                yield from load_coach(self.context)
                finding = yield from examine(self._game, self._source.played, thorough=True)
                if self._source.withdraw_if_unfit(finding):
                    self._advance()
                    yield DRAW
                    return
                self._exercise = Exercise(self._game, finding)
            yield from task(self._exercise) or ()
            yield DRAW
            yield from self._source.find_next() or ()

        self.clear_marks()
        self.job = job()

    def _advance(self) -> None:
        def advance_after(search: Job) -> Job:
            yield from search
            self._advance()

        if search := self._source.find_next():
            self._run(lambda _exercise: advance_after(search))
        elif route := self._source.advance():
            self.context.navigator.replace(route)
        else:
            self.context.navigator.back()
            self.context.say(self._source.last_message())
            self.context.feedback.cue(Cue.SOLVED)

    def _ask(self, exercise: Exercise) -> None:
        if self._source.shows_played and exercise.finding.critique:
            self._stage = exercise.question

    def _hint(self, exercise: Exercise) -> None:
        self._hints += 1
        self._stage = partial(exercise.hint, self._hints)
        self._source.record(exercise.finding, solved=False)

    def _give_up(self, exercise: Exercise) -> None:
        self._source.record(exercise.finding, solved=False)
        self._show_answer(exercise)

    def _show_answer(self, exercise: Exercise) -> None:
        self._game, self._play_out, self._answered = exercise.game, None, True
        self._stage = exercise.answer
        self._flip(exercise, True)

    def _flip(self, exercise: Exercise, shows_better: bool) -> None:
        self.hint = None
        if self._source.shows_played:
            flip = partial(self._flip, exercise)
            self._stage = partial(exercise.compared, flip, better=shows_better)
        if shows_better:
            self.show_hint(exercise.better)

    def _start_play_out(self, exercise: Exercise) -> Job:
        self._play_out = PlayOut(self, exercise.game)
        return self._play_out.run(exercise.finding, self._good_move)

    def _judge(self, move: Move, exercise: Exercise) -> Job:
        verdict = yield from judge(position_of(exercise.game), move, thorough=True)
        self._answered = exercise.accepts(verdict)
        self._source.record(exercise.finding, solved=self._answered)
        self._stage = partial(exercise.right if self._answered else exercise.wrong, move)
        if self._answered:
            self._good_move = move
            self._play_without_drop(move)
        self.context.feedback.cue(Cue.RIGHT if self._answered else Cue.WRONG)

    def _play_without_drop(self, move: Move) -> None:
        """No new balls land, since they might block the line that the card is about to praise."""
        before, self.selected = self._game, None
        self._game, events = before.turn(move)
        if not isinstance(events[1], Cleared):
            state = before.state._replace(board=before.board.moved(move))
            self._game, events = Game(before.deal, state, before.packed), events[:1]
        self.show_turn(events, self._game)
