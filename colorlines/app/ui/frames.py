"""The parts that sheets are made of."""

from collections.abc import Callable

from colorlines.app.text import _
from colorlines.app.ui.markup import Child, Node, h, icon_button


def heading(*title: Child) -> Node:
    """A sheet's title. It takes the focus, so that a held Enter presses nothing."""
    return h("h2", *title, id="sheet-title", tabindex=-1)


def framed(title: str, dismiss: Callable[[], None], *body: Child, tool: Child = None) -> Node:
    """A title bar with a button that closes the sheet and perhaps a `tool`, and a body."""
    close = icon_button(dismiss, "close", _("Close"))
    return h("div", h("header", heading(title), tool, close), h("div.body", *body))


def figures(values: dict[str, int]) -> Node:
    """A row of large numbers, one for each caption."""
    pairs = (h("div", h("dt", caption), h("dd", str(value))) for caption, value in values.items())
    return h("dl.figures", *pairs)
