"""Choosing between the rule sets: what to play, and whose scores to look at."""

from collections.abc import Callable
from typing import NamedTuple

from colorlines.app.context import Context
from colorlines.app.links import Place, SheetName
from colorlines.app.text import N_, _
from colorlines.app.ui.markup import Child, Node, choice, h, switch
from colorlines.app.ui.speech import rules_name
from colorlines.engine.rules import RULE_SETS


class _Card(NamedTuple):
    """How the menu shows a rule set."""

    picture: str = ".../RYB/..."  # three rows; a small letter is a ball that is yet to land
    line: str = ""


_CARDS = {
    "classic": _Card("RO./YGC/.BP", N_("Lines of five, in seven colours.")),
    "lines98": _Card("g.R/.R./Ryb", N_("Small balls and scores as in the 1990s.")),
    "easy": _Card("R.Y/.G./B.P", N_("Only five colours.")),
    "forecast": _Card(".r./CCC/p.o", N_("See where the next balls will land.")),
    "squares": _Card("GG./GGr/y..", N_("Clear squares of four.")),
    "blocks": _Card(".PP/PPP/PP.", N_("Clear clusters of seven.")),
}
_CARDS |= {rules: _Card() for rules in RULE_SETS if rules not in _CARDS}


def rules_setting(context: Context, usual_theme: str) -> Node:
    """The choice of what to play. The game changes under the menu, which stays open.

    Lines 98 offers the Desktop theme. Turning that off again leads to `usual_theme`.
    """

    def play(rules: str) -> None:
        context.change_settings(rules=rules)
        context.navigator.go(Place.HOME)
        context.navigator.go(SheetName.MENU)

    def use_desktop_theme(on: bool) -> None:
        context.change_settings(theme="desktop" if on else usual_theme)

    def card(rules: str) -> Node:
        line = f"{rules}-line"
        radio = h(
            "input",
            type="radio",
            name="rules",
            value=rules,
            checked=rules == chosen,
            aria_describedby=line,
        )
        return h(
            "div.rule",
            h("label", radio.on("input", play), _picture(rules), h("b", rules_name(rules))),
            h("small", _CARDS[rules].line and _(_CARDS[rules].line), id=line),
        )

    chosen = context.navigator.screen.game.rules
    offer = switch(
        use_desktop_theme, _("Use the 1990s desktop theme"), on=context.settings.theme == "desktop"
    )
    cards: list[Child] = [card(rules) for rules in _CARDS]
    cards.insert(list(_CARDS).index("lines98") + 1, offer if chosen == "lines98" else None)
    return h("fieldset.rules", h("legend.caption", _("Rules")), *cards)


def rules_choice(choose: Callable[[str], None], chosen: str) -> Node:
    """A small button for each rule set."""
    labels = {rules: h("b", _picture(rules), rules_name(rules)) for rules in _CARDS}
    return h("div.by-rules", choice(choose, _("Rules"), labels, chosen))


def _picture(rules: str) -> Node:
    balls = (
        h(
            "circle",
            cx=cell % 3,
            cy=cell // 3,
            r=0.43 if ball.isupper() else 0.22,
            data_drawn=ball.upper(),
        )
        for cell, ball in enumerate(_CARDS[rules].picture.replace("/", ""))
        if ball != "."
    )
    return h(f"svg.miniature.{rules}", *balls, viewBox="-.7 -.7 3.4 3.4", aria_hidden="true")
