"""Shows a view and plays its feedback, touching only what differs from the last."""

from pyscript import ffi, window

from colorlines.app.storage.settings import Settings
from colorlines.app.ui.feedback import Feedback
from colorlines.app.ui.shell import Shell, shell
from colorlines.app.ui.view import SceneKind, View
from colorlines.web.animator import Animator
from colorlines.web.board import BoardElement
from colorlines.web.dom import Act, by_id, keeping_focus
from colorlines.web.first_paint import leave_for_first_paint
from colorlines.web.senses import Senses
from colorlines.web.sheet import SheetElement
from colorlines.web.tree import Tree


class Display:
    """The whole page in the DOM. The board, dialog, motion and sound each have a helper."""

    def __init__(self, press: Act, act: Act) -> None:
        self.sheet = SheetElement(press, act)
        self._board = BoardElement()
        self._panel = Tree(by_id("panel"), press)
        self._overlay = Tree(by_id("overlay"), press)
        self._animator = Animator()
        self._senses = Senses()
        self._shell: Shell = {}
        self._shown: View | None = None

    def stop_motion(self) -> None:
        """Cut short whatever is moving."""
        self._animator.stop()
        self.sheet.hurry()

    def show(self, view: View, feedback: Feedback, settings: Settings) -> None:
        """Draw the view whole, and begin its motion over it."""
        before, self._shown = self._shown, view
        if before and before.scene.state != view.scene.state:
            self._animator.stop()
        motion = feedback.motion
        with keeping_focus():
            self._board.show(view)
            self._show_shell(view)
            self._panel.show(view.scene.panel)
            self._overlay.show(view.scene.overlay)
            self.sheet.show(view.dialog, view.message, self._animator.play(motion))
        if feedback.scroll_to_top or (before and before.address != view.address):
            window.scrollTo(0, 0)
            by_id("panel").scrollTop = 0
        self._senses.play(motion.cues, sound=settings.sound, vibration=settings.vibration)
        if feedback.spoken:
            # A live region is silent when its text stays the same.
            repeated = by_id("spoken").textContent == feedback.spoken
            by_id("spoken").textContent = feedback.spoken + ("\u00a0" if repeated else "")

    def _show_shell(self, view: View) -> None:
        lasting = shell(view)
        if view.scene.kind is SceneKind.ORDINARY and not lasting.items() <= self._shell.items():
            leave_for_first_paint(view.rules, view.scene.state, lasting)
        message = "" if view.dialog else view.message  # An open sheet shows it.
        values = lasting | {"message text": message, "clock text": view.scene.clock}
        if changes := dict(values.items() - self._shell.items()):
            window.colorlines.setShell(ffi.to_js(changes))
        self._shell = values
