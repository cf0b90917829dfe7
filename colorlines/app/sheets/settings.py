"""Every setting, and the way in and out for the player's data."""

from colorlines.app.markup import Node, button, choice, h, switch
from colorlines.app.sheets.rule_sets import rules_setting
from colorlines.app.sheets.sheet import Sheet, framed
from colorlines.app.text import LANGUAGES, _
from colorlines.engine.rules import COLOURS


class SettingsSheet(Sheet):
    """A change shows at once; there is nothing to confirm."""

    def on_export(self, _value: str) -> None:
        """Hand over a file with everything in it."""
        from colorlines.app.storage.backup import export_file  # noqa: PLC0415 (seldom needed)

        device = self.app.device
        text = export_file(self.app.store, device.now(), device.today())
        device.download(f"color-lines-{device.today()}.json", text)

    def on_import(self, _value: str) -> None:
        """Ask for such a file."""
        self.app.device.choose_file()

    def render(self) -> Node:
        """Its contents."""
        settings = self.app.settings
        # Translators: "Auto" follows the system's theme, or the browser's language.
        themes = {"system": _("Auto"), "light": _("Light"), "dark": _("Dark"), "retro": _("Retro")}
        speeds = {"normal": _("Normal"), "fast": _("Fast"), "off": _("Off")}
        samples = (h("span", h("i", data_drawn=colour)) for colour in COLOURS)
        return framed(
            _("Settings"),
            self._language(),
            choice("set", "theme", _("Theme"), themes, settings.theme),
            choice("set", "speed", _("Animation"), speeds, settings.speed),
            h(
                "div.switches",
                switch("set", "shapes", _("Shapes on the balls"), on=settings.shapes),
                h("div.samples", *samples, aria_hidden="true"),
                switch("set", "coordinates", _("Coordinates"), on=settings.coordinates),
                switch("set", "sound", _("Sound"), on=settings.sound),
                switch("set", "vibration", _("Vibration"), on=settings.vibration),
                switch("set", "letter_keys", _("Single-key shortcuts"), on=settings.letter_keys),
            ),
            rules_setting(self.app.rules),
            h("h3", _("Your data")),
            h("p.quiet", _("It is kept on this device only. Importing adds to what is here.")),
            h("div.row", button("export", _("Export")), button("import", _("Import"))),
        )

    def _language(self) -> Node:
        options = (
            h(
                "option",
                name,
                value=code,
                lang=code in LANGUAGES and code,
                selected=code == self.app.settings.language,
            )
            for code, name in ({"system": _("Auto")} | LANGUAGES).items()
        )
        select = h("select", *options, id="language", name="language", data_intent="set")
        return h("div.field", h("label", _("Language"), **{"for": "language"}), select)
