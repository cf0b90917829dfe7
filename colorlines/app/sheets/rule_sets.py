"""Choosing between the rule sets, which several sheets offer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.markup import Node, choice, h
from colorlines.app.sheets.sheet import Sheet
from colorlines.app.speech import rules_name
from colorlines.app.text import N_, _

if TYPE_CHECKING:
    from colorlines.app.app import App

_SUMMARIES = {
    "classic": N_("Seven colours. New balls land anywhere."),
    "forecast": N_("Small balls show where the next three will land."),
    "easy": N_("Five colours instead of seven."),
}


def rules_setting(chosen: str) -> Node:
    """The choice of what to play."""
    return h("div", _rules_choice("set", chosen), h("p.quiet", _(_SUMMARIES[chosen])))


def _rules_choice(intent: str, chosen: str) -> Node:
    return choice(
        intent, "rules", _("Rules"), {name: rules_name(name) for name in _SUMMARIES}, chosen
    )


class SheetByRules(Sheet):
    """A sheet that shows one rule set at a time, beginning with the one being played."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rules = app.rules

    def on_show_rules(self, assignment: str) -> None:
        """Show another rule set."""
        self.rules = assignment.partition("=")[2]

    def rules_choice(self) -> Node:
        """The buttons that choose it."""
        return _rules_choice("show_rules", self.rules)
