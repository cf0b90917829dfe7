"""The question before the first Undo or Coach, which keeps a stray tap from spoiling a record."""

from collections.abc import Callable

from colorlines.app.context import Context, Sheet
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h, switch

WELL_UNDER_WAY = 30  # moves; a game that never clears is over after 26


class HelpQuestion(Sheet):
    """A sheet that asks whether to use help. Only the button named by `verb` calls `use`."""

    def __init__(self, context: Context, verb: str, use: Callable[[], None]) -> None:
        super().__init__(context)
        self._verb, self._use = verb, use

    def _agree(self) -> None:
        self.dismiss()
        self._use()

    def _stop_asking(self, stop: bool) -> None:
        self.context.change_settings(ask_before_help=not stop)

    def render(self) -> Node:
        cost = _("It will be marked as assisted, and won't count for your unassisted best.")
        stopped = not self.context.settings.ask_before_help
        cancel = button(self.dismiss, _("Cancel"), look="primary")
        return framed(
            _("Use help in this game?"),
            self.dismiss,
            h("p", cost),
            h("div.switches", switch(self._stop_asking, _("Don't ask again"), on=stopped)),
            h("div.row", button(self._agree, self._verb), cancel),
        )
