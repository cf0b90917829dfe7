"""All that is on screen, as plain values. `web` draws the difference between two of them."""

from enum import Enum, auto
from typing import NamedTuple

from colorlines.app.ui.markup import Node
from colorlines.engine.grid import Bitboard, Cell
from colorlines.engine.turn import State

Track = tuple[Cell, ...]


class Marks(NamedTuple):
    """The marks on the board: the selection, its reach, a hint and the route under the mouse."""

    selected: Cell | None = None
    reach: Bitboard = 0
    hint: Track = ()
    hover: Track = ()


class SceneKind(Enum):
    """The kind of use that a screen makes of the board. The page lays itself out to suit."""

    ORDINARY = auto()  # the player's own game, which the first paint draws and "My game" opens
    OTHER_GAME = auto()  # a daily or a linked game, or one that the coach plays
    PUZZLE = auto()  # it has no duel, score, Best or preview
    REVIEW = auto()  # the panel needs room, and the board its coordinates


class Scene(NamedTuple):
    """A screen's part of the view."""

    state: State
    marks: Marks
    best: int | None  # None hides the player's Best
    kind: SceneKind = SceneKind.OTHER_GAME
    title: str = "Color Lines"
    prompt: str = ""
    king: int = 0  # the score on the king's tower
    king_label: str = ""  # whose score that is; without one there is no duel
    rival: int | None = None  # in a race, the friend's score after as many moves as the player's
    finished: bool = False  # the board takes no more moves
    shows_help: bool = True  # False hides Undo, Redo, Smart Move and Coach
    can_undo: bool = False
    can_redo: bool = False
    can_coach: bool = True
    panel: Node | None = None  # shown in place of the main buttons
    overlay: Node | None = None  # an <svg viewBox="0 0 9 9"> over the board; it takes no taps
    solved: bool = False
    clock: str = ""  # the time played

    @property
    def crowned(self) -> bool:
        """Whether the score has passed that on the tower. Only a friend's stays there so long."""
        return bool(self.king_label) and self.state.score > self.king


class Dialog(NamedTuple):
    """An open sheet. While its name stays the same it is patched, and keeps the focus."""

    name: str
    content: Node


class View(NamedTuple):
    """The whole page."""

    scene: Scene
    dialog: Dialog | None
    history: tuple[str, ...]  # what the browser's history should hold
    address: str  # the entry of the screen that has the board
    rules: str
    name: str  # the rule set's name, or the site's for classic
    message: str
    language: str
    show_moves: bool
    shapes: bool
    offer_rules: bool
    offer_shapes: bool
