"""Runs a turn's steps with the Web Animations API."""

import json

from js import JSON, matchMedia

from colorlines.app.motion import Step
from colorlines.web.dom import Element, by_id

_FRAME = 16  # milliseconds; a turn's steps start after its first frame, and make that up


class Animator:
    """Nothing waits for it: stopping leaves the board as it already is underneath."""

    def __init__(self, balls: list[Element], effects: Element) -> None:
        """Stand-ins are put into `effects`."""
        self._balls = balls
        self._effects = effects
        self._stand_ins = by_id("stand-ins").content
        self._reduced_motion = matchMedia("(prefers-reduced-motion: reduce)")
        self._running: list[Element] = []

    @property
    def welcome(self) -> bool:
        """False if the system asks for less motion."""
        return not self._reduced_motion.matches

    def play(self, steps: list[Step]) -> None:
        """Start the steps."""
        # One crossing into JavaScript for all the keyframes is much quicker than one for each.
        timed = [(step.frames, self._timing(step)) for step in steps]
        for step, both in zip(steps, JSON.parse(json.dumps(timed)), strict=True):
            self._running.append(self._actor(step).animate(both[0], both[1]))

    def stop(self) -> None:
        """Drop every step."""
        if self._running:
            for animation in self._running:
                animation.finish()  # Cancelling is slower: it makes an exception for each.
            self._running.clear()
            self._effects.replaceChildren()

    def _timing(self, step: Step) -> dict[str, object]:
        # A real ball is held at its first frame until its moment; a stand-in is simply unseen.
        fill = "backwards" if step.actor == "cell" else "none"
        return {"delay": step.delay - _FRAME, "duration": step.duration, "fill": fill}

    def _actor(self, step: Step) -> Element:
        if step.actor == "cell":
            return self._balls[step.place]
        if step.actor == "streak":
            return self._effects.querySelector(".roller b")
        stand_in = self._stand_ins.querySelector(f".{step.actor}").cloneNode(True)
        if step.text:
            stand_in.firstChild.textContent = step.text
        else:
            stand_in.firstChild.setAttribute("data-drawn", step.colour)
        self._effects.append(stand_in)
        return stand_in
