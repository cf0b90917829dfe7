"""The page's one <dialog>. The browser traps the focus in it, and gives it back."""

import asyncio

from pyscript import document, ffi

from colorlines.app.ui.view import Dialog
from colorlines.web.dom import Act, by_id, in_background
from colorlines.web.tree import Tree


class SheetElement:
    """The <dialog> element, which shows whichever sheet the view has."""

    def __init__(self, press: Act, act: Act) -> None:
        self._act = act
        self._element = by_id("sheet")
        self._status = by_id("sheet-status")
        self._tree = Tree(by_id("sheet-body"), press)
        self._name = ""  # of the sheet that is open
        self._wanted: Dialog | None = None
        self._message = ""
        self._waiting = False

    def show(self, dialog: Dialog | None, message: str, delay: float = 0) -> None:
        """Open, patch or close. A delay lets the last turn of a game be seen first."""
        self._wanted, self._message = dialog, message
        if dialog and delay and not self._name:
            self._waiting = True
            in_background(self._draw_after(delay / 1000))
        elif not self._waiting:
            self._draw()

    def hurry(self) -> None:
        """Have the next `show` draw at once."""
        self._waiting = False

    def closed_by_player(self) -> bool:
        """Whether Escape or the Back button has closed what should be open."""
        return bool(self._name) and not self._element.open

    async def _draw_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._act(self.hurry)

    def _show_message(self) -> None:
        """The message sticks to the sheet's foot, so scroll the buttons there clear of it."""
        height = self._status.offsetHeight
        self._status.textContent = self._message
        self._element.scrollTop += max(0, self._status.offsetHeight - height)

    def _draw(self) -> None:
        dialog, before = self._wanted, self._name
        self._name = dialog.name if dialog else ""
        if self._name != before:
            self._tree.show(None)
        if not dialog:
            if before:
                self._element.close()
            return
        self._tree.show(dialog.content)
        if self._status.textContent != self._message:
            self._show_message()
        opening = not self._element.open
        if opening:
            self._element.showModal()
        if opening or self._name != before or not self._element.contains(document.activeElement):
            # Each sheet has a new title element, so `by_id` would remember a dead one.
            document.getElementById("sheet-title").focus()
            self._element.scrollTop = 0
            if new_entry := self._element.querySelector("li[aria-current]"):
                new_entry.scrollIntoView(ffi.to_js({"block": "nearest"}))
