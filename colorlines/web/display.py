"""Draws a view, touching only what differs from the last."""

from js import colorlines, document

from colorlines.app.feedback import Feedback
from colorlines.app.speech import colour_name
from colorlines.app.storage.settings import Settings
from colorlines.app.view import View
from colorlines.web.animator import Animator
from colorlines.web.board import BoardElement
from colorlines.web.dom import Guard, by_id
from colorlines.web.senses import Senses
from colorlines.web.sheet import SheetElement
from colorlines.web.tree import Tree

_CROWDED = 15  # free cells


class Display:
    """The main screen. The board, the dialog and the motion each have a helper."""

    def __init__(self, guard: Guard) -> None:
        self.sheet = SheetElement(guard)
        self._board = BoardElement()
        self._slots = list(by_id("preview").children)
        for slot in self._slots:
            slot.setAttribute("role", "img")
        self._animator = Animator(self._board.cells, guard)
        self.senses = Senses(guard)
        self._panel = Tree(by_id("panel"))
        self._spoken = by_id("spoken")
        self._shown: dict[tuple[str, str], object] = {}

    def settle(self) -> None:
        """End any motion at once."""
        self._animator.stop()
        self.sheet.hurry()

    def show(self, view: View, feedback: Feedback, settings: Settings) -> None:
        """Draw the view, and then play the feedback."""
        if self._board.show(view) or feedback.motion:
            self._animator.stop()
        focused = document.activeElement
        self._show_figures(view)
        self._show_controls(view)
        prompt = view.scene.prompt
        if self._changed("prompt", "", prompt and (prompt, view.scene.state.board)):
            colorlines.showPrompt(prompt)
        moving_for = self._animator.play(feedback.motion) if feedback.motion else 0
        self.sheet.show(view.dialog, view.message, delay=moving_for)
        if not view.dialog:
            self._board.catch_focus(focused)
        if feedback.spoken:
            # A live region is silent when its text stays the same.
            repeated = self._spoken.textContent == feedback.spoken
            self._spoken.textContent = feedback.spoken + ("\u00a0" if repeated else "")
        self.senses.play(feedback.cues, sound=settings.sound, vibration=settings.vibration)

    def _show_figures(self, view: View) -> None:
        scene, state = view.scene, view.scene.state
        self._set("score", "textContent", str(state.score))
        self._set("best", "textContent", str(scene.best))
        self._set("free", "textContent", str(state.board.free))
        self._set("message", "textContent", view.message)
        self._set("title", "textContent", scene.title or view.name)
        self._flag("free", "data-crowded", on=state.board.free <= _CROWDED)
        self._flag("scores", "data-crowned", on=scene.crowned)
        if self._changed("scores", "--rise", scene.rise):
            by_id("scores").style.setProperty("--rise", scene.rise)
        if self._changed("preview", "", (state.preview, view.language)):
            for slot, colour in zip(self._slots, state.preview, strict=True):
                slot.setAttribute("data-ball", colour)
                slot.setAttribute("aria-label", colour_name(colour))

    def _show_controls(self, view: View) -> None:
        scene = view.scene
        self._set("show-moves", "checked", view.show_moves)
        self._state("undo", "aria-disabled", on=not scene.can_undo)
        self._state("coach", "aria-disabled", on=not scene.can_coach)
        self._state("shapes-offer", "aria-pressed", on=view.shapes)
        self._flag("game", "data-reviewing", on=scene.reviewing)
        self._reveal("redo", shown=scene.can_redo)
        self._reveal("leave", shown=bool(scene.title))
        self._reveal("shapes-offer", shown=view.offer_shapes)
        self._reveal("controls", shown=scene.panel is None)
        self._reveal("panel", shown=scene.panel is not None)
        self._panel.show(scene.panel)

    def _set(self, name: str, field: str, value: object) -> None:
        if self._changed(name, field, value):
            setattr(by_id(name), field, value)

    def _flag(self, name: str, attribute: str, *, on: bool) -> None:
        if self._changed(name, attribute, on):
            by_id(name).toggleAttribute(attribute, on)

    def _state(self, name: str, attribute: str, *, on: bool) -> None:
        if self._changed(name, attribute, on):
            by_id(name).setAttribute(attribute, "true" if on else "false")

    def _reveal(self, name: str, *, shown: bool) -> None:
        self._flag(name, "hidden", on=not shown)

    def _changed(self, name: str, field: str, value: object) -> bool:
        changed = self._shown.get((name, field)) != value
        self._shown[name, field] = value
        return changed
