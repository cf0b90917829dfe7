"""A tap that is ringed in its own frame, and answered after it."""

from js import document

from colorlines.web.dom import Element


class HeldTap:
    """It changes no hook, so those always tell of one and the same view."""

    def __init__(self) -> None:
        self._name = ""
        self._cell: Element = None

    def hold(self, name: str) -> None:
        """Ring the cell. The tap before must have been released."""
        self._name, self._cell = name, document.querySelector(f'[data-cell="{name}"]')
        self._cell.setAttribute("data-awaited", "")

    def release(self) -> str:
        """Take the ring off, and return the cell's name: empty if no tap was held."""
        name, self._name = self._name, ""
        if name:
            self._cell.removeAttribute("data-awaited")
        return name
