"""The one menu, behind which is all that the main screen leaves out."""

from colorlines.app.markup import Node, button, h, icon
from colorlines.app.sheets.rule_sets import rules_setting
from colorlines.app.sheets.sheet import Sheet, framed
from colorlines.app.text import _


class MenuSheet(Sheet):
    """Ways to play, things to look at, and the guide."""

    def on_install(self, _value: str) -> None:
        """Hand over to the browser."""
        self.app.device.install()

    def render(self) -> Node:
        """Its contents."""
        return framed(
            _("Menu"),
            rules_setting(self.app.rules),
            h(
                "div.menu",
                _opens("calendar", "calendar", _("Daily game")),
                button("watch", icon("play"), _("Watch the coach")),
                _opens("fame", "crown", _("Hall of Fame")),
                _opens("statistics", "chart", _("Statistics")),
                _opens("recent", "games", _("Recent games")),
                _opens("share", "share", _("Share")),
                _opens("settings", "settings", _("Settings")),
                _opens("keys", "keys", _("Keyboard")),
            ),
            h(
                "nav.links",
                self._guide("how-to-play", "book", _("How to play")),
                self._guide("strategy", "bulb", _("Strategy")),
                self._guide("pathfinder", "route", _("How the pathfinder works")),
                aria_label=_("Guide"),
            ),
            self._install(),
        )

    def _guide(self, page: str, picture: str, title: str) -> Node:
        return h("a", icon(picture), title, href=f"guide/{self.app.language}/{page}.html")

    def _install(self) -> Node | None:
        way = self.app.device.install_way()
        if way == "prompt":
            return button("install", icon("install"), _("Install"), look="primary")
        hint = _("To install the game, tap Share in the browser, then Add to Home Screen.")
        return h("p.quiet", hint) if way == "hint" else None


def _opens(sheet: str, picture: str, title: str) -> Node:
    return button("open", icon(picture), title, value=sheet)
