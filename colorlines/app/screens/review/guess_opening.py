"""Opens Guess the move, after a wait if its positions are still on their way."""

from contextlib import suppress

from colorlines.app.coaching.habits import HABITS
from colorlines.app.context import Context, Screen
from colorlines.app.jobs import Job
from colorlines.app.links import GuessLink, UnknownLinkError
from colorlines.app.screens.review.cards import card
from colorlines.app.screens.review.exercise_screen import ExerciseScreen
from colorlines.app.screens.review.guessing import TITLE, GuessRounds
from colorlines.app.screens.review.panel import review_scene
from colorlines.app.text import _
from colorlines.app.ui.markup import button, h
from colorlines.app.ui.view import Scene
from colorlines.engine.board import EMPTY_BOARD
from colorlines.engine.errors import UnreadableError
from colorlines.engine.game import Game
from colorlines.engine.rules import RULE_SETS
from colorlines.engine.turn import Deal, State
from colorlines.puzzles.guesses import read_guesses

_FILE = "guesses.tsv"
_POLL = 0.05  # seconds


def open_guess(context: Context, link: GuessLink) -> Screen:
    """Raises UnknownLinkError for a habit that this release does not have."""
    if link.habit and link.habit not in HABITS:
        raise UnknownLinkError
    if data := context.downloaded.get(_FILE):
        return ExerciseScreen(context, GuessRounds(context, read_guesses(data), link.habit))
    return GuessWaitingScreen(context, link)


class GuessWaitingScreen(Screen):
    """The empty board that shows until the positions have loaded."""

    def __init__(self, context: Context, link: GuessLink) -> None:
        super().__init__(context)
        self._link = link
        self._load()

    @property
    def game(self) -> Game:
        return Game(Deal(RULE_SETS["classic"], 0, EMPTY_BOARD), State(EMPTY_BOARD, ""))

    def scene(self) -> Scene:
        failed = _("The puzzles could not be loaded. Check the connection and try again.")
        said = card(None, _("Loading the puzzles…") if self.job else failed)
        again = None if self.job else button(self._load, _("Try again"), look="primary")
        return review_scene(super().scene(), _(TITLE), h("div.review", said, again))

    def _load(self) -> None:
        self.job = self._open_when_loaded()

    def _open_when_loaded(self) -> Job:
        with suppress(OSError, UnreadableError):  # With no job left, the scene says that it failed.
            while (data := self.context.device.asset(_FILE)) is None:
                yield _POLL
            read_guesses(data)  # Keep no file that can't be read.
            self.context.downloaded[_FILE] = data
            self.context.navigator.replace(self._link)
