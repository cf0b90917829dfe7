"""The ways to play the pack. In all of them, the first go at a puzzle counts for the rating."""

from collections.abc import Callable
from datetime import date

from colorlines.app.context import Context
from colorlines.app.jobs import Job
from colorlines.app.links import Place
from colorlines.app.screens.puzzles.panel import Control, goal_card, standing
from colorlines.app.screens.puzzles.screen import PuzzleScreen
from colorlines.app.storage.puzzles import FEATS, OUTCOMES, Go
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, h
from colorlines.engine.errors import UnreadableError
from colorlines.puzzles.choosing import daily_entry, next_entry, streak_entry
from colorlines.puzzles.pack import Entry, read_pack
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.rating import Outcome, rating_curve
from colorlines.puzzles.themes import BANDS, THEMES, as_bits, band_of

_POLL = 0.05  # seconds


class FromPack(PuzzleScreen):
    """It has nothing to show until the pack is there."""

    def __init__(self, context: Context, slot: str, *, new_visit: bool) -> None:
        super().__init__(context, slot)
        self.pack: list[Entry] = []
        self._by_id: dict[str, Entry] = {}
        self._new_visit = new_visit
        self._read_outcomes()
        self._load()

    @property
    def entry(self) -> Entry:
        """That of the puzzle on the board."""
        return self._by_id[self.go.puzzle]

    @property
    def to_hub(self) -> Callable[[], None]:
        """Opens the sheet with the rating and the other ways to play."""
        return self.context.link_to(Place.PUZZLES)

    def puzzle_of(self, go: Go) -> Puzzle | None:
        return self._by_id[go.puzzle].puzzle if go.puzzle in self._by_id else None

    def count(self) -> None:
        """Only the first go. It is dated after all others, whatever the clock says."""
        entry, context = self.entry, self.context
        if entry.id not in self.outcomes:
            at = max(int(context.device.now()), self._latest.at + 1)
            outcome = Outcome(at, not self.go.spoiled, entry.rating, as_bits(entry.themes))
            OUTCOMES.merge(context.store, {entry.id: outcome})
            self._read_outcomes()
        if self.attempt.solved:  # A browser's question now interrupts nothing.
            context.device.keep_storage()

    def refresh(self) -> None:
        self._read_outcomes()
        super().refresh()

    def card(self) -> Node:
        """With the rating, and what this puzzle did to it."""
        before, rating = self.curve[-2:] if self._counted() else (0, self.curve[-1])
        change = rating - before
        moved = h("span.change", f" {change:+}", data_down=change < 0) if before else None
        figure = standing(_("Rating"), str(rating), moved, press=self.to_hub)
        return goal_card(self.attempt, figure, self.note())

    def note(self) -> str:
        """The difficulty and the themes, once they can no longer give the solution away."""
        if not self.attempt.solved:
            return ""
        wording = _("Difficulty {band} of {bands}")
        difficulty = wording.format(band=band_of(self.entry.rating) + 1, bands=BANDS)
        return "\u00a0· ".join([difficulty, *(_(THEMES[theme]) for theme in self.entry.themes)])

    def _counted(self) -> bool:
        """Whether this go made the rating's last step."""
        decided = self.go.spoiled or self.attempt.solved
        return decided and self.outcomes.get(self.go.puzzle) == self._latest

    def _read_outcomes(self) -> None:
        self.outcomes = OUTCOMES.read(self.context.store)
        self.curve = rating_curve(self.outcomes.values())
        self._latest = max(self.outcomes.values(), default=Outcome(0, False, 0, 0))

    def _load(self) -> None:
        self.halt(_("Loading the puzzles…"))
        self.job = self._fetch()

    def _fetch(self) -> Job:
        try:
            while (data := self.context.device.asset("pack.tsv")) is None:
                yield _POLL
            self.pack = read_pack(data)
        except (OSError, UnreadableError):
            again = Control(self._load, "again", _("Try again"), primary=True)
            self.halt(
                _("The puzzles could not be loaded. Check the connection and try again."), again
            )
            return
        self._by_id = {entry.id: entry for entry in self.pack}
        self.start(new_visit=self._new_visit)


