"""The list of keys. static/js/keys.js is what answers them."""

from colorlines.app.context import Sheet
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, h


class KeysSheet(Sheet):
    """The list of keyboard shortcuts, which "?" opens."""

    def render(self) -> Node:
        keys = {
            _("Move around the board"): ("← ↑ → ↓",),
            _("Start or end of the row"): ("Home", "End"),
            _("Select a ball, or move it here"): ("Enter", _("Space")),
            _("Deselect"): ("Esc",),
            _("Undo"): ("U", "Ctrl+Z"),
            _("Redo"): ("R", "Ctrl+Y"),
            _("Smart Move"): ("S",),
            _("Coach"): ("C",),
            _("Hint in a puzzle, which costs rating"): ("S", "C"),
            _("New"): ("N",),
            _("Step through a replay"): ("← →", "Home", "End"),
            _("This list"): ("?",),
        }
        rows = (
            h("tr", h("th", action, scope="row"), h("td", *(h("kbd", key) for key in names)))
            for action, names in keys.items()
        )
        return framed(_("Keyboard"), self.dismiss, h("table.keys", h("tbody", *rows)))
