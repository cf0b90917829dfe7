"""The sources of exercises: a game's mistakes, and the stored ones. guessing.py has a third."""

from abc import ABC, abstractmethod
from typing import Protocol

from colorlines.app.coaching import schedule
from colorlines.app.context import Context
from colorlines.app.jobs import Job
from colorlines.app.links import Place, ReplayLink, ScreenRoute
from colorlines.app.screens.review.analysis import ORDINARY_LENGTH, Analysis, Finding
from colorlines.app.screens.review.cards import move_name
from colorlines.app.storage.reviews import MISTAKES
from colorlines.app.text import N_, _, ngettext
from colorlines.app.ui.view import Scene
from colorlines.coach.geometry import images
from colorlines.engine.board import Board
from colorlines.engine.errors import RefusalError
from colorlines.engine.game import Game
from colorlines.engine.grid import CELLS
from colorlines.engine.move import Move

_ORIENTATIONS = 7  # the rotations and reflections that change a board
_NONE_DUE = N_("No more mistakes are due today.")
_UNSOLVED = "mistake"  # in the tab's memory: the day and the key of a mistake that is being tried


class ExerciseSource(Protocol):
    """What the exercise screen is given: one position of a series, and what to do with results."""

    game: Game
    played: Move  # the move to improve on
    shows_played: bool  # whether the question draws that move
    skippable: bool
    title: str  # The screen translates these two.
    close_label: str

    def counter(self) -> str:
        """How far through the series the player is, in words."""

    def task(self) -> str:
        """What the question says under its heading, if it does not show the played move."""

    def advance_label(self) -> str:
        """The name of the button that leads on from an answer."""

    def scored(self, scene: Scene) -> Scene:
        """The scene with the source's own score and best, if it keeps them."""

    def find_next(self) -> Job | None:
        """Any work that must be done before `advance`. It runs while the player thinks."""

    def withdraw_if_unfit(self, finding: Finding) -> bool:
        """Drop the exercise if the coach's finding makes it pointless. Returns whether it did."""

    def record(self, finding: Finding, *, solved: bool) -> None:
        """Store the result of a try. A hint, or showing the answer, is a try that is not solved."""

    def advance(self) -> ScreenRoute | None:
        """Leave this exercise. Returns the route to the next one, if there is one."""

    def last_message(self) -> str:
        """What to say after the last exercise."""


class Mistakes(ABC):
    """The base of the sources for the player's own mistakes, which keep no score."""

    skippable = True

    @abstractmethod
    def has_next(self) -> bool:
        """Whether another mistake may follow."""

    def task(self) -> str:
        return ""

    def advance_label(self) -> str:
        return _("Next mistake") if self.has_next() else _("Done")

    def scored(self, scene: Scene) -> Scene:
        return scene


class GameMistakes(Mistakes):
    """The source for one game's mistakes, costliest first. Each has a link of its own."""

    title, close_label, shows_played = N_("Practice"), N_("Back to the review"), True

    def __init__(self, context: Context, analysis: Analysis, index: int) -> None:
        self._context, self._analysis, self._index = context, analysis, index
        self.game, self.played = analysis.timeline.at(index), analysis.timeline.move(index)

    @property
    def _still_ranking(self) -> bool:
        """After a reload the mistakes are ranked again, unless the game is too long to wait for."""
        short = len(self._analysis.timeline) <= ORDINARY_LENGTH
        return short and not (self._analysis.complete or self._analysis.cancelled)

    def counter(self) -> str:
        ranked = self._analysis.ranked
        if self._still_ranking or self._index not in ranked:
            return move_name(self._index)
        wording = _("Mistake {number} of {count}")
        return wording.format(number=ranked.index(self._index) + 1, count=len(ranked))

    def has_next(self) -> bool:
        return self._still_ranking or self._index in self._analysis.ranked[:-1]

    def find_next(self) -> Job | None:
        return self._analysis.run() if self._still_ranking else None

    def withdraw_if_unfit(self, finding: Finding) -> bool:
        return False

    def record(self, finding: Finding, *, solved: bool) -> None:
        """A mistake that was tried comes back tomorrow, whether or not it was put right."""
        if finding.critique:
            record = _mistake_record(self.game, self.played)
            schedule.remember(self._context.store, record, self._context.device.today())

    def advance(self) -> ScreenRoute | None:
        if not self.has_next():
            return None
        ranked = self._analysis.ranked
        return ReplayLink(self._analysis.record, trying=ranked[ranked.index(self._index) + 1])

    def last_message(self) -> str:
        """A mistake that was skipped does not come back, so nothing is promised of it."""
        timeline, store = self._analysis.timeline, self._context.store
        records = {_mistake_record(timeline.at(i), timeline.move(i)) for i in self._analysis.ranked}
        stored = (row.record for row in MISTAKES.read(store).values() if not row.learned)
        count = len(records.intersection(stored))
        wording = ngettext(
            "{count} mistake that you tried will come back in the menu, for another try.",
            "{count} mistakes that you tried will come back in the menu, for another try.",
            count,
        )
        return wording.format(count=count) if count else ""


