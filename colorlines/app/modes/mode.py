"""What every mode has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from colorlines.app.motion import PACES, Turn
from colorlines.app.speech import turn_sentence
from colorlines.app.view import Marks, Scene

if TYPE_CHECKING:
    from colorlines.app.app import App
    from colorlines.app.jobs import Job
    from colorlines.app.sheets.sheet import Sheet
    from colorlines.engine.events import Event
    from colorlines.engine.game import Game
    from colorlines.engine.grid import Bitboard


class Mode(ABC):
    """A mode answers the intent "tap" with a method `on_tap`, and ignores those it lacks."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.job: Job | None = None

    @property
    @abstractmethod
    def game(self) -> Game:
        """The game on the board."""

    @property
    def whole_game(self) -> Game:
        """The game to share as a replay or a challenge."""
        return self.game

    def scene(self) -> Scene:
        """What to draw."""
        return Scene(self.game.state, Marks(), self.app.best.get(self.game.rules, 0))

    def open_to_taps(self) -> Bitboard:
        """The cells on which a tap would select a ball, or move one."""
        return 0

    def sheet(self) -> Sheet | None:
        """A dialog that follows from the mode's own state."""
        return None

    def catch_up(self) -> None:  # noqa: B027 (only modes that are saved have anything to do)
        """Take in what another tab or an import has stored."""

    def show_turn(self, events: list[Event], after: Game) -> Turn:
        """Have a turn acted out, sounded and spoken."""
        feedback = self.app.feedback
        feedback.turn = Turn(events, PACES[self.app.settings.speed], after.state.landing)
        feedback.cue = ""
        feedback.spoken = turn_sentence(events, after)
        return feedback.turn
