"""The coach, the strong computer player. It is given only what a human player sees."""

from collections.abc import Iterable, Iterator

from colorlines.coach import weights
from colorlines.coach.position import Landing, Position, read_position
from colorlines.coach.race import race
from colorlines.coach.search import best_moves, best_of
from colorlines.coach.steps import yielding
from colorlines.engine.board import Board
from colorlines.engine.errors import N_, UnreadableError, quoted
from colorlines.engine.move import Move

LEVELS = ("quick", "deep")


def best_move(
    board: Board | str,
    preview: Iterable[str],
    level: str = "quick",
    *,
    rules: str = "classic",
    landing: Landing = None,
) -> Move | None:
    """The coach's move, or None if there is no legal one. The same input gives the same move.

    `level` is "quick" or "deep". `landing` names the cells where the preview is shown to land.
    """
    *_, move = think(board, preview, level, rules=rules, landing=landing)
    return move


def think(
    board: Board | str,
    preview: Iterable[str],
    level: str = "quick",
    *,
    rules: str = "classic",
    landing: Landing = None,
) -> Iterator[Move | None]:
    """`best_move` in short steps: None until the quick answer is known, then the best so far."""
    if not isinstance(level, str) or level not in LEVELS:
        raise UnreadableError(N_("The level is quick or deep, not {text}"), text=quoted(level))
    return _search(read_position(board, preview, rules, landing), level)


def _search(position: Position, level: str) -> Iterator[Move | None]:
    yield from weights.load_file()
    values = yield from best_moves(position)
    quick = best_of(values) if values else None
    yield quick
    if quick and level == "deep":
        # Show the quick move until the race ends, so that a hint changes once at most.
        yield (yield from yielding(quick, race(position, values)))
