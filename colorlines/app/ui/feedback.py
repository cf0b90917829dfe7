"""What is played once in answer to an action: motion, sound and speech."""

from colorlines.app.ui.motion import PACES, Motion
from colorlines.app.ui.sounds import Cue, TimedCue
from colorlines.app.ui.speech import turn_sentence
from colorlines.engine.events import Event
from colorlines.engine.game import Game


class Feedback:
    """The motion, sound and speech that actions have asked for, until `web` plays them."""

    def __init__(self) -> None:
        self.motion = Motion()
        self.spoken = ""
        self.scroll_to_top = False  # whether the panel under the board should show its start

    def show_turn(self, events: list[Event], after: Game, speed: str) -> None:
        """Have a turn acted out, sounded and spoken."""
        self.motion = Motion(events, after, PACES[speed])
        self.spoken = turn_sentence(events, after)

    def cue(self, cue: Cue, size: int = 0) -> None:
        """Have one of the sounds in `sounds` follow the motion."""
        self.motion.cues.append(TimedCue(cue, self.motion.length, size))
