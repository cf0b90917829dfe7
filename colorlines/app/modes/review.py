"""A replay, with the coach's verdicts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.analysis import Analysis, band_name
from colorlines.app.jobs import DRAW, Job, load_coach
from colorlines.app.modes.mode import Mode
from colorlines.app.modes.ordinary import note_peek
from colorlines.app.modes.practice import Practice
from colorlines.app.modes.review_panel import review_panel
from colorlines.app.text import _, explained
from colorlines.app.view import Marks, Scene
from colorlines.engine import record
from colorlines.engine.errors import UnreadableError
from colorlines.engine.timeline import Timeline

if TYPE_CHECKING:
    from colorlines.app.app import App
    from colorlines.engine.game import Game

# A game of ordinary length is replayed before it is first drawn; a longer one shows progress.
_REPLAYED_AT_ONCE = 600
_REPLAYED_PER_SLICE = 32


class Review(Mode):
    """It stands between two moves, and marks the one that was played next."""

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self.origin: tuple[Mode, str] | None = None  # what it was opened from, and its link
        self.timeline = Timeline(*record.read(text))
        self.analysis = Analysis(self.timeline)
        self._furthest = self._game = self.timeline.at(min(len(self.timeline), _REPLAYED_AT_ONCE))
        note_peek(app, self.timeline.deal)
        self.on_analyse()

    @property
    def game(self) -> Game:
        """The position on the board."""
        return self._game

    @property
    def whole_game(self) -> Game:
        """The game as far as it has been replayed."""
        return self._furthest

    @property
    def loading(self) -> bool:
        """Whether the moves are still being replayed for the first time."""
        return self._furthest.move_count < len(self.timeline)

    def on_analyse(self, _value: str = "") -> None:
        """Start the analysis, or go on with it."""
        self.job = self._work()

    def on_cancel(self, _value: str) -> None:
        """Stop the analysis, and keep what it has found."""
        self.job = None

    def on_return(self, _value: str) -> None:
        """Go back to where the review was opened."""
        if self.origin is None:
            self.app.on_leave()
            return
        mode, link = self.origin
        self.app.message = ""
        self.app.enter(mode)
        self.app.show_link(link)
        mode.catch_up()

    def on_seek(self, value: str) -> None:
        """Show the position after this many moves."""
        count = max(0, min(int(value), self._furthest.move_count))
        if count == self._game.move_count + 1:
            self._game, events = self._game.turn(self.timeline.move(count - 1))
            self.show_turn(events, self._game)
        else:
            self._game = self.timeline.at(count)
        self.app.say(self._caption())

    def on_step(self, value: str) -> None:
        """Go forward or back."""
        self.on_seek(str(self._game.move_count + int(value)))

    def on_practise(self, value: str) -> None:
        """Try the move after this many others again."""
        self.on_seek(value)
        self.app.enter(Practice(self.app, self))

    def scene(self) -> Scene:
        """The position, with the move that was played and any better one."""
        index, board, marks = self._game.move_count, self._game.board, Marks()
        if index < self._furthest.move_count:
            marks = Marks(played=board.route(self.timeline.move(index)))
        if (verdict := self.analysis.verdict(index)) and verdict.band != "fine":
            marks = marks._replace(hint=board.route(verdict.better))
        return (
            super()
            .scene()
            ._replace(title=_("Review"), marks=marks, panel=review_panel(self), reviewing=True)
        )

    def _caption(self) -> str:
        index = self._game.move_count
        if index == len(self.timeline):
            return _("The last position.")
        move = _("Move {number}: {move}.").format(number=index + 1, move=self.timeline.move(index))
        verdict = self.analysis.verdict(index)
        if not verdict:
            return move
        better = "" if verdict.band == "fine" else _("Better: {move}").format(move=verdict.better)
        return f"{move} {band_name(verdict.band)}. {better}".strip()

    def _work(self) -> Job:
        try:
            yield from self._replay_the_rest()
        except UnreadableError as error:
            self.app.on_leave()
            self.app.say(explained(error))
            return
        yield from load_coach(self.app.device)
        yield from self.analysis.run()
        self.app.feedback.spoken = _("The review is ready.")

    def _replay_the_rest(self) -> Job:
        slices = 0
        while self.loading:
            following = self._game is self._furthest
            count = min(self._furthest.move_count + _REPLAYED_PER_SLICE, len(self.timeline))
            self._furthest = self.timeline.at(count)
            if following:
                self._game = self._furthest
            slices += 1
            yield None if slices % 32 and self.loading else DRAW
