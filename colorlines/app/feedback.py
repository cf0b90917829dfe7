"""What answers an intent once, as against the view, which stays."""

from colorlines.app.motion import Cue, Motion


class Feedback:
    """Gathered while an intent is handled, and then played by `web`."""

    def __init__(self) -> None:
        self.motion: Motion | None = None
        self.cues: list[Cue] = []
        self.spoken = ""
