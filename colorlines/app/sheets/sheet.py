"""What every sheet has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from importlib import import_module
from typing import TYPE_CHECKING

from colorlines.app.markup import Child, Node, h, icon_button
from colorlines.app.text import _

if TYPE_CHECKING:
    from collections.abc import Callable

    from colorlines.app.app import App

_BY_NAME = {
    "menu": "MenuSheet",
    "fame": "FameSheet",
    "recent": "RecentSheet",
    "statistics": "StatisticsSheet",
    "calendar": "CalendarSheet",
    "share": "ShareSheet",
    "settings": "SettingsSheet",
    "keys": "KeysSheet",
}


class Sheet(ABC):
    """A dialog. Like a mode, it answers intents with `on_` methods."""

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def render(self) -> Node:
        """Its contents."""

    def on_dismiss(self, _value: str) -> None:
        """Close, by the button, Escape or a tap outside."""
        self.app.sheet = None
        self.app.message = ""


def sheet_named(name: str) -> Callable[[App], Sheet]:
    """The class in the module of that name."""
    sheet: Callable[[App], Sheet] = getattr(import_module(f"{__package__}.{name}"), _BY_NAME[name])
    return sheet


def heading(*title: Child) -> Node:
    """A sheet's title. It takes the focus, so that a held Enter presses nothing."""
    return h("h2", *title, id="sheet-title", tabindex=-1)


def framed(title: str, *body: Child) -> Node:
    """A title bar with a way back to the game, and a body."""
    close = icon_button("dismiss", "close", _("Back to the game"))
    return h("div", h("header", heading(title), close), h("div.body", *body))
