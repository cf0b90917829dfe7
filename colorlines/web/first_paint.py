"""What static/js/first-paint.js copies on the next visit, before Python has started."""

from contextlib import suppress

from colorlines.app.storage.rows import to_json
from colorlines.app.storage.store import PREFIX
from colorlines.app.ui.shell import Shell
from colorlines.engine.turn import State
from colorlines.web.storage import LocalStorage


def leave_for_first_paint(rules: str, state: State, shell: Shell) -> None:
    """It names its board, so that it is never shown beside a save that has since changed."""
    document = to_json({"board": state.board.cells, "shell": shell})
    with suppress(OSError):  # It is only a short cut.
        LocalStorage().put(f"{PREFIX}paint:{rules}", document)
