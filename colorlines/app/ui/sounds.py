"""What each moment sounds and feels like.

The chimes keep to one pentatonic scale, so that whichever of them overlap agree.
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

_MIDDLE_C = 261.63  # hertz
_SCALE = (0, 2, 4, 7, 9)  # semitones
_HIGHEST_RUN = 9  # notes; any more would be shrill


class Cue(Enum):
    """A kind of moment that has a sound, and perhaps a vibration."""

    SELECT = auto()
    DESELECT = auto()
    REFUSE = auto()
    ROLL = auto()
    LAND = auto()
    CLEAR = auto()
    BIG_CLEAR = auto()
    HEARTBEAT = auto()
    CROWN = auto()
    OVER = auto()
    RIGHT = auto()
    WRONG = auto()
    SOLVED = auto()


class TimedCue(NamedTuple):
    """A cue, and when to play it."""

    cue: Cue
    delay: float = 0  # milliseconds
    size: int = 0  # how many balls, which colour, or how hard


class Note(NamedTuple):
    """A struck tone. Its times are in seconds."""

    start: float
    pitch: float
    fade: float
    loudness: float
    glide: float = 1  # the pitch at its end, against that at its start


def _chime(start: float, degree: int, fade: float = 0.4, loudness: float = 0.09) -> Note:
    octave, place = divmod(degree, len(_SCALE))
    return Note(start, _MIDDLE_C * 2 ** (octave + _SCALE[place] / 12), fade, loudness)


def _knock(start: float, pitch: float, fade: float = 0.08, loudness: float = 0.1) -> Note:
    return Note(start, pitch, fade, loudness, glide=0.6)


def _tune(degrees: Iterable[int], beat: float, fade: float = 0.4) -> list[Note]:
    return [_chime(at * beat, degree, fade) for at, degree in enumerate(degrees)]


def _chord(start: float, degrees: Iterable[int], fade: float) -> list[Note]:
    return [_chime(start, degree, fade, 0.06) for degree in degrees]


def _run(balls: int) -> list[Note]:
    """A note for each ball, so a longer line climbs higher."""
    return _tune(range(5, 5 + min(balls, _HIGHEST_RUN)), 0.045)


_SOUNDS: dict[Cue, Callable[[int], list[Note]]] = {
    Cue.SELECT: lambda colour: [_chime(0, 4 + colour, 0.16, 0.07)],
    Cue.DESELECT: lambda _: [_knock(0, 420, 0.07, 0.06)],
    Cue.REFUSE: lambda _: [_knock(0, 240, 0.11, 0.14), _knock(0.1, 200, 0.14, 0.14)],
    Cue.ROLL: lambda _: [Note(0, 330, 0.13, 0.06, glide=1.5)],
    Cue.LAND: lambda balls: [_knock(0.06 * at, 520 - 60 * at, 0.07, 0.07) for at in range(balls)],
    Cue.CLEAR: _run,
    Cue.BIG_CLEAR: lambda balls: [
        _knock(0, 180, 0.3, 0.16),
        *_run(balls),
        *_chord(0.045 * min(balls, _HIGHEST_RUN), (3, 7, 10), 1.1),
    ],
    Cue.HEARTBEAT: lambda hard: [
        _knock(start, pitch, 0.16, 0.12 + 0.06 * hard)
        for start, pitch in ((0, 150), (0.17, 125), (0.52, 150), (0.69, 125))[: 2 + 2 * hard]
    ],
    Cue.CROWN: lambda _: [*_tune((3, 3, 5, 7), 0.12, 0.25), *_chord(0.5, (0, 5, 8, 10), 1.4)],
    Cue.OVER: lambda _: [*_tune((7, 5, 4), 0.2, 0.5), *_chord(0.62, (-1, 2), 1.2)],
    Cue.RIGHT: lambda _: _tune((8, 10), 0.09),
    Cue.WRONG: lambda _: _tune((2, -1), 0.13, 0.3),
    Cue.SOLVED: lambda _: [*_tune((5, 7, 8), 0.09), *_chord(0.27, (5, 7, 10), 0.9)],
}
# Milliseconds on, off, on and so forth.
_BUZZES = {
    Cue.REFUSE: [15, 50, 15],
    Cue.CLEAR: [25],
    Cue.BIG_CLEAR: [25, 50, 25, 50, 60],
    Cue.HEARTBEAT: [12, 150, 10],
    Cue.CROWN: [20, 100, 20, 100, 70],
    Cue.OVER: [90],
    Cue.WRONG: [15, 50, 15],
    Cue.SOLVED: [20, 70, 40],
}


def notes(cues: Iterable[TimedCue]) -> list[Note]:
    """All that these cues play, timed from now."""
    return [
        note._replace(start=note.start + timed.delay / 1000)
        for timed in cues
        for note in _SOUNDS[timed.cue](timed.size)
    ]


def buzzes(cues: Iterable[TimedCue]) -> list[int]:
    """One pattern for them all, since a second would cut the first short. It may be empty."""
    pattern = [0]
    for timed in cues:
        if timed.cue in _BUZZES:
            pattern += [max(0, round(timed.delay) - sum(pattern)), *_BUZZES[timed.cue]]
    return pattern if any(pattern) else []
