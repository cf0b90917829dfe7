"""A lesson on the board, and the list of them all."""

from functools import partial

from colorlines.app.context import Context, Sheet
from colorlines.app.links import LessonLink, Place, PuzzlesLink
from colorlines.app.screens.puzzles.panel import Control, goal_card, standing
from colorlines.app.screens.puzzles.screen import PuzzleScreen
from colorlines.app.storage.puzzles import FEATS, Go
from colorlines.app.storage.store import Store
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h, icon
from colorlines.puzzles.lessons import LESSONS
from colorlines.puzzles.puzzle import Puzzle

_SLOT = "lesson:"


def finished_lessons(store: Store) -> set[str]:
    """Their keys."""
    feats = FEATS.read(store)
    return {key for key in LESSONS if _SLOT + key in feats}


class LessonScreen(PuzzleScreen):
    """Its boards, one after another. Hints and failures cost nothing."""

    def __init__(self, context: Context, key: str, *, new_visit: bool) -> None:
        super().__init__(context, _SLOT + key)
        self._key, self._lesson = key, LESSONS[key]
        self.start(new_visit=new_visit)

    @property
    def _finished(self) -> bool:
        return self.attempt.solved and self.go.step == len(self._lesson.boards) - 1

    def title(self) -> str:
        return _(self._lesson.title)

    def puzzle_of(self, go: Go) -> Puzzle | None:
        boards = self._lesson.boards[go.step :]
        return boards[0] if boards and boards[0].id == go.puzzle else None

    def advance(self) -> None:
        step = (self.go.step + self.attempt.solved) % len(self._lesson.boards)
        self.begin(self._lesson.boards[step], step)
        if not step:
            feedback = self.context.feedback
            feedback.spoken = f"{_(self._lesson.text)} {feedback.spoken}"

    def count(self) -> None:
        if self._finished:
            FEATS.merge(self.context.store, {self.slot: 1})

    def card(self) -> Node:
        place = f"{self.go.step + 1}/{len(self._lesson.boards)}"
        figure = standing(_("Puzzle"), place, press=self.context.link_to(Place.LESSONS))
        return goal_card(self.attempt, figure, h("span.teaching", _(self._lesson.text)))

    def verdict(self) -> str:
        return _("You have finished this lesson!") if self._finished else super().verdict()

    def onward(self) -> Control:
        if not self.attempt.solved:
            return Control(self.context.link_to(Place.LESSONS), "book", _("Lessons"))
        if not self._finished:
            return Control(self.advance, "forward", _("Next puzzle"))
        keys = list(LESSONS)
        if later := keys[keys.index(self._key) + 1 :]:
            go_on = partial(self.context.navigator.replace, LessonLink(later[0]))
            return Control(go_on, "forward", _("Next lesson"))
        return super().onward()

    def extra(self) -> Control | None:
        if not self._finished or not self._lesson.theme:
            return None
        return Control(
            self.context.link_to(PuzzlesLink(self._lesson.theme)), "puzzle", _("Practise")
        )

    def invitation(self) -> str:
        """The whole lesson: some of its boards have a goal that no puzzle's link can hold."""
        link = f"{self.context.device.address()}#{LessonLink(self._key).fragment}"
        return f"Color Lines: {self.title()}\n{link}"


class LessonsSheet(Sheet):
    """In teaching order, with the first that is unfinished picked out."""

    reopens_on_back = True

    def render(self) -> Node:
        finished = finished_lessons(self.context.store)
        due = next((key for key in LESSONS if key not in finished), None)
        rows = (
            h("li", self._lesson(number, key, finished=key in finished, due=key == due))
            for number, key in enumerate(LESSONS, start=1)
        )
        about = h("p.quiet", _("Each lesson is one idea, and three boards to try it on."))
        return framed(_("Lessons"), self.dismiss, about, h("ol.lessons", *rows))

    def _lesson(self, number: int, key: str, *, finished: bool, due: bool) -> Node:
        return button(
            self.context.link_to(LessonLink(key)),
            h("span.place", icon("check") if finished else str(number), aria_hidden="true"),
            _(LESSONS[key].title),
            h("span.unseen", _("Finished")) if finished else None,
            look="primary" if due else "",
            data_finished=finished,
        )
