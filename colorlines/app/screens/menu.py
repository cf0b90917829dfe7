"""The menu, which leads to all that the main screen leaves out."""

from colorlines.app.coaching.schedule import due_mistakes
from colorlines.app.context import Sheet
from colorlines.app.links import Place, Route, SheetName
from colorlines.app.storage.log import DAYS
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h, icon, icon_button
from colorlines.app.ui.speech import rules_name
from colorlines.app.widgets.rule_picker import miniature
from colorlines.engine.rules import RULE_SETS


class MenuSheet(Sheet):
    """The menu: ways to play first, then the rules and the guide, and then the rest."""

    def render(self) -> Node:
        return framed(
            _("Menu"),
            self.dismiss,
            h("div.ways", *self._ways_to_play()),
            self._rules(),
            self._guide(),
            h(
                "div.records",
                self._opens(SheetName.FAME, "crown", _("Hall of Fame")),
                self._opens(SheetName.STATISTICS, "chart", _("Statistics")),
                self._opens(SheetName.RECENT, "games", _("Recent games")),
            ),
            h(
                "div.row",
                self._opens(SheetName.SETTINGS, "settings", _("Settings"), "plain"),
                self._opens(SheetName.SHARE, "share", _("Share"), "plain"),
            ),
            self._install(),
            tool=self._mute(),
        )

    def _ways_to_play(self) -> list[Node | None]:
        context = self.context
        today = DAYS.read(context.store).get(context.device.today())
        waiting = "" if today and today.finished else _("You have yet to finish today's game.")
        coached = RULE_SETS[context.navigator.screen.game.rules].of_lines
        return [
            self._way(SheetName.CALENDAR, "calendar", _("Daily game"), waiting),
            self._way(SheetName.PUZZLES, "puzzle", _("Puzzles")),
            self._way(SheetName.LESSONS, "book", _("Lessons")),
            self._way(Place.WATCH, "coach", _("Watch the coach")) if coached else None,
            self._mistakes(),
        ]

    def _mistakes(self) -> Node | None:
        due = len(due_mistakes(self.context.store, self.context.device.today()))
        if not due:
            return None
        parts = icon("again"), _("Your mistakes"), h("b.count", str(due), aria_hidden="true")
        news = _("To try again today: {count}").format(count=due)
        return button(self.context.link_to(Place.MISTAKES), *parts, look="way-again", title=news)

    def _way(self, place: Route, picture: str, title: str, news: str = "") -> Node:
        """A button for a way to play. `news` adds a dot, and a tooltip that screen readers read."""
        look = f"way-{picture}.news" if news else f"way-{picture}"
        press = self.context.link_to(place)
        return button(press, icon(picture), title, look=look, title=news or None)

    def _opens(self, place: SheetName, picture: str, title: str, look: str = "") -> Node:
        return button(self.context.link_to(place), icon(picture), title, look=look)

    def _rules(self) -> Node:
        rules = self.context.navigator.screen.game.rules
        parts = miniature(rules), h("b", _("Rules")), " ", h("small", rules_name(rules))
        return button(self.context.link_to(SheetName.RULES), *parts, icon("forward"), look="entry")

    def _guide(self) -> Node:
        pages = f"{_('How to play')} · {_('Strategy')}"
        parts = icon("help"), h("b", _("Guide")), " ", h("small", pages), icon("forward")
        return h("a.button.entry", *parts, href=f"guide/{self.context.language}/how-to-play.html")

    def _mute(self) -> Node:
        muted = not self.context.settings.sound
        return icon_button(
            lambda: self.context.change_settings(sound=muted),
            "muted" if muted else "sound",
            _("Mute"),
            aria_pressed="true" if muted else "false",
        )

    def _install(self) -> Node | None:
        way = self.context.device.install_way()
        if way == "prompt":
            return button(self.context.device.install, icon("install"), _("Install"))
        if way != "hint":
            return None
        hint = _("To install the game, tap Share in the browser, then Add to Home Screen.")
        # On iOS the installed game has a storage of its own.
        move = _("The installed game starts empty. In Settings, use Export here and Import there.")
        return h("p.quiet", hint, " ", move if self._has_played() else None)

    def _has_played(self) -> bool:
        context = self.context
        begun = context.navigator.screen.game.packed
        return bool(begun or any(context.best.values()) or DAYS.read(context.store))
