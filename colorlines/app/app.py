"""The application's loop: it passes each action to whoever answers it, and builds the view."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from colorlines.app import routes
from colorlines.app.context import Context, Screen
from colorlines.app.intents import Intent
from colorlines.app.jobs import Job
from colorlines.app.links import Place, Route, SheetName
from colorlines.app.navigation import Navigation
from colorlines.app.notices import StorageNotices
from colorlines.app.ports import Device, Storage
from colorlines.app.storage.store import Store
from colorlines.app.storage.tab import TabMemory
from colorlines.app.storage.version1 import migrate
from colorlines.app.text import explained
from colorlines.app.ui.feedback import Feedback
from colorlines.app.ui.speech import rules_name
from colorlines.app.ui.view import Dialog, SceneKind, View
from colorlines.engine.errors import RefusalError

_ROUTES: dict[Intent, Route] = {
    Intent.MENU: SheetName.MENU,
    Intent.RULES: SheetName.RULES,
    Intent.KEYS: SheetName.KEYS,
    Intent.LEAVE: Place.HOME,
}
_OFFERS_SHAPES = 4  # moves for which a newcomer is asked "Colour-blind?"


class App:
    """The whole application, without a browser. Call `follow` or `restore` first."""

    def __init__(self, storage: Storage, session: Storage, device: Device) -> None:
        self.navigation = Navigation()
        store = Store(storage, device)
        migrate(store, device.today())
        self.context: Context = Context(
            store, TabMemory(session), device, self.navigation, routes.advise
        )
        self.navigation.context = self.context
        self._notices = StorageNotices(self.context)
        self._today = device.today()
        self._hidden = False
        self._in_view: Screen | None = None

    @property
    def job(self) -> Job | None:
        """The long work that is going on, if any."""
        return self.context.job or self.navigation.screen.job

    def follow(self, fragment: str) -> None:
        """Open the link that the page was loaded with, or one put into the address bar."""
        self.navigation.follow(fragment)
        self._update()

    def restore(self, entries: Sequence[str]) -> None:
        """Show an entry of the history, after a reload, Back or Forward."""
        self.navigation.restore(entries)
        self._update()

    def handle(self, intent: Intent, value: str = "") -> None:
        """Answer a tap on the board, a key or one of index.html's own buttons."""
        context = self.context
        with self._acting():
            if intent in _ROUTES:
                self.navigation.go(_ROUTES[intent])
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
        """Read the date and the storage again, since another tab may have written."""
        self.context.store.changed_elsewhere()
        self.context.store.retry()
        self._today = self.context.device.today()
        self.context.refresh()
        self.navigation.screen.refresh()
        self._update()

    def tick(self) -> bool:
        """Move the clock on, notice a new day, and try waiting writes. Returns whether to draw."""
        store, today = self.context.store, self._today
        was_failing = store.failing
        self.refresh() if was_failing else self.run(lambda: None)
        return (was_failing, today) != (store.failing, self._today)

    def run(self, action: Callable[[], None]) -> None:
        """Answer something that the device reports later, such as a file that was chosen."""
        with self._acting():
            action()

    def set_hidden(self, *, hidden: bool) -> None:
        """Learn that the tab has gone out of view, or come back."""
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
        """The page as it should now be. This changes nothing and starts no job."""
        screen, sheet, settings = (
            self.navigation.screen,
            self.navigation.sheet,
            self.context.settings,
        )
        scene, rules = screen.scene(), screen.game.rules
        newcomer = not settings.welcomed and scene.kind is SceneKind.ORDINARY
        just_begun = not settings.taught and screen.game.move_count < _OFFERS_SHAPES
        return View(
            scene,
            Dialog(type(sheet).__name__, sheet.render()) if sheet else None,
            tuple(self.navigation.entries),
            self.navigation.address,
            rules,
            "Color Lines" if rules == "classic" else rules_name(rules),
            f"{self._message()} {self._notices.text()}".strip(),
            self.context.language,
            show_moves=settings.show_moves,
            shapes=settings.shapes,
            offer_rules=newcomer,
            offer_shapes=newcomer and just_begun,
        )

    def take_feedback(self) -> Feedback:
        """What there is to play since this was last asked."""
        feedback, self.context.feedback = self.context.feedback, Feedback()
        return feedback

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Wrap an action. A tab that was asleep may have missed midnight or another's writes."""
        if self.context.store.changed_elsewhere() or self.context.device.today() != self._today:
            self.refresh()
        yield
        self._update()

    def _update(self) -> None:
        """Do all that follows from an action, so that `view` has nothing to change."""
        self.navigation.update()
        in_view = None if self._hidden or self.navigation.sheet else self.navigation.screen
        if self._in_view and self._in_view is not in_view:
            self._in_view.set_in_view(in_view=False)
        if in_view:
            in_view.set_in_view(in_view=True)
        self._in_view = in_view
        self._notices.update(sheet_open=bool(self.navigation.sheet))

    def _message(self) -> str:
        return self.context.message or (
            "" if self.navigation.sheet else self.navigation.screen.status()
        )
