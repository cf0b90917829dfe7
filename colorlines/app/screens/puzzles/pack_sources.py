"""The sources that draw on the pack: rated puzzles, the streak and the daily puzzle."""

from collections.abc import Callable
from datetime import date

from colorlines.app.context import Context
from colorlines.app.jobs import Job
from colorlines.app.links import SheetName
from colorlines.app.screens.puzzles.panel import Control, figure_button, goal_card
from colorlines.app.screens.puzzles.progress import PuzzleState
from colorlines.app.screens.puzzles.source import PuzzleSource
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, h
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.choosing import daily_entry, next_entry, streak_entry
from colorlines.puzzles.pack import Entry, read_pack
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.rating import rating_curve
from colorlines.puzzles.themes import BANDS, THEMES, band_of

_POLL = 0.05  # seconds


class PackSource(PuzzleSource):
    """The base of the sources that use the pack. The first attempt at each puzzle is rated.

    Random choices are seeded by `Progress.version`, so a new tab draws the same puzzle.
    """

    def __init__(self, context: Context, slot: str) -> None:
        super().__init__(context, slot)
        self.pack: list[Entry] = []
        self._by_id: dict[str, Entry] = {}
        self.refresh()

    def download(self) -> Job:
        while (data := self.context.device.asset("pack.tsv")) is None:
            yield _POLL
        self.pack = read_pack(data)
        self._by_id = {entry.id: entry for entry in self.pack}

    def refresh(self) -> None:
        self.outcomes = self.progress.outcomes()
        self.ratings = rating_curve(self.outcomes.values())
        self._latest_outcome = max(self.outcomes.values(), default=None)

    def entry(self, state: PuzzleState) -> Entry:
        """The pack's row for the puzzle on the board."""
        return self._by_id[state.attempt.puzzle.id]

    def find(self, puzzle_id: str, step: int) -> Puzzle | None:
        return self._by_id[puzzle_id].puzzle if puzzle_id in self._by_id else None

    def outdated(self, state: PuzzleState) -> bool:
        """A puzzle gives way if another source has rated it, unless the next is no fresher."""
        if state.missed or state.attempt.solved or not self._rated(state):
            return False
        following = self.next(state)
        return following is None or not self._rated(following)

    def hint_costs_rating(self, state: PuzzleState) -> bool:
        return self.allows_hints(state) and not self._rated(state)

    def _rated(self, state: PuzzleState) -> bool:
        return state.attempt.puzzle.id in self.outcomes

    def record(self, state: PuzzleState) -> None:
        if (entry := self.entry(state)).id not in self.outcomes:
            self.progress.record_outcome(entry, clean=not state.missed)
            self.refresh()
        if state.attempt.solved:  # The browser may put a question, which now interrupts nothing.
            self.context.device.keep_storage()

    def card(self, state: PuzzleState) -> Node:
        """The goal and the rating, with its last change if this puzzle caused it."""
        outcome, change = self.outcomes.get(self.entry(state).id), None
        if outcome and outcome == self._latest_outcome and (state.missed or state.attempt.solved):
            points = self.ratings[-1] - self.ratings[-2]
            change = h("span.change", f" {points:+}", data_down=points < 0)
        to_hub = self.context.link_to(SheetName.PUZZLES)
        rating = figure_button(_("Rating"), str(self.ratings[-1]), change, press=to_hub)
        return goal_card(state.attempt, rating, self.description(state))

    def description(self, state: PuzzleState) -> str:
        """The difficulty and the themes, once they can no longer give the solution away."""
        if not state.attempt.solved:
            return ""
        entry, wording = self.entry(state), _("Difficulty {band} of {bands}")
        difficulty = wording.format(band=band_of(entry.rating) + 1, bands=BANDS)
        return "\u00a0· ".join([difficulty, *(_(THEMES[theme]) for theme in entry.themes)])

    def refused_skip(self, reason: str) -> Control:
        """A Skip button that only says why the puzzle can't be skipped."""
        return Control(lambda: self.context.say(reason), "forward", _("Skip"), usable=False)


