"""The rule sets' small pictures, and the buttons that choose whose scores to look at."""

from collections.abc import Callable

from colorlines.app.text import _
from colorlines.app.ui.markup import Node, choice, h
from colorlines.app.ui.speech import rules_name
from colorlines.engine.rules import RULE_SETS

# Three rows of three cells. A small letter is a ball that is yet to land.
_PICTURES = {
    "classic": "RO./YGC/.BP",
    "lines98": "g.R/.R./Ryb",
    "easy": "R.Y/.G./B.P",
    "forecast": ".r./CCC/p.o",
    "squares": "GG./GGr/y..",
    "blocks": ".PP/PPP/PP.",
}
_DEFAULT_PICTURE = ".../RYB/..."
RULES_IN_ORDER = list(_PICTURES | RULE_SETS)


def rules_choice(choose: Callable[[str], None], chosen: str) -> Node:
    """A small button for each rule set."""
    labels = {rules: h("b", miniature(rules), rules_name(rules)) for rules in RULES_IN_ORDER}
    return h("div.by-rules", choice(choose, _("Rules"), labels, chosen))


def miniature(rules: str) -> Node:
    """A rule set's picture."""
    balls = (
        h(
            "circle",
            cx=cell % 3,
            cy=cell // 3,
            r=0.43 if ball.isupper() else 0.22,
            data_drawn=ball.upper(),
        )
        for cell, ball in enumerate(_PICTURES.get(rules, _DEFAULT_PICTURE).replace("/", ""))
        if ball != "."
    )
    return h(f"svg.miniature.{rules}", *balls, viewBox="-.7 -.7 3.4 3.4", aria_hidden="true")
