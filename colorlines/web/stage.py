"""What can follow a view by a frame: its picture, and the motion, sound and speech."""

from js import document

from colorlines.app.feedback import Feedback
from colorlines.app.rehearsal import rehearse
from colorlines.app.storage.settings import Settings
from colorlines.app.view import View
from colorlines.engine.grid import CELLS
from colorlines.engine.turn import State
from colorlines.web.animator import Animator
from colorlines.web.dom import by_id
from colorlines.web.picture import Picture
from colorlines.web.senses import Senses


class Stage:
    """In a turn's first frame no ball has moved yet, so the old picture serves for it."""

    def __init__(self) -> None:
        self.senses = Senses()
        self._picture = Picture()
        self._animator = Animator(self._picture.balls, by_id("effects"))
        self._spoken = by_id("spoken")
        # The position that the running motion leads to. None once it is to be cut short.
        self._moving_to: State | None = None

    def rehearse(self) -> None:
        """Play a game, with its motion, on elements that are not in the page."""
        unseen = document.createElement("div")
        animator = Animator([unseen] * len(CELLS), unseen)
        animator.play(rehearse())
        animator.stop()

    def length_of(self, feedback: Feedback) -> float:
        """For how many milliseconds it would move the board."""
        return feedback.motion().length if self._animator.welcome else 0

    def interrupt(self) -> None:
        """Have the next `play` end any motion."""
        self._moving_to = None

    def play(self, view: View, feedback: Feedback, settings: Settings) -> None:
        """Draw the picture, and play the feedback over it."""
        if view.scene.state != self._moving_to:
            self._animator.stop()
        self._moving_to = view.scene.state
        self._picture.draw(view)
        motion = feedback.motion()
        if motion.steps and self._animator.welcome:
            self._animator.play(motion.steps)
        if motion.cues:
            self.senses.play(motion.cues, sound=settings.sound, vibration=settings.vibration)
        if feedback.spoken:
            # A live region is silent when its text stays the same.
            repeated = self._spoken.textContent == feedback.spoken
            self._spoken.textContent = feedback.spoken + ("\u00a0" if repeated else "")
