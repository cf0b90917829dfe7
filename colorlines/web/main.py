"""Where the page enters Python."""

from js import document

# Each page imports only its own binding.
# ruff: noqa: PLC0415


def start() -> None:
    """Take the page over from the first paint."""
    root = document.documentElement
    if root.getAttribute("data-page") == "game":
        from colorlines.web.page import Page

        Page().connect()
    else:
        from colorlines.web.search_board import SearchBoard

        SearchBoard().connect()
    root.setAttribute("data-ready", "")
