"""Color Lines. The names in `__all__` are the public interface; all else is private."""

from typing import TYPE_CHECKING

from colorlines.engine.board import Board
from colorlines.engine.errors import IllegalMoveError, UnreadableError
from colorlines.engine.game import Game
from colorlines.engine.move import Move

if TYPE_CHECKING:
    from colorlines.coach.player import best_move
    from colorlines.coach.smart import smart_move

__all__ = [
    "Board",
    "Game",
    "IllegalMoveError",
    "Move",
    "UnreadableError",
    "best_move",
    "smart_move",
]

_PLAYERS = {"best_move": "colorlines.coach.player", "smart_move": "colorlines.coach.smart"}


def __getattr__(name: str) -> object:
    """Import the players on first use, so that the page starts without them."""
    if name not in _PLAYERS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(__import__(_PLAYERS[name], fromlist=[name]), name)
