"""What the Hall of Fame and the statistics have in common."""

from colorlines.app.context import Context, Sheet
from colorlines.app.ui.markup import Node
from colorlines.app.widgets.rule_picker import rules_choice


class SheetByRules(Sheet):
    """A sheet that shows one rule set at a time, beginning with the one being played."""

    reopens_on_back = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rules = context.navigator.screen.game.rules

    def rules_choice(self) -> Node:
        """The buttons that choose it."""
        return rules_choice(self._show_rules, self.rules)

    def _show_rules(self, rules: str) -> None:
        self.rules = rules
