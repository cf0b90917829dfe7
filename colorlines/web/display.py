"""Shows a view, touching only what differs from the last."""

from js import colorlines

from colorlines.app.view import View
from colorlines.web.board import BoardElement
from colorlines.web.dom import Guard, by_id
from colorlines.web.sheet import SheetElement
from colorlines.web.tree import Tree


class Display:
    """The main screen, but for its picture. The board and the dialog each have a helper."""

    def __init__(self, guard: Guard) -> None:
        self.sheet = SheetElement(guard)
        self._board = BoardElement()
        self._panel = Tree(by_id("panel"))
        self._shown: dict[tuple[str, str], object] = {}

    def show(self, view: View, dialog_delay: float) -> None:
        """A dialog that opens waits for so many milliseconds."""
        self._board.show(view)
        self._show_figures(view)
        self._show_controls(view)
        prompt = view.scene.prompt
        if self._changed("prompt", "", prompt and (prompt, view.scene.state.board)):
            colorlines.showPrompt(prompt)
        self.sheet.show(view.dialog, view.message, dialog_delay)

    def _show_figures(self, view: View) -> None:
        scene, state = view.scene, view.scene.state
        for name, number in (("score", str(state.score)), ("best", str(scene.best))):
            self._set(name, "textContent", number)
            self._style(name, "--digits", len(number))
        self._set("message", "textContent", view.message)
        self._set("title", "textContent", scene.title or view.name)
        self._flag("scores", "data-crowned", on=scene.crowned)
        self._style("scores", "--rise", scene.rise)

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

    def _style(self, name: str, variable: str, value: float) -> None:
        if self._changed(name, variable, value):
            by_id(name).style.setProperty(variable, value)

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
