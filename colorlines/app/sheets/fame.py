"""The Hall of Fame."""

from colorlines.app.markup import Node, switch
from colorlines.app.sheets.results import fame_list
from colorlines.app.sheets.rule_sets import SheetByRules
from colorlines.app.sheets.sheet import framed
from colorlines.app.storage.results import FAME, top_ten
from colorlines.app.text import _


class FameSheet(SheetByRules):
    """The ten best games, or the ten best that had no help."""

    unassisted = False

    def on_filter(self, assignment: str) -> None:
        """Switch between the two lists."""
        self.unassisted = assignment.endswith("true")

    def render(self) -> Node:
        """Its contents."""
        results = top_ten(FAME.read(self.app.store), self.rules, unassisted=self.unassisted)
        return framed(
            _("Hall of Fame"),
            self.rules_choice(),
            switch("filter", "unassisted", _("Unassisted games only"), on=self.unassisted),
            fame_list(self.app.device, results),
        )
