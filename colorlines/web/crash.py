"""Shows an unexpected error. From then on nothing is written, so the save stays as it was."""

from collections.abc import Callable
from traceback import format_exception

from js import console, document, location, navigator

from colorlines.app.app import App
from colorlines.app.sheets.crash import crash_report, crash_screen
from colorlines.app.view import Dialog
from colorlines.web.sheet import SheetElement


def show_crash(error: Exception, app: App, sheet: SheetElement) -> Callable[[str], None]:
    """Returns what answers intents from now on."""
    report = crash_report(app.mode.whole_game.encode(), "".join(format_exception(error)))
    console.error(report)
    dialog = Dialog("crash", crash_screen(report))
    sheet.hurry()
    sheet.show(dialog, "")

    def answer(intent: str) -> None:
        sheet.show(dialog, "")
        if intent == "reload":
            location.reload()
        elif intent == "copy":
            document.querySelector("#sheet textarea").select()
            if hasattr(navigator, "clipboard"):
                navigator.clipboard.writeText(report)

    return answer
