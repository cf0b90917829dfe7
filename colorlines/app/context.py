"""The contract between the application and its screens: what they are given, and what they give."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol

from colorlines.app.intents import Intent
from colorlines.app.jobs import Job
from colorlines.app.links import Route, ScreenRoute
from colorlines.app.ports import Device
from colorlines.app.storage.results import BEST, UNASSISTED_BEST
from colorlines.app.storage.settings import Settings, choose_settings, read_settings
from colorlines.app.storage.store import Store
from colorlines.app.storage.tab import TabMemory
from colorlines.app.text import use_catalogue
from colorlines.app.ui.feedback import Feedback
from colorlines.app.ui.markup import Node
from colorlines.app.ui.view import Marks, Scene
from colorlines.engine.events import Event
from colorlines.engine.game import Game
from colorlines.engine.move import Move
from colorlines.engine.rules import RULE_SETS

# Thinks about a game, and reports each better move that it finds, with the reason said and drawn.
Advice = Callable[[Move, str, Node], None]
Adviser = Callable[["Context", Game, Advice], Job]


class Navigator(Protocol):
    """The ways to open and close screens and sheets. Each clears the message."""

    @property
    def screen(self) -> Screen:
        """The screen that has the board."""

    def go(self, route: Route) -> None:
        """Open a screen or a sheet, from which Back leads here. If it can't be, say why."""

    def replace(self, route: ScreenRoute) -> None:
        """Open a screen in place of the one that has the board."""

    def open(self, sheet: Sheet) -> None:
        """Open a sheet that has no route, and so does not outlive a reload."""

    def back(self) -> None:
        """Close whatever is on top, as the Back button does."""


class Context:
    """The application's shared parts, which every screen and sheet is given."""

    def __init__(
        self, store: Store, tab: TabMemory, device: Device, navigator: Navigator, advise: Adviser
    ) -> None:
        self.store = store
        self.tab = tab
        self.device = device
        self.navigator = navigator
        self.advise = advise
        self.job: Job | None = None  # work that goes on whatever the screen
        self.downloaded: dict[str, bytes] = {}  # assets that outlast a screen, by name
        self.feedback = Feedback()
        self.message = ""
        self.language = ""
        self.refresh()

    def say(self, message: str) -> None:
        """Show a message until the player next acts."""
        self.message = message

    def link_to(self, route: Route) -> Callable[[], None]:
        """A callback for a button that leads somewhere."""
        return lambda: self.navigator.go(route)

    def change_settings(self, **changes: object) -> None:
        """Store some settings, and show them."""
        choose_settings(self.store, changes)
        if "rules" in changes:
            self.tab.put("rules", str(changes["rules"]))
        self.refresh()

    def raise_best(self, game: Game) -> None:
        """Make a game's score Best, if it is higher."""
        if game.score > self.best.get(game.rules, 0):
            BEST.merge(self.store, {game.rules: game.score})
            self.best[game.rules] = game.score

    def refresh(self) -> None:
        """Read the settings and Best again. The rules stay this tab's, whatever another chooses."""
        stored = read_settings(self.store)
        if self.tab.get("rules") not in RULE_SETS:
            self.tab.put("rules", stored.rules)
        self.settings: Settings = stored._replace(rules=self.tab.get("rules"))
        self.best = BEST.read(self.store)
        self.unassisted_best = UNASSISTED_BEST.read(self.store)
        language = self.device.apply_settings(self.settings._asdict())
        if language != self.language:
            self.language, self.message = language, ""
            use_catalogue(self.device.catalogue(language))


class Sheet(ABC):
    """A dialog over the board."""

    reopens_on_back = False  # whether Back from something that it opened leads to it again

    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def render(self) -> Node:
        """The sheet's contents. Like `Screen.scene`, it changes nothing and starts no job."""

    def update(self) -> None:
        """Start any job that is due. It is called after the screen's `update`, while on top."""

    def dismiss(self) -> None:
        """Close, by the button, Escape, Back or a tap outside."""
        self.context.navigator.back()


class Screen(ABC):
    """A page that has the board: a game, a puzzle, a review or the coach at play."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.job: Job | None = None

    @property
    @abstractmethod
    def game(self) -> Game:
        """The game on the board."""

    @property
    def whole_game(self) -> Game:
        """The game to share as a replay or a challenge."""
        return self.game

    def invitation(self) -> str:
        """What to share in place of a game's links, if the board holds no game."""
        return ""

    def update(self) -> None:
        """Start any job that is due. It is called after every action, before the page is drawn."""

    def scene(self) -> Scene:
        """What to draw. Like `sheet` and `status`, it changes nothing and starts no job."""
        return Scene(self.game.state, Marks(), self.context.best.get(self.game.rules, 0))

    def sheet(self) -> Sheet | None:
        """A dialog that follows from the screen's own state. Its `dismiss` must end that state."""
        return None

    def handle(self, intent: Intent, value: str) -> None:
        """Answer an intent, if it means anything here."""

    def refresh(self) -> None:
        """Read the storage again, since another screen, tab or an import may have changed it."""

    def status(self) -> str:
        """What the message says when there is no other."""
        return ""

    def set_in_view(self, *, in_view: bool) -> None:
        """Learn whether the player can see the board: nothing covers it, and the tab shows."""

    def pause(self) -> None:
        """Stop what plays by itself, because something is about to cover the board."""

    def show_turn(self, events: list[Event], after: Game) -> None:
        """Have a turn acted out, sounded and spoken."""
        self.context.feedback.show_turn(events, after, self.context.settings.speed)
