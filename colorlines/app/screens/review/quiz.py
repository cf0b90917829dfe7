"""One mistake to put right: the answer hidden, hints on request, and each try judged."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from colorlines.app.coaching.advice import load_coach, position_of
from colorlines.app.context import Context
from colorlines.app.game.interactive import InteractiveScreen
from colorlines.app.jobs import DRAW, Job
from colorlines.app.screens.review.analysis import Finding, examine
from colorlines.app.screens.review.cards import card
from colorlines.app.screens.review.exercise import Exercise, Stage
from colorlines.app.screens.review.follow_up import FollowUp
from colorlines.app.text import N_, _
from colorlines.app.ui.markup import Node, button, h, icon_button
from colorlines.app.ui.sounds import Cue
from colorlines.app.ui.view import Scene, SceneKind
from colorlines.coach.review import judge
from colorlines.engine.events import Cleared
from colorlines.engine.game import Game
from colorlines.engine.grid import Cell
from colorlines.engine.move import Move

_Task = Callable[[Exercise], Job | None]


class Quiz(InteractiveScreen):
    """A wrong move is drawn and not played, so the next try needs no button."""

    way_back = N_("Back to the review")
    reminding = True  # whether it shows the move that was played

    def __init__(self, context: Context, game: Game, played: Move) -> None:
        super().__init__(context)
        self._game, self._played = game, played
        self._exercise: Exercise | None = None
        self._stage: Callable[[], Stage] = lambda: Stage(card(_("Find the best move.")))
        self._hints = 0
        self.answered = False
        self._follow_up: FollowUp | None = None
        self.work_on(self._ask)

    @property
    def game(self) -> Game:
        return self._follow_up.game if self._follow_up else self._game

    @abstractmethod
    def tried(self, finding: Finding, *, unaided: bool) -> None:
        """The player has had a go, or asked for help. `unaided` means solved at the first go."""

    @abstractmethod
    def go_on(self) -> None:
        """Open the next mistake, or leave."""

    @abstractmethod
    def place(self) -> tuple[str, bool]:
        """Words for how far the player has got, and whether another mistake follows."""

    def meanwhile(self) -> Job:
        """Work to do while the player thinks."""
        yield from ()

    def finish(self, message: str) -> None:
        """Leave, after the last mistake."""
        self.context.navigator.back()
        self.context.say(message)
        self.context.feedback.cue(Cue.SOLVED)

    def work_on(self, task: _Task) -> None:
        """Do a task, as soon as the exercise has been worked out."""

        def job() -> Job:
            if self._exercise is None:
                yield from load_coach(self.context)
                finding = yield from examine(self._game, self._played, thorough=True)
                self._exercise = Exercise(self._game, finding)
            yield from task(self._exercise) or ()
            yield DRAW
            yield from self.meanwhile()

        self.clear_marks()
        self.job = job()

    def tap(self, cell: Cell) -> None:
        if not self.answered:
            super().tap(cell)

    def play(self, move: Move) -> None:
        """Have a try judged."""
        self.work_on(partial(self._judge, move))

    def pause(self) -> None:
        if self._follow_up:
            self.job = None

    def scene(self) -> Scene:
        """The board, as large as in the review and in the same place."""
        stage = Stage(self._follow_up.card()) if self._follow_up else self._stage()
        back = icon_button(self.context.navigator.back, "close", _(self.way_back))
        skip = None if self.answered else button(self.go_on, _("Skip"), look="plain")
        top = h("div.stepper", back, h("span", self.place()[0]), skip)
        panel = h("div.review.quiz", top, stage.card, h("div.row", *self._actions()))
        scene = super().scene()._replace(best=None, panel=panel, kind=SceneKind.REVIEW)
        if self._follow_up:
            return self._follow_up.drawn_on(scene)
        return scene._replace(overlay=stage.drawing)

    def _actions(self) -> list[Node]:
        if self.answered:
            label = _("Next mistake") if self.place()[1] else _("Done")
            onward = button(self.go_on, label, look="primary")
            if self._follow_up:
                return [self._button(self._show_answer, _("Back to the move")), onward]
            return [self._button(self._play_out, _("Play it out")), onward]
        if self._exercise is None and self.job is None:  # The weights did not come.
            return [self._button(self._ask, _("Continue"))]
        # The buttons that lead here are on the right, so a late second tap gives only a hint.
        return [
            self._button(self._give_up, _("Show the answer")),
            self._button(self._hint, _("Hint")),
        ]

    def _button(self, task: _Task, label: str) -> Node:
        return button(partial(self.work_on, task), label)

    def _ask(self, exercise: Exercise) -> None:
        self._stage = partial(exercise.asked, reminding=self.reminding)

    def _hint(self, exercise: Exercise) -> None:
        self._hints += 1
        self._stage = partial(exercise.hint, self._hints)
        self.tried(exercise.finding, unaided=False)

    def _give_up(self, exercise: Exercise) -> None:
        self.tried(exercise.finding, unaided=False)
        self._show_answer(exercise)

    def _show_answer(self, exercise: Exercise) -> None:
        self._game, self._follow_up, self.answered = exercise.game, None, True
        self._stage = exercise.answer
        self.show_hint(exercise.better)

    def _play_out(self, exercise: Exercise) -> Job:
        self._follow_up = FollowUp(self, exercise.game)
        return self._follow_up.run(exercise.better)

    def _judge(self, move: Move, exercise: Exercise) -> Job:
        verdict = yield from judge(position_of(exercise.game), move, thorough=True)
        self.answered = exercise.accepts(verdict)
        self.tried(exercise.finding, unaided=self.answered)
        self._stage = partial(exercise.right if self.answered else exercise.wrong, move)
        if self.answered:
            self._carry_out(move)
        self.context.feedback.cue(Cue.RIGHT if self.answered else Cue.WRONG)

    def _carry_out(self, move: Move) -> None:
        """No balls land, since they might spoil what is about to be praised."""
        before = self._game
        self.selected = None
        self._game, events = before.turn(move)
        if not isinstance(events[1], Cleared):
            state = before.state._replace(board=before.board.moved(move))
            self._game, events = Game(before.deal, state, before.packed), events[:1]
        self.show_turn(events, self._game)
