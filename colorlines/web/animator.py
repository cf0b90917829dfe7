"""Runs a turn's steps with the Web Animations API."""

import json

from js import JSON, matchMedia

from colorlines.app.motion import Motion, Step
from colorlines.web.dom import AfterPaint, Element, Guard, by_id

_FRAME = 16  # milliseconds


class Animator:
    """Nothing waits for it: stopping leaves the board as it already is underneath.

    In a turn's first frame no ball has moved yet. So that frame just holds the balls as they
    were, and the steps, which are slow to set up, take over from the second.
    """

    def __init__(self, cells: list[Element], guard: Guard) -> None:
        self._balls = [cell.firstChild for cell in cells]
        self._stage = by_id("effects")
        self._stand_ins = by_id("stand-ins").content
        self._reduced_motion = matchMedia("(prefers-reduced-motion: reduce)")
        self._after_first_frame = AfterPaint(self._start, guard)
        self._waiting: Motion | None = None
        self._running: list[Element] = []

    def play(self, motion: Motion) -> float:
        """Returns for how many milliseconds the board will move."""
        if self._reduced_motion.matches or not motion.steps:
            return 0
        for cell, colour in motion.before.items():
            self._balls[cell].setAttribute("data-held", colour)
        self._waiting = motion
        self._after_first_frame.schedule()
        return motion.length

    def stop(self) -> None:
        """Drop every step."""
        self._release()
        if self._running:
            for animation in self._running:
                animation.finish()  # Cancelling is slower: it makes an exception for each.
            self._running.clear()
            self._stage.replaceChildren()

    def _release(self) -> list[Step]:
        """Let go of the held balls. Returns the steps that were waiting."""
        motion, self._waiting = self._waiting, None
        if not motion:
            return []
        for cell in motion.before:
            self._balls[cell].removeAttribute("data-held")
        return motion.steps

    def _start(self) -> None:
        steps = self._release()
        # One crossing into JavaScript for all the keyframes is much quicker than one for each.
        timed = [(step.frames, self._timing(step)) for step in steps]
        for step, both in zip(steps, JSON.parse(json.dumps(timed)), strict=True):
            self._running.append(self._actor(step).animate(both[0], both[1]))

    def _timing(self, step: Step) -> dict[str, object]:
        # A real ball is held at its first frame until its moment; a stand-in is simply unseen.
        fill = "backwards" if step.actor == "cell" else "none"
        return {"delay": step.delay - _FRAME, "duration": step.duration, "fill": fill}

    def _actor(self, step: Step) -> Element:
        if step.actor == "cell":
            return self._balls[step.place]
        if step.actor == "streak":
            return self._stage.querySelector(".roller b")
        stand_in = self._stand_ins.querySelector(f".{step.actor}").cloneNode(True)
        if step.text:
            stand_in.firstChild.textContent = step.text
        else:
            stand_in.setAttribute("data-ball", step.colour)
        self._stage.append(stand_in)
        return stand_in
