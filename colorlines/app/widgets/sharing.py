"""Sending text on, by whatever way the device has."""

from colorlines.app.context import Context, Sheet
from colorlines.app.links import RaceLink
from colorlines.app.ports import Picture
from colorlines.app.storage.rows import LONGEST_NAME
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, h
from colorlines.engine.game import Game

LONGEST_FOR_CHATS = 2000  # characters in a link


def share(context: Context, text: str, picture: Picture | None = None) -> None:
    """Share text by the share sheet, else the clipboard, else a sheet to copy it from."""
    context.device.share(
        text,
        picture=picture,
        copied=lambda: context.say(_("Copied to the clipboard.")),
        refused=lambda: context.navigator.open(CopySheet(context, text)),
    )


def race_address(context: Context, game: Game, otherwise: str) -> str:
    """The address of a race against this game. If that is too long, the fragment `otherwise`."""
    site, race = context.device.address(), RaceLink(game.encode(), context.settings.signature)
    address = f"{site}#{race.fragment}"
    return address if game.packed and len(address) <= LONGEST_FOR_CHATS else f"{site}#{otherwise}"


def signature_field(context: Context) -> Node:
    """The field for the name that goes with a race. It is empty until the player fills it."""
    field = h(
        "input",
        type="text",
        value=context.settings.signature,
        placeholder=_("optional"),
        maxlength=LONGEST_NAME,
        dir="auto",
        autocomplete="nickname",
    ).on("input", lambda name: context.change_settings(signature=name[:LONGEST_NAME]))
    # Translators: the label of a field for the name that a friend will see.
    return h("label.field", _("Sent by"), field)


class CopySheet(Sheet):
    """A sheet with text to copy by hand, for a device that will neither share nor copy it."""

    def __init__(self, context: Context, text: str) -> None:
        super().__init__(context)
        self.text = text

    def render(self) -> Node:
        field = h("textarea", self.text, readonly=True, rows=6)
        return framed(_("Share"), self.dismiss, h("label.stack", _("Copy this text:"), field))
