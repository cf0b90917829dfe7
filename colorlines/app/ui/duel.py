"""The king and the challenger: how they feel, and what they wear. See static/parts/_duel.html."""

from typing import NamedTuple

from colorlines.app.ui.markup import Node, h
from colorlines.app.ui.view import Scene

_TIGHT, _CROWDED = 27, 15  # free cells
_WAKES, _WORRIES = 0.3, 0.75  # parts of the king's score


class Rival(NamedTuple):
    """The king or the challenger, as the names of the drawings that make him up."""

    role: str
    face: str
    hat: str


def room(scene: Scene) -> str:
    """How near the board is to full: "ample", "tight" or "crowded". Only a duel is tense."""
    free = scene.state.board.free
    if free > _TIGHT or not scene.king_label:
        return "ample"
    return "tight" if free > _CROWDED else "crowded"


def rise(scene: Scene) -> float:
    """How near the score is to the king's, from 0 to 1."""
    return min(1, scene.state.score / scene.king) if scene.king else 0


def rivals(scene: Scene) -> tuple[Rival, Rival]:
    """The challenger and the king."""
    if not scene.state.board.free:
        return final_rivals(crowned=scene.crowned)
    crowded = room(scene) == "crowded"
    if scene.crowned:
        return _pair("afraid" if crowded else "glad", "sad", crowned=True)
    if crowded:
        return _pair("afraid", "glad")
    if rise(scene) >= _WORRIES:
        return _pair("calm", "afraid")
    return _pair("calm", "calm" if rise(scene) >= _WAKES else "asleep")


def final_rivals(*, crowned: bool, record: bool = False) -> tuple[Rival, Rival]:
    """The two, when the game has ended. A beginner's `record` may fall short of the king."""
    if crowned:
        return _pair("glad", "sad", crowned=True)
    return _pair("glad", "calm") if record else _pair("sad", "glad")


def _pair(challenger: str, king: str, *, crowned: bool = False) -> tuple[Rival, Rival]:
    return (
        Rival("challenger", challenger, "crown" if crowned else "helmet"),
        Rival("king", king, "bare" if crowned else "crown"),
    )


def portrait(rival: Rival) -> Node:
    """He is drawn both as a marble and in pixels, and the theme shows one."""
    role, face, hat = rival
    marble = _parts(f"rival-{role}", f"face-{face}", f"front-{role}", f"hat-{hat}")
    return h(
        f"svg.rival.{role}",
        h("g.marble", *marble),
        h("g.pixels", *_parts(f"pixel-{role}", f"pixel-{hat}")),
        viewBox="0 0 100 100",
        aria_hidden="true",
    )


def _parts(*names: str) -> list[Node]:
    return [h("use", href=f"#{name}") for name in names]