class Rated(FromPack):
    """One after another, near the player's strength; of one theme, or of any."""

    def __init__(self, context: Context, theme: str, *, new_visit: bool) -> None:
        super().__init__(context, f"theme:{theme}" if theme else "rated", new_visit=new_visit)
        self._theme = theme

    def title(self) -> str:
        return _(THEMES[self._theme]) if self._theme else _("Puzzles")

    def outworn(self, *, new_visit: bool) -> bool:
        """Also one that was left failed, or was waiting here and has since been met elsewhere."""
        met = self.go.puzzle in self.outcomes and not (self.go.spoiled or self.attempt.solved)
        return met or (new_visit and self.attempt.over)

    def advance(self) -> None:
        seed = self.context.device.random_number()
        if entry := next_entry(self.pack, self.curve[-1], self.outcomes, seed, self._theme or None):
            self.begin(entry.puzzle)
        else:
            way_on = Control(self.to_hub, "forward", _("More puzzles"), primary=True)
            self.halt(_("You have tried every puzzle of this kind."), way_on)

    def onward(self) -> Control:
        """A puzzle can be left once it has counted, so that the rating can't pick its own."""
        if self.attempt.solved:
            return Control(self.advance, "forward", _("Next puzzle"))
        if self.go.spoiled:
            return Control(self.advance, "forward", _("Skip"))
        refusal = _("Try it first, or take a hint.")
        return Control(lambda: self.context.say(refusal), "forward", _("Skip"), usable=False)


class Streak(FromPack):
    """Ever harder, until the first failure. That puzzle can then be studied."""

    @property
    def length(self) -> int:
        """How many were solved in a row."""
        return self.go.step + (self.attempt.solved and not self.go.spoiled)

    def title(self) -> str:
        return _("Puzzle streak")

    def outworn(self, *, new_visit: bool) -> bool:
        return new_visit and (self.attempt.solved or self.go.spoiled)

    def advance(self) -> None:
        step, seed = 0 if self.go.spoiled else self.length, self.context.device.random_number()
        self.begin(streak_entry(self.pack, step, self.outcomes, seed).puzzle, step)

    def count(self) -> None:
        super().count()
        FEATS.merge(self.context.store, {"streak": self.length})

    def may_hint(self) -> bool:
        return self.go.spoiled

    def card(self) -> Node:
        figure = standing(_("Streak"), str(self.length), press=self.to_hub)
        best = FEATS.read(self.context.store).get("streak", 0)
        over = _("The streak is over. Your best is {best}.").format(best=best)
        return goal_card(self.attempt, figure, over if self.go.spoiled else self.note())

    def onward(self) -> Control:
        if self.go.spoiled:
            return Control(self.advance, "new", _("New streak"), primary=True)
        if self.attempt.solved:
            return Control(self.advance, "forward", _("Next puzzle"))
        refusal = _("A streak goes on until the first failure.")
        return Control(lambda: self.context.say(refusal), "forward", _("Skip"), usable=False)


class Daily(FromPack):
    """The same for everyone. It belongs to the day on which it was opened."""

    def title(self) -> str:
        day = date.fromordinal(self.go.step or self._today()).isoformat()
        return _("Daily puzzle, {date}").format(date=self.context.device.format_date(day, "short"))

    def outworn(self, *, new_visit: bool) -> bool:
        """A reload just after midnight must not swap the board under the player."""
        age = self._today() - self.go.step
        return bool(age) and (new_visit or age != 1 or self.attempt.solved)

    def advance(self) -> None:
        self.begin(daily_entry(self.pack, date.fromordinal(self._today())).puzzle, self._today())

    def count(self) -> None:
        super().count()
        if self.attempt.solved:
            FEATS.merge(self.context.store, {"daily": self.go.step})

    def _today(self) -> int:
        return date.fromisoformat(self.context.device.today()).toordinal()
