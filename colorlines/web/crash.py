"""Shows an unexpected error. From then on nothing is written, so the save stays as it was."""

from collections.abc import Callable
from functools import partial
from traceback import format_exception

from pyscript import document, window

from colorlines.app.ui.crash import crash_report, crash_screen
from colorlines.app.ui.view import Dialog
from colorlines.engine.game import Game
from colorlines.web.sheet import SheetElement


def show_crash(error: Exception, game: Game | None, sheet: SheetElement) -> Callable[[], None]:
    """Show the crash screen, and return a function that shows it again if the player closes it.

    It asks the application for nothing, since the application may be what is broken.
    """
    report = crash_report(game.encode() if game else "", "".join(format_exception(error)))
    window.console.error(report)

    def copy() -> None:
        document.querySelector("#sheet textarea").select()
        if hasattr(window.navigator, "clipboard"):
            window.navigator.clipboard.writeText(report)

    dialog = Dialog("crash", crash_screen(report, copy, window.location.reload))
    sheet.hurry()
    sheet.show(dialog, "")
    return partial(sheet.show, dialog, "")