class RatedSource(PackSource):
    """The source of untried puzzles near the player's rating, of one theme or of any."""

    def __init__(self, context: Context, theme: str | None) -> None:
        super().__init__(context, f"theme:{theme}" if theme else "rated")
        self._theme = theme

    def title(self, state: PuzzleState) -> str:
        return _(THEMES[self._theme]) if self._theme else _("Puzzles")

    def should_resume(self, saved: PuzzleState, *, new_visit: bool) -> bool:
        return not (new_visit and saved.attempt.over)

    def next(self, after: PuzzleState) -> PuzzleState | None:
        seed = self.progress.version(self.slot)
        entry = next_entry(self.pack, self.ratings[-1], self.outcomes, seed, self._theme)
        return PuzzleState(Attempt.of(entry.puzzle)) if entry else None

    def next_button(self, state: PuzzleState, advance: Callable[[], None]) -> Control:
        """A puzzle can be skipped only once it has counted, so nobody can pick the easy ones."""
        if state.attempt.solved:
            return Control(advance, "forward", _("Next puzzle"))
        if state.missed:
            return Control(advance, "forward", _("Skip"))
        return self.refused_skip(_("Try it first, or take a hint."))


class StreakSource(PackSource):
    """The source of ever harder puzzles. The first failure ends the streak and allows hints."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "streak")

    def title(self, state: PuzzleState) -> str:
        return _("Puzzle streak")

    def should_resume(self, saved: PuzzleState, *, new_visit: bool) -> bool:
        return not (new_visit and (saved.attempt.solved or saved.missed))

    def next(self, after: PuzzleState) -> PuzzleState:
        step = 0 if after.missed else _streak_length(after)
        entry = streak_entry(self.pack, step, self.outcomes, self.progress.version(self.slot))
        return PuzzleState(Attempt.of(entry.puzzle), step)

    def record(self, state: PuzzleState) -> None:
        super().record(state)
        self.progress.record_streak(_streak_length(state))

    def allows_hints(self, state: PuzzleState) -> bool:
        return state.missed

    def card(self, state: PuzzleState) -> Node:
        to_hub = self.context.link_to(SheetName.PUZZLES)
        length = figure_button(_("Streak"), str(_streak_length(state)), press=to_hub)
        over = _("The streak is over. Your best is {best}.").format(
            best=self.progress.best_streak()
        )
        return goal_card(state.attempt, length, over if state.missed else self.description(state))

    def next_button(self, state: PuzzleState, advance: Callable[[], None]) -> Control:
        if state.missed:
            return Control(advance, "new", _("New streak"), primary=True)
        if state.attempt.solved:
            return Control(advance, "forward", _("Next puzzle"))
        return self.refused_skip(_("A streak goes on until the first failure."))


def _streak_length(state: PuzzleState) -> int:
    return state.step + (state.attempt.solved and not state.missed)


class DailySource(PackSource):
    """The source of the daily puzzle, which counts for the day on which it was opened."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "daily")

    def title(self, state: PuzzleState) -> str:
        day = date.fromordinal(state.step or self._today().toordinal()).isoformat()
        return _("Daily puzzle, {date}").format(date=self.context.device.format_date(day, "short"))

    def should_resume(self, saved: PuzzleState, *, new_visit: bool) -> bool:
        """A reload just after midnight keeps yesterday's puzzle, if it is unsolved."""
        days_old = self._today().toordinal() - saved.step
        return days_old == 0 or (days_old == 1 and not new_visit and not saved.attempt.solved)

    def outdated(self, state: PuzzleState) -> bool:
        """Midnight changes the puzzle, unless the player has started on it."""
        return not (self._is_todays(state) or state.attempt.played or state.missed)

    def next_button(self, state: PuzzleState, advance: Callable[[], None]) -> Control:
        if self._is_todays(state):
            return super().next_button(state, advance)
        return Control(advance, "calendar", _("Today’s puzzle"))

    def next(self, after: PuzzleState) -> PuzzleState:
        today = self._today()
        return PuzzleState(Attempt.of(daily_entry(self.pack, today).puzzle), today.toordinal())

    def record(self, state: PuzzleState) -> None:
        super().record(state)
        if state.attempt.solved:
            self.progress.record_daily(state.step)

    def _is_todays(self, state: PuzzleState) -> bool:
        return state.step == self._today().toordinal()

    def _today(self) -> date:
        return date.fromisoformat(self.context.device.today())
