"""Sound and vibration. Every sound is synthesised, so none is downloaded."""

from contextlib import suppress
from functools import cached_property

from pyodide.ffi import JsException
from pyscript import ffi, window

from colorlines.app.ui.sounds import Note, TimedCue, buzzes, notes
from colorlines.web.dom import Element, in_background

# The strength of each overtone, from none upwards: a soft mallet on wood.
_OVERTONES = [0, 1, 0.18, 0.04, 0.09]
_ECHO_TIME, _ECHO_LOUDNESS = 0.09, 0.18  # a small room
# Milliseconds. A running context keeps a phone's audio hardware awake, even in silence.
_SLEEP_AFTER = 20_000


class Senses:
    """The device's speaker and vibration motor, which play cues."""

    def __init__(self) -> None:
        self._audio: Element = None
        self._asleep = False
        self._waiting: list[TimedCue] = []
        self._sleep_timer = 0
        self._sleep_later = ffi.create_proxy(self._sleep)

    def play(self, cues: list[TimedCue], *, sound: bool, vibration: bool) -> None:
        """Schedule the cues."""
        if sound and cues and self._open():
            window.clearTimeout(self._sleep_timer)
            self._sleep_timer = window.setTimeout(self._sleep_later, _SLEEP_AFTER)
            if self._asleep or self._audio.state != "running":
                self._wake_for(cues)
            else:
                self._sound(cues)
        if vibration and (pattern := buzzes(cues)) and hasattr(window.navigator, "vibrate"):
            window.navigator.vibrate(ffi.to_js(pattern))

    def _open(self) -> bool:
        if self._audio is None and hasattr(window, "AudioContext"):
            if hasattr(window.navigator, "audioSession"):
                # Mix with the player's music, and obey the silent switch.
                window.navigator.audioSession.type = "ambient"
            with suppress(JsException):  # A device that will not open only means silence.
                self._audio = window.AudioContext.new()
        return self._audio is not None

    def _sleep(self) -> None:
        self._asleep = True  # Its own state changes only later.
        self._audio.suspend()

    def _wake_for(self, cues: list[TimedCue]) -> None:
        """A browser may put this off until a tap, and then only the latest cues are wanted."""
        self._asleep, self._waiting = False, cues
        waking = self._audio.resume()

        async def sound_once_awake() -> None:
            with suppress(JsException):
                await waking
                latest, self._waiting = self._waiting, []
                self._sound(latest)

        in_background(sound_once_awake())

    def _sound(self, cues: list[TimedCue]) -> None:
        now = self._audio.currentTime
        for note in notes(cues):
            self._strike(note._replace(start=now + note.start))

    def _strike(self, note: Note) -> None:
        tone, volume = self._audio.createOscillator(), self._audio.createGain()
        end, frequency, gain = note.start + note.fade, tone.frequency, volume.gain
        tone.setPeriodicWave(self._timbre)
        frequency.setValueAtTime(note.pitch, note.start)
        if note.glide != 1:
            frequency.exponentialRampToValueAtTime(note.pitch * note.glide, end)
        gain.setValueAtTime(0, note.start)
        gain.linearRampToValueAtTime(note.loudness, note.start + 0.004)
        gain.exponentialRampToValueAtTime(0.001, end)
        tone.connect(volume).connect(self._room)
        tone.start(note.start)
        tone.stop(end)

    @cached_property
    def _timbre(self) -> Element:
        return window.PeriodicWave.new(self._audio, ffi.to_js({"imag": _OVERTONES}))

    @cached_property
    def _room(self) -> Element:
        """What every note goes through. It gives a little of itself back, later."""
        room, delay, echo = (
            self._audio.createGain(),
            self._audio.createDelay(),
            self._audio.createGain(),
        )
        delay.delayTime.value, echo.gain.value = _ECHO_TIME, _ECHO_LOUDNESS
        room.connect(delay).connect(echo).connect(room).connect(self._audio.destination)
        return room
