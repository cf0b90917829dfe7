"""Links to the game on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.links import challenge_link, position_link, replay_link
from colorlines.app.markup import Node, button, h
from colorlines.app.sheets.sheet import Sheet, framed
from colorlines.app.speech import points_phrase
from colorlines.app.text import _

if TYPE_CHECKING:
    from colorlines.app.app import App


class ShareSheet(Sheet):
    """A challenge, a replay or the position."""

    def on_share(self, kind: str) -> None:
        """Send a line of text, and the link on a line of its own."""
        whole, points = self.app.mode.whole_game, points_phrase(self.app.mode.whole_game.score)
        if kind == "challenge":
            # Translators: {points} is a whole phrase, such as "8 points".
            text = _("Color Lines: {points}. Can you beat that on the same deal?")
            link = challenge_link(whole)
        elif kind == "replay":
            text, link = _("Color Lines: {points}. Here is the replay."), replay_link(whole)
        else:
            text, link = (
                _("Color Lines: what would you play here?"),
                position_link(self.app.mode.game),
            )
        self.app.device.share(f"{text.format(points=points)}\n{self.app.device.address()}#{link}")

    def render(self) -> Node:
        """Its contents."""
        kinds = {
            "challenge": (_("Challenge"), _("The same deal, with this score to beat")),
            "replay": (_("Replay"), _("Every move of this game")),
            "position": (_("Position"), _("The board as it stands, to play on from")),
        }
        buttons = (
            button("share", h("strong", title), " ", h("small", detail), look="tile", value=kind)
            for kind, (title, detail) in kinds.items()
        )
        return framed(_("Share"), *buttons)


class CopySheet(Sheet):
    """The last resort: the text, to copy by hand."""

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self.text = text

    def render(self) -> Node:
        """Its contents."""
        field = h("textarea", self.text, readonly=True, rows=6)
        return framed(_("Share"), h("label.stack", _("Copy this text:"), field))
