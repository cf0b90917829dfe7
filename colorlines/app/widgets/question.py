"""The question before something that can't be undone."""

from collections.abc import Callable

from colorlines.app.context import Context, Sheet
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h


class Question(Sheet):
    """A sheet that asks for confirmation. Only the button named by `verb` calls `act`."""

    def __init__(
        self, context: Context, question: str, detail: str, verb: str, act: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._question, self._detail, self._verb, self._act = question, detail, verb, act

    def _agree(self) -> None:
        self.dismiss()
        self._act()

    def render(self) -> Node:
        cancel = button(self.dismiss, _("Cancel"), look="primary")
        answers = h("div.row", button(self._agree, self._verb), cancel)
        return framed(self._question, self.dismiss, h("p", self._detail), answers)
