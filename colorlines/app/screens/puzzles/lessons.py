"""The lessons: a source for the puzzle screen, and the sheet that lists them."""

from collections.abc import Callable
from functools import partial

from colorlines.app.context import Context, Sheet
from colorlines.app.links import LessonLink, PuzzlesLink, SheetName
from colorlines.app.screens.puzzles.panel import Control, figure_button, goal_card
from colorlines.app.screens.puzzles.progress import Progress, PuzzleState, lesson_slot
from colorlines.app.screens.puzzles.source import PuzzleSource
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h, icon
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.lessons import LESSONS
from colorlines.puzzles.puzzle import Puzzle


class LessonSource(PuzzleSource):
    """The source of one lesson's boards, in order. Hints and failures cost nothing."""

    def __init__(self, context: Context, key: str) -> None:
        super().__init__(context, lesson_slot(key))
        self._key, self._lesson = key, LESSONS[key]

    def title(self, state: PuzzleState) -> str:
        return _(self._lesson.title)

    def find(self, puzzle_id: str, step: int) -> Puzzle | None:
        boards = self._lesson.boards
        return boards[step] if step < len(boards) and boards[step].id == puzzle_id else None

    def next(self, after: PuzzleState) -> PuzzleState:
        step = (after.step + after.attempt.solved) % len(self._lesson.boards)
        return PuzzleState(Attempt.of(self._lesson.boards[step]), step)

    def record(self, state: PuzzleState) -> None:
        if self._finished(state):
            self.progress.record_lesson(self._key)

    def introduction(self, state: PuzzleState) -> str:
        task = super().introduction(state)
        return task if state.step else f"{_(self._lesson.text)} {task}"

    def card(self, state: PuzzleState) -> Node:
        count = f"{state.step + 1}/{len(self._lesson.boards)}"
        figure = figure_button(_("Puzzle"), count, press=self.context.link_to(SheetName.LESSONS))
        return goal_card(state.attempt, figure, h("span.teaching", _(self._lesson.text)))

    def verdict(self, state: PuzzleState) -> str:
        if self._finished(state):
            return _("You have finished this lesson!")
        return super().verdict(state)

    def next_button(self, state: PuzzleState, advance: Callable[[], None]) -> Control:
        if not state.attempt.solved:
            return Control(self.context.link_to(SheetName.LESSONS), "book", _("Lessons"))
        if not self._finished(state):
            return Control(advance, "forward", _("Next puzzle"))
        keys = list(LESSONS)
        if later := keys[keys.index(self._key) + 1 :]:
            open_next = partial(self.context.navigator.replace, LessonLink(later[0]))
            return Control(open_next, "forward", _("Next lesson"))
        return super().next_button(state, advance)

    def extra_button(self, state: PuzzleState) -> Control | None:
        if self._finished(state) and (theme := self._lesson.theme):
            return Control(self.context.link_to(PuzzlesLink(theme)), "puzzle", _("Practise"))
        return None

    def share_text(self, state: PuzzleState) -> str:
        """A link to the whole lesson, since some boards have a goal that no puzzle link holds."""
        link = f"{self.context.device.address()}#{LessonLink(self._key).fragment}"
        return f"Color Lines: {self.title(state)}\n{link}"

    def _finished(self, state: PuzzleState) -> bool:
        return state.attempt.solved and state.step == len(self._lesson.boards) - 1


class LessonsSheet(Sheet):
    """The list of lessons in teaching order. It highlights the first unfinished one."""

    reopens_on_back = True

    def render(self) -> Node:
        finished = set(filter(Progress(self.context).lesson_finished, LESSONS))
        suggested = next((key for key in LESSONS if key not in finished), None)
        rows = (
            h("li", self._lesson(number, key, finished=key in finished, suggested=key == suggested))
            for number, key in enumerate(LESSONS, start=1)
        )
        about = h("p.quiet", _("Each lesson is one idea, and three boards to try it on."))
        return framed(_("Lessons"), self.dismiss, about, h("ol.lessons", *rows))

    def _lesson(self, number: int, key: str, *, finished: bool, suggested: bool) -> Node:
        return button(
            self.context.link_to(LessonLink(key)),
            h("span.place", icon("check") if finished else str(number), aria_hidden="true"),
            _(LESSONS[key].title),
            h("span.unseen", _("Finished")) if finished else None,
            look="primary" if suggested else "",
            data_finished=finished,
        )
