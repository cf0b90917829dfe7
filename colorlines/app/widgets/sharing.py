"""Sending text on, by whatever way the device has."""

from colorlines.app.context import Context, Sheet
from colorlines.app.ports import Picture
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, h


def share(context: Context, text: str, picture: Picture | None = None) -> None:
    """Share text by the share sheet, else the clipboard, else a sheet to copy it from."""
    context.device.share(
        text,
        picture=picture,
        copied=lambda: context.say(_("Copied to the clipboard.")),
        refused=lambda: context.navigator.open(CopySheet(context, text)),
    )


class CopySheet(Sheet):
    """A sheet with text to copy by hand, for a device that will neither share nor copy it."""

    def __init__(self, context: Context, text: str) -> None:
        super().__init__(context)
        self.text = text

    def render(self) -> Node:
        field = h("textarea", self.text, readonly=True, rows=6)
        return framed(_("Share"), self.dismiss, h("label.stack", _("Copy this text:"), field))
