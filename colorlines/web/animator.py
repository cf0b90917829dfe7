"""Runs a turn's steps with the Web Animations API, and marks the balls that it brought."""

from functools import cache

from pyscript import document, ffi, window

from colorlines.app.ui.motion import Motion
from colorlines.app.ui.steps import Step
from colorlines.web.dom import Element, by_id

_INSIDES = {"ball": "<i></i>", "roller": "<i><b></b></i>"}


class Animator:
    """The player of animations. Stopping it is safe: the board underneath is already right."""

    def __init__(self) -> None:
        self._balls = list(by_id("board").querySelectorAll("i"))
        self._effects = by_id("effects")
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._running: list[Element] = []
        self._marked: list[Element] = []

    def play(self, motion: Motion) -> float:
        """Start the steps, unless the system asks for less motion. Returns their milliseconds."""
        for cell in motion.landed:
            self._marked.append(self._balls[cell].parentNode)
            self._marked[-1].setAttribute("data-landed", "")
        if not motion.steps or self._reduced_motion.matches:
            return 0
        for step in motion.steps:
            frames, timing = ffi.to_js(step.frames), ffi.to_js(self._timing(step))
            self._running.append(self._actor(step).animate(frames, timing))
        return motion.length

    def stop(self) -> None:
        """Drop every step and mark."""
        while self._marked:
            self._marked.pop().removeAttribute("data-landed")
        if self._running:
            for animation in self._running:
                animation.finish()  # Cancelling is slower: it makes an exception for each.
            self._running.clear()
            self._effects.replaceChildren()

    def _timing(self, step: Step) -> dict[str, object]:
        # A real ball is held at its first frame until its moment; a shape is simply unseen.
        fill = "backwards" if step.actor == "cell" else "none"
        return {"delay": step.delay, "duration": step.duration, "easing": step.easing, "fill": fill}

    def _actor(self, step: Step) -> Element:
        if step.actor == "cell":
            return self._balls[step.place]
        if step.actor == "streak":
            return self._effects.querySelector(".roller b")
        shape = _pattern(step.actor, step.colour).cloneNode(True)
        if step.text:
            shape.firstChild.textContent = step.text
        if step.span:
            shape.style.setProperty("--span", step.span)
        self._effects.append(shape)
        return shape


@cache
def _pattern(actor: str, colour: str) -> Element:
    """A temporary shape to copy, which takes one call where making it takes several."""
    pattern = document.createElement("div")
    pattern.className, pattern.innerHTML = actor, _INSIDES.get(actor, "<b></b>")
    pattern.firstChild.setAttribute("data-drawn", colour)
    return pattern
