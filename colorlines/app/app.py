"""The application's loop: it passes each act to whoever answers it, and puts the view together."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from colorlines.app import routes
from colorlines.app.context import Context, Screen
from colorlines.app.intents import Intent
from colorlines.app.jobs import Job
from colorlines.app.links import Place
from colorlines.app.ports import Device, Storage
from colorlines.app.storage.store import Store
from colorlines.app.storage.tab import TabMemory
from colorlines.app.text import _, explained
from colorlines.app.trail import Trail
from colorlines.app.ui.feedback import Feedback
from colorlines.app.ui.speech import rules_name
from colorlines.app.ui.view import Dialog, SceneKind, View
from colorlines.engine.errors import RefusalError

_NOTICE_TIME = 10  # seconds
_PLACES = {Intent.MENU: Place.MENU, Intent.KEYS: Place.KEYS, Intent.LEAVE: Place.HOME}


class App:
    """It shows nothing until `follow` or `arrive` has told it where the page is."""

    def __init__(self, storage: Storage, session: Storage, device: Device) -> None:
        self.navigation: Trail = Trail(
            lambda route, new_visit: routes.open_route(self.context, route, new_visit=new_visit),
            lambda message: self.context.say(message),  # noqa: PLW0108 (it does not exist yet)
        )
        store = Store(storage, device.random_number())
        self.context: Context = Context(
            store, TabMemory(session), device, self.navigation, routes.advise
        )
        self._notice = ("", 0.0)
        self._today = device.today()
        self._hidden = False
        self._in_view: Screen | None = None

    @property
    def job(self) -> Job | None:
        """The work that is going on."""
        return self.context.job or self.navigation.screen.job

    def follow(self, fragment: str) -> None:
        """The page was opened by a link, or one was put into the address bar."""
        self.navigation.follow(fragment)
        self._settle()

    def restore(self, entries: Sequence[str]) -> None:
        """The page was reloaded, or went Back or Forward, to an entry of its history."""
        self.navigation.restore(entries)
        self._settle()

    def handle(self, intent: Intent, value: str = "") -> None:
        """Answer the shell or a key."""
        context = self.context
        with self._acting():
            if intent in _PLACES:
                self.navigation.go(_PLACES[intent])
            elif intent is Intent.SHOW_MOVES:
                context.change_settings(show_moves=value == "true")
            elif intent is Intent.SHAPES:
                context.change_settings(shapes=not context.settings.shapes)
            elif intent is Intent.DISMISS:
                if sheet := self.navigation.sheet:
                    sheet.dismiss()
            elif intent is not Intent.TAP or not self.navigation.sheet:
                self.navigation.screen.handle(intent, value)

    def call(self, action: Callable[[], None]) -> None:
        """Answer a control, unless what it was drawn for has since changed in another tab."""
        drawn_for = self.navigation.screen.game, type(self.navigation.sheet)
        with self._acting():
            if drawn_for == (self.navigation.screen.game, type(self.navigation.sheet)):
                action()

    def refresh(self) -> None:
        """Take in what another tab has stored, and the date."""
        self._today = self.context.device.today()
        self.context.refresh()
        self.navigation.screen.refresh()
        self._settle()

    def tick(self) -> None:
        """Time has passed."""
        with self._acting():
            pass

    def set_hidden(self, *, hidden: bool) -> None:
        """The tab has gone out of view, or come back."""
        self._hidden = hidden
        self.refresh()

    def work(self) -> float | None:
        """Do a little of the job. Returns a pause if it is time to draw."""
        with self._acting():
            screen, job = self.navigation.screen, self.job
            try:
                return next(job) if job else 0
            except StopIteration:
                pass
            except RefusalError as error:
                self.context.say(explained(error))
            for owner in (self.context, screen):
                if owner.job is job:
                    owner.job = None
            return 0

    def view(self) -> View:
        """The page as it should now be."""
        screen, sheet, settings = (
            self.navigation.screen,
            self.navigation.sheet,
            self.context.settings,
        )
        scene, rules = screen.scene(), screen.game.rules
        return View(
            scene,
            Dialog(type(sheet).__name__, sheet.render()) if sheet else None,
            tuple(self.navigation.entries),
            rules,
            "Color Lines" if rules == "classic" else rules_name(rules),
            f"{self._message()} {self._storage_warning()}".strip(),
            self.context.language,
            show_moves=settings.show_moves,
            shapes=settings.shapes,
            offer_shapes=not settings.welcomed and scene.kind is SceneKind.ORDINARY,
        )

    def take_feedback(self) -> Feedback:
        """What there is to play since this was last asked."""
        feedback, self.context.feedback = self.context.feedback, Feedback()
        return feedback

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """A tab that was frozen may have missed midnight, or the word of another's writes."""
        if self.context.store.changed_elsewhere() or self.context.device.today() != self._today:
            self.refresh()
        yield
        self._settle()

    def _settle(self) -> None:
        self.navigation.screen.update()
        if sheet := self.navigation.sheet:
            sheet.update()
        self.navigation.settle()
        in_view = None if self._hidden or self.navigation.sheet else self.navigation.screen
        if self._in_view and self._in_view is not in_view:
            self._in_view.set_in_view(in_view=False)
        if in_view:
            in_view.set_in_view(in_view=True)
        self._in_view = in_view

    def _message(self) -> str:
        return self.context.message or (
            "" if self.navigation.sheet else self.navigation.screen.status()
        )

    def _storage_warning(self) -> str:
        """A notice outlasts the next taps, which may have been made before it showed."""
        store, device = self.context.store, self.context.device
        if store.notice:
            self._notice, store.notice = (store.notice, device.now() + _NOTICE_TIME), ""
        notice, until = self._notice
        if notice and device.now() < until:
            return _(notice)
        return _("The game can't save: storage is full or blocked.") if store.failing else ""
