"""The question before one linked game replaces another that has points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.markup import Node, button, h
from colorlines.app.modes.linked import Linked
from colorlines.app.sheets.sheet import Sheet, framed
from colorlines.app.speech import points_phrase
from colorlines.app.text import _

if TYPE_CHECKING:
    from colorlines.app.app import App
    from colorlines.app.storage.saves import Save


class ReplaceSheet(Sheet):
    """The old game is on the board behind it, and stays unless the player says otherwise."""

    def __init__(self, app: App, old: Save, new: Save) -> None:
        super().__init__(app)
        self.old = old
        self.new = new

    def on_replace(self, _value: str) -> None:
        """Open the new link."""
        self.app.enter(Linked(self.app, self.new))

    def on_dismiss(self, value: str) -> None:
        """Keep the old game, under its own link."""
        super().on_dismiss(value)
        self.app.show_link(self.old.link, replace=True)

    def render(self) -> Node:
        """Its contents."""
        # Translators: {points} is a whole phrase, such as "8 points".
        question = _("A game from another link is unfinished ({points}). This link would end it.")
        return framed(
            _("Replace the linked game?"),
            h("p", question.format(points=points_phrase(self.old.game.score))),
            h(
                "div.row",
                button("dismiss", _("Keep it")),
                button("replace", _("Replace"), look="primary"),
            ),
        )
