"""Groups the mistakes that miss the same idea, so that a review counts it once."""

from colorlines.coach.critique import Critique
from colorlines.engine.board import Board
from colorlines.engine.move import Move

# After this many moves without a repeat, the board has changed too much for it to be one idea.
_MOST_MOVES_APART = 8


class Ideas:
    """A game's mistakes, in groups whose better moves share a ball, a target or a line."""

    def __init__(self) -> None:
        # From each mistake's index to the indexes of its whole group.
        self.groups: dict[int, list[int]] = {}
        self._last_seen: dict[object, tuple[int, list[int]]] = {}

    def add(self, index: int, board: Board, better: Move, critique: Critique) -> list[int]:
        """Add the game's next mistake, and return its group."""
        colour, evidence = board.cells[better.source], critique.remedy.evidence
        shared = [("from", better.source, colour), ("to", better.target, colour), *evidence.lines]
        # A missed clear is never grouped with other mistakes about the same line.
        traits = [(trait, critique.remedy.kind == "clears") for trait in shared]
        seen = (self._last_seen[trait] for trait in traits if trait in self._last_seen)
        group = next((group for last, group in seen if index - last <= _MOST_MOVES_APART), [])
        group.append(index)
        self.groups[index] = group
        self._last_seen.update(dict.fromkeys(traits, (index, group)))
        return group
