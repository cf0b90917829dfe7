"""The last fifty games."""

from colorlines.app.markup import Node, h
from colorlines.app.sheets.results import result_row
from colorlines.app.sheets.sheet import Sheet, framed
from colorlines.app.speech import rules_name
from colorlines.app.storage.results import RECENT
from colorlines.app.text import _


class RecentSheet(Sheet):
    """Newest first, each with its replay."""

    def render(self) -> Node:
        """Its contents."""
        rows = [
            result_row(
                self.app.device,
                result,
                _("Daily game") if result.daily else rules_name(result.rules),
            )
            for result in reversed(RECENT.read(self.app.store).values())
        ]
        empty = h("p.empty", _("No finished games yet."))
        return framed(_("Recent games"), h("ul.results", *rows) if rows else empty)
