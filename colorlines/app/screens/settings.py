"""Every setting, and the way in and out for the player's data."""

from collections.abc import Callable
from functools import partial

from colorlines.app.context import Context, Sheet
from colorlines.app.jobs import Job
from colorlines.app.links import Place, SheetName
from colorlines.app.storage.backup import export_file
from colorlines.app.storage.importing import Imported, import_file
from colorlines.app.storage.settings import read_settings
from colorlines.app.text import LANGUAGES, _, ngettext
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, choice, h, switch
from colorlines.app.ui.speech import points_phrase
from colorlines.app.ui.view import SceneKind
from colorlines.app.widgets.theme import choose_theme
from colorlines.engine.errors import quoted
from colorlines.engine.rules import COLOURS


class SettingsSheet(Sheet):
    """The settings. A change shows at once; there is nothing to confirm."""

    def _export(self) -> None:
        device = self.context.device
        device.download(f"color-lines-{device.today()}.json", export_file(self.context.store))
        self.context.navigator.screen.refresh()  # The export has marked the game as copied.

    def _choose_file(self) -> None:
        self.context.device.choose_file(self._receive)

    def _receive(self, data: bytes) -> None:
        self.context.say(_("Reading the file…"))
        self.context.job = self._import(data)

    def _import(self, data: bytes) -> Job:
        context = self.context
        imported = yield from import_file(context.store, data, context.device.today())
        screen = context.navigator.screen
        before = screen.game
        idle = not before.packed and screen.scene().kind is SceneKind.ORDINARY
        context.refresh()
        screen.refresh()
        # A new device takes up the rules that the file's player had chosen.
        if idle and (rules := read_settings(context.store).rules) != context.settings.rules:
            context.change_settings(rules=rules)
            context.navigator.replace(Place.HOME)
        after = context.navigator.screen.game
        context.say(_report(context, imported, new_board=after != before and bool(after.packed)))

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.context.change_settings(**{name: value})

    def render(self) -> Node:
        settings = self.context.settings
        # Translators: "Auto" follows the system's theme, or the browser's language.
        themes = {"system": _("Auto"), "light": _("Light"), "dark": _("Dark"), "retro": _("Retro")}
        themes["desktop"] = _("1990s")
        speeds = {"normal": _("Normal"), "fast": _("Fast"), "off": _("Off")}
        ask = _("Ask before Undo or Coach")
        samples = (h("span", h("i", data_drawn=colour)) for colour in COLOURS)
        return framed(
            _("Settings"),
            self.dismiss,
            self._language(),
            choice(partial(choose_theme, self.context), _("Theme"), themes, settings.theme),
            choice(self._setter("speed"), _("Animation"), speeds, settings.speed),
            h(
                "div.switches",
                self._switch("shapes", _("Shapes on the balls")),
                h("div.samples", *samples, aria_hidden="true"),
                self._switch("no_help", _("Play without Undo or hints")),
                None if settings.no_help else self._switch("ask_before_help", ask),
                self._switch("coordinates", _("Coordinates")),
                self._switch("clock", _("Clock")),
                self._switch("sound", _("Sound")),
                h("div.needs-vibration", self._switch("vibration", _("Vibration"))),
                h("div.needs-keyboard", self._switch("letter_keys", _("Single-key shortcuts"))),
            ),
            button(self.context.link_to(SheetName.KEYS), _("Keyboard"), look="needs-keyboard"),
            h("h3", _("Your data")),
            h("p.quiet", _("It is kept on this device only. Importing adds to what is here.")),
            h("div.row", button(self._export, _("Export")), button(self._choose_file, _("Import"))),
        )

    def _switch(self, name: str, label: str) -> Node:
        return switch(self._setter(name), label, on=getattr(self.context.settings, name))

    def _language(self) -> Node:
        options = (
            h(
                "option",
                name,
                value=code,
                lang=code in LANGUAGES and code,
                selected=code == self.context.settings.language,
            )
            for code, name in ({"system": _("Auto")} | LANGUAGES).items()
        )
        select = h("select", *options, id="language").on("input", self._setter("language"))
        return h("div.field", h("label", _("Language"), **{"for": "language"}), select)


def _report(context: Context, imported: Imported, *, new_board: bool) -> str:
    """What to tell the player about an import, which may have put another game on the board."""
    games, said = imported.games, [_("Imported.")]
    if imported.damaged:
        names = ", ".join([*map(quoted, imported.damaged[:3]), *["…"][: len(imported.damaged[3:])]])
        said = [_("Imported, except for what is damaged in {parts}.").format(parts=names)]
    elif not imported.changed:
        return _("Imported. The file held nothing new.")
    if games.advanced:
        said.append(_("Your game was further on in the file, and goes on from there."))
    elif new_board:
        said.append(_("The file's game is on the board."))
    if games.ended:
        said.append(_("A game that was open here was finished elsewhere."))
    if games.waiting:
        waiting = ngettext(
            "{count} unfinished game waits under Recent games.",
            "{count} unfinished games wait under Recent games.",
            games.waiting,
        )
        said.append(waiting.format(count=games.waiting))
    for day, score in sorted(imported.contested.items())[-3:]:
        wording = _("Daily game, {date}: the better of two attempts counts, with {points}.")
        date = context.device.format_date(day, "short")
        said.append(wording.format(date=date, points=points_phrase(score)))
    return " ".join(said)
