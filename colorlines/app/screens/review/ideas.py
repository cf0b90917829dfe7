"""Tells which mistakes are one idea, missed more than once."""

from colorlines.coach.critique import Critique
from colorlines.engine.board import Board
from colorlines.engine.move import Move

# After this many moves without a repeat, the board has changed too much for it to be one idea.
_MEMORY = 8


class Ideas:
    """Two mistakes are one if their better moves share a ball, a target or a line."""

    def __init__(self) -> None:
        # For each flagged move, by how many came before it: all that missed its idea.
        self.groups: dict[int, list[int]] = {}
        self._last_seen: dict[object, tuple[int, list[int]]] = {}

    def add(self, index: int, board: Board, better: Move, critique: Critique) -> list[int]:
        """Take in the next mistake of the game. Returns all so far that missed its idea."""
        colour, evidence = board.cells[better.source], critique.remedy.evidence
        shared = [("from", better.source, colour), ("to", better.target, colour), *evidence.lines]
        # A missed clear is never grouped with other mistakes about the same line.
        traits = [(trait, critique.remedy.kind == "clears") for trait in shared]
        seen = (self._last_seen[trait] for trait in traits if trait in self._last_seen)
        group = next((group for last, group in seen if index - last <= _MEMORY), [])
        group.append(index)
        self.groups[index] = group
        self._last_seen.update(dict.fromkeys(traits, (index, group)))
        return group