class DueMistakes(Mistakes):
    """The source for stored mistakes that are due today. The first try sets the next due day."""

    title, close_label, shows_played = N_("Your mistakes"), N_("Back to the game"), False

    def __init__(self, context: Context) -> None:
        """Raises RefusalError if none is due."""
        self._store, self._tab, self._device = context.store, context.tab, context.device
        today = self._device.today()
        due = schedule.due_mistakes(self._store, today)
        # A wrong try has already rescheduled its mistake, but a reload must show it as before.
        day, _space, tried = self._tab.get(_UNSOLVED).partition(" ")
        if day == today and (stored := MISTAKES.read(self._store).get(tried)):
            due = {tried: stored._replace(returns=stored.returns - 1)} | due
        for key, stored in list(due.items()):
            if position := reoriented(stored.record, stored.returns):
                break
            schedule.retire(self._store, key, today)
            del due[key]
        else:
            raise RefusalError(_NONE_DUE)
        self.game, self.played = position
        self._key, self._count, self._rescheduled = key, len(due), (day, tried) == (today, key)

    def counter(self) -> str:
        return _("Due today: {count}").format(count=self._count)

    def has_next(self) -> bool:
        return self._count > 1

    def find_next(self) -> Job | None:
        return None

    def withdraw_if_unfit(self, finding: Finding) -> bool:
        """An earlier coach may have stored a move that this one does not fault."""
        if not finding.verdict.flagged:
            self._rescheduled = True
            schedule.retire(self._store, self._key, self._device.today())
        return not finding.verdict.flagged

    def record(self, finding: Finding, *, solved: bool) -> None:
        self._reschedule(solved=solved)
        self._tab.put(_UNSOLVED, "" if solved else f"{self._device.today()} {self._key}")

    def advance(self) -> ScreenRoute | None:
        """A mistake that is skipped waits until tomorrow, and does not count as a failure."""
        schedule.postpone(self._store, self._key, self._device.today())
        self._tab.put(_UNSOLVED, "")
        return Place.MISTAKES if schedule.due_mistakes(self._store, self._device.today()) else None

    def last_message(self) -> str:
        return _(_NONE_DUE)

    def _reschedule(self, *, solved: bool) -> None:
        if not self._rescheduled:
            self._rescheduled, today = True, self._device.today()
            schedule.reschedule(self._store, self._key, today, solved=solved)


def _mistake_record(game: Game, move: Move) -> str:
    """A game that starts at a position, and has the mistake as its only move."""
    start = Game.from_position(game.board, game.preview, 0, game.rules, game.landing)
    return start.play(move).encode()


def reoriented(record: str, returns: int) -> tuple[Game, Move] | None:
    """A stored mistake, rotated or mirrored anew for each return. None if it can't be played."""
    try:
        played = Game.decode(record)
    except RefusalError:
        return None
    game = Game(played.deal)
    if played.move_count != 1 or not game.deal.rules.of_lines:
        return None
    orientation = 1 + (returns + sum(played.moves[0])) % _ORIENTATIONS
    image = [images(cell)[orientation] for cell in CELLS]
    board = Board.from_cells("".join(game.board.cells[image.index(cell)] for cell in CELLS))
    landing = [image[cell] for cell in game.state.landing]
    move = Move(*(image[cell] for cell in played.moves[0]))
    return Game.from_position(board, game.preview, returns, game.rules, landing), move
