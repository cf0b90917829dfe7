"""The application: it passes each intent to whoever answers it, and puts the view together."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.feedback import Feedback
from colorlines.app.modes.ordinary import Ordinary
from colorlines.app.speech import rules_name
from colorlines.app.storage.best import BEST
from colorlines.app.storage.settings import SETTINGS, read_settings
from colorlines.app.storage.store import Store
from colorlines.app.text import _, explained, use_catalogue
from colorlines.app.view import Dialog, View
from colorlines.engine.errors import RefusalError

if TYPE_CHECKING:
    from colorlines.app.modes.mode import Mode
    from colorlines.app.ports import Device, Storage
    from colorlines.app.sheets.sheet import Sheet

# Whatever these open is imported inside them: a start pays only for the ordinary game.
# ruff: noqa: PLC0415

_NOTICE_TIME = 10  # seconds


class App:
    """An intent goes to the open sheet, else to the mode, else to an `on_` method here."""

    mode: Mode

    def __init__(
        self, storage: Storage, device: Device, fragment: str = "", seed: int | None = None
    ) -> None:
        """`seed` is that of the opening which the first paint chose, if it chose one."""
        self.device = device
        self.store = Store(storage, device.random_number())
        self.sheet: Sheet | None = None
        self.feedback = Feedback()
        self.message = ""
        self.link = ""
        self.language = ""
        self._notice = ("", 0.0)
        self._read_settings_and_best()
        if not (fragment and self._follow(fragment, reloaded=device.was_reloaded())):
            self.enter(Ordinary(self, seed))

    @property
    def rules(self) -> str:
        """Those of the ordinary game in this tab; another tab may since have chosen others."""
        return self.mode.game.rules if isinstance(self.mode, Ordinary) else self.settings.rules

    def handle(self, intent: str, value: str = "") -> None:
        """Answer one intent, on the newest stored state."""
        self._keep_up()
        for handler in (self.sheet or self.mode.sheet(), self.mode, self):
            if answer := getattr(handler, f"on_{intent}", None):
                answer(value)
                return

    def work(self) -> float | None:
        """Do a little of the mode's job. Returns a pause if it is time to draw."""
        self._keep_up()
        mode, job = self.mode, self.mode.job
        try:
            return next(job) if job else 0
        except StopIteration:
            pass
        except OSError:
            self.say(_("The coach could not be loaded. Check the connection and try again."))
        if mode.job is job:
            mode.job = None
        return 0

    def view(self) -> View:
        """The page as it should now be."""
        sheet, scene = self.sheet or self.mode.sheet(), self.mode.scene()
        dialog = Dialog(type(sheet).__name__, sheet.render()) if sheet else None
        rules = self.mode.game.rules
        return View(
            scene,
            dialog,
            "Color Lines" if rules == "classic" else rules_name(rules),
            f"{self.message} {self._storage_warning()}".strip(),
            self.language,
            show_moves=self.settings.show_moves,
            shapes=self.settings.shapes,
            offer_shapes=not self.settings.welcomed and not scene.title,
        )

    def take_feedback(self) -> Feedback:
        """What there is to play since this was last asked."""
        feedback, self.feedback = self.feedback, Feedback()
        return feedback

    def say(self, message: str) -> None:
        """Show a message until the player next acts."""
        self.message = message

    def enter(self, mode: Mode) -> None:
        """Give the board to another mode."""
        self.mode, self.sheet = mode, None

    def new_id(self) -> str:
        """An identifier for a game, the same on every device that it is exported to."""
        return f"{self.device.random_number():012x}"

    def change_settings(self, **changes: object) -> None:
        """Store some settings, and show them."""
        SETTINGS.merge(self.store, SETTINGS.parse(changes))
        self._read_settings_and_best()

    def catch_up(self) -> None:
        """Take in what another tab or an import has stored."""
        self._read_settings_and_best()
        self.mode.catch_up()

    def show_link(self, fragment: str, *, replace: bool = False) -> None:
        """Have the address bar say what is open, so that a reload resumes it."""
        self.link = fragment
        self.device.set_fragment(fragment, replace=replace)

    def import_file(self, data: bytes) -> None:
        """Merge an export file, or say what is wrong with it."""
        from colorlines.app.storage.backup import import_file

        try:
            fitted = import_file(self.store, data)
        except RefusalError as error:
            self.say(explained(error))
            return
        self.catch_up()
        if isinstance(self.mode, Ordinary):
            self.mode = Ordinary(self)
        kept = _("Imported. Your game in progress stays; the file's is under Recent games.")
        self.say(_("Imported.") if fitted else kept)

    def on_storage(self, _value: str) -> None:
        """Another tab has written."""
        self.catch_up()

    def on_link(self, fragment: str) -> None:
        """The address bar has changed."""
        self.message = ""
        if not fragment:
            self.link = ""
            self.enter(Ordinary(self))
        else:
            self._follow(fragment)

    def on_go(self, fragment: str) -> None:
        """Open one of our own links."""
        self.device.set_fragment(fragment, replace=False)
        self.on_link(fragment)

    def on_leave(self, _value: str = "") -> None:
        """Go back to the ordinary game."""
        self.on_go("")

    def on_open(self, name: str) -> None:
        """Open a sheet by name."""
        from colorlines.app.sheets.sheet import sheet_named

        self.message = ""
        self.sheet = sheet_named(name)(self)

    def on_set(self, assignment: str) -> None:
        """Change a setting, given as "name=value"."""
        name, _equals, value = assignment.partition("=")
        self.change_settings(**{name: {"true": True, "false": False}.get(value, value)})
        if name == "rules":
            sheet = self.sheet
            self.on_leave()
            self.sheet = sheet

    def on_toggle_shapes(self, _value: str) -> None:
        """The new player's offer of shapes."""
        self.change_settings(shapes=not self.settings.shapes)

    def on_review(self, record: str) -> None:
        """Open a game in the review."""
        from colorlines.app.modes.review import Review

        try:
            review = Review(self, record)
        except RefusalError as error:
            self.say(explained(error))
            return
        review.origin = (self.mode, self.link)
        self.message = ""
        self.enter(review)
        # As a link, it outlives a reload, and the Back button leads out of it.
        self.show_link(f"game={record}")

    def on_watch(self, _value: str) -> None:
        """Let the coach play."""
        from colorlines.app.modes.watch import Watch

        self.enter(Watch(self))

    def on_copied(self, _value: str) -> None:
        """There was no share sheet, and the clipboard took the text."""
        self.say(_("Copied to the clipboard."))

    def on_not_shared(self, text: str) -> None:
        """Neither the share sheet nor the clipboard would take the text."""
        from colorlines.app.sheets.share import CopySheet

        self.sheet = CopySheet(self, text)

    def _storage_warning(self) -> str:
        """A notice outlasts the next taps, which may have been made before it showed."""
        if self.store.notice:
            self._notice = self.store.notice, self.device.now() + _NOTICE_TIME
            self.store.notice = ""
        notice, until = self._notice
        if notice and self.device.now() < until:
            return _(notice)
        return _("The game can't save: storage is full or blocked.") if self.store.failing else ""

    def _keep_up(self) -> None:
        """A tab that was frozen may have missed the browser's word of another's writes."""
        if self.store.changed_elsewhere():
            self.catch_up()

    def _follow(self, fragment: str, *, reloaded: bool = False) -> bool:
        """Open a link. One that cannot be opened says why, and leaves all as it was."""
        from colorlines.app.opening_links import open_link

        try:
            open_link(self, fragment, reloaded=reloaded)
        except RefusalError as error:
            self.say(explained(error))
            self.show_link(self.link, replace=True)
            return False
        self.show_link(fragment, replace=True)
        return True

    def _read_settings_and_best(self) -> None:
        self.settings = read_settings(self.store)
        self.best = BEST.read(self.store)
        language = self.device.apply_settings(self.settings._asdict())
        if language != self.language:
            self.language, self.message = language, ""
            use_catalogue(self.device.catalogue(language))
