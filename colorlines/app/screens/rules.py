"""The sheet on which the player chooses a rule set."""

from functools import partial

from colorlines.app.context import Sheet
from colorlines.app.links import Place
from colorlines.app.text import N_, _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h, icon, switch
from colorlines.app.ui.speech import rules_name
from colorlines.app.widgets.rule_picker import RULES_IN_ORDER, miniature
from colorlines.app.widgets.theme import choose_theme

_DESCRIPTIONS = {
    "classic": N_("Lines of five, in seven colours."),
    "lines98": N_("See where balls will land. A line of five scores 10."),
    "easy": N_("Only five colours."),
    "forecast": N_("Classic, but you see where balls will land."),
    "squares": N_("Clear squares of four."),
    "blocks": N_("Clear clusters of seven."),
}


class RulesSheet(Sheet):
    """The list of rule sets. Each button leads to the player's own game under those rules."""

    def _play(self, rules: str) -> None:
        self.context.change_settings(rules=rules)
        self.context.navigator.go(Place.HOME)

    def _use_1990s_theme(self, on: bool) -> None:
        choose_theme(self.context, "desktop" if on else self.context.settings.earlier_theme)

    def render(self) -> Node:
        in_1990s = self.context.settings.theme == "desktop"
        return framed(
            _("Rules"),
            self.dismiss,
            h("div.rules", *map(self._button, RULES_IN_ORDER)),
            h("div.switches", switch(self._use_1990s_theme, _("Use the 1990s theme"), on=in_1990s)),
        )

    def _button(self, rules: str) -> Node:
        chosen = rules == self.context.navigator.screen.game.rules
        description = _(_DESCRIPTIONS[rules]) if rules in _DESCRIPTIONS else None
        return button(
            partial(self._play, rules),
            miniature(rules),
            h("b", rules_name(rules)),
            h("small", description, id=f"about-{rules}", aria_hidden="true"),
            icon("check") if chosen else None,
            look="entry",
            aria_describedby=f"about-{rules}",
            aria_current=chosen and "true",
        )
