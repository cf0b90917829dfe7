"""Any earlier moment of a game, for Undo and for scrubbing through a replay."""

from colorlines.engine.game import Game
from colorlines.engine.move import Move
from colorlines.engine.record import MOVE_WIDTH, unpack_moves
from colorlines.engine.turn import Deal, opening

# Few enough moves to replay within a frame, and enough that a long game stays small.
_SPACING = 32


class Timeline:
    """Replays from the nearest checkpoint, and lays checkpoints only when first asked."""

    def __init__(self, deal: Deal, packed: str) -> None:
        self.deal = deal
        self.packed = packed
        self._checkpoints = [opening(deal)]

    def __len__(self) -> int:
        return len(self.packed) // MOVE_WIDTH

    def follow(self, packed: str) -> None:
        """Switch to another line of play on this deal, keeping the checkpoints they share."""
        while not packed.startswith(self._moves(0, (len(self._checkpoints) - 1) * _SPACING)):
            self._checkpoints.pop()
        self.packed = packed

    def move(self, index: int) -> Move:
        """The move that was played after `index` others."""
        return next(unpack_moves(self._moves(index, index + 1)))

    def at(self, count: int) -> Game:
        """The game after its first `count` moves."""
        nearest = count // _SPACING
        while len(self._checkpoints) <= nearest:
            last = len(self._checkpoints) - 1
            self._checkpoints.append(self._replayed(last, (last + 1) * _SPACING).state)
        return self._replayed(nearest, count)

    def _replayed(self, checkpoint: int, count: int) -> Game:
        start = checkpoint * _SPACING
        game = Game(self.deal, self._checkpoints[checkpoint], self._moves(0, start))
        return game.advanced(self._moves(start, count))

    def _moves(self, start: int, stop: int) -> str:
        return self.packed[start * MOVE_WIDTH : stop * MOVE_WIDTH]
