"""What the player sees after an error that nothing expected."""

from collections.abc import Callable

from colorlines.app.text import _
from colorlines.app.ui.frames import heading
from colorlines.app.ui.markup import Node, button, h


def crash_report(record: str, trace: str) -> str:
    """All that is needed to see the error again."""
    return f"{record}\n\n{trace}".strip()


def crash_screen(report: str, copy: Callable[[], None], reload: Callable[[], None]) -> Node:
    """The crash screen. It is not a Sheet, since it must show when the application is broken."""
    field = h("textarea", report, readonly=True, rows=7)
    body = h(
        "div.body",
        h("p", _("Your game is saved. Reload the page to play on.")),
        h("label.stack", _("The game's record and the error, for a bug report:"), field),
        h("div.row", button(copy, _("Copy")), button(reload, _("Reload"), look="primary")),
    )
    return h("div", h("header", heading(_("Something went wrong"))), body)
