"""Measures what each tip of the Strategy guide is worth, by leaving it out of the advice bot."""

import argparse
import importlib.util
import statistics
from collections.abc import Callable
from functools import cache
from typing import Any

from colorlines import Board, Game, Move
from colorlines.engine.grid import CELLS, SIZE
from colorlines.engine.lines import LINE
from colorlines.match.report import standard_error
from tools.project import ROOT

Bot = Any  # A copy of the module examples/advice.py
Change = Callable[[Bot], dict[str, object]]  # Gives new values for some of the module's names.

ROOM_FOR_A_SIX = 30  # The empty cells that there must be, for a bot to aim at a six


def _no_diagonals(bot: Bot) -> dict[str, object]:
    return {"WINDOWS": [window for window in bot.WINDOWS if window.step in (1, SIZE)]}


def _no_room(bot: Bot) -> dict[str, object]:
    """A window counts as if the balls of other colours were not in it."""
    count = bot.count

    @cache
    def count_own(text: str) -> tuple[str, tuple[int, int]]:
        colour, (own, _others) = count(text)
        return colour, (own, 0)

    return {"count": count_own}


def _no_reach(_bot: Bot) -> dict[str, object]:
    """Every three or four counts as one that can be finished."""
    return {"can_finish": lambda _board, _window, _colour: True}


def _one_job(bot: Bot) -> dict[str, object]:
    """A move gets no credit for the windows that improve when its ball leaves them."""
    changes, judge = bot.changes, bot.judge
    through = [[w for w in bot.WINDOWS if cell in CELLS[w]] for cell in CELLS]

    @cache
    def changes_without_freeing(text: str) -> list[tuple[int, str, float]]:
        return [(at, symbol, by) for at, symbol, by in changes(text) if symbol != "." or by < 0]

    def judge_without_freeing(board: Board, move: Move) -> Any:  # noqa: ANN401 (as `judge` gives)
        lifted = f"{board.cells[: move.source]}.{board.cells[move.source + 1 :]}"
        gains = (bot.worth(lifted[w]) - bot.worth(board.cells[w]) for w in through[move.source])
        return judge(board, move) - sum(gain for gain in gains if gain > 0)

    return {"changes": changes_without_freeing, "judge": judge_without_freeing}


def _no_pairs(bot: Bot) -> dict[str, object]:
    return {"WORTH": bot.WORTH | {(2, 0): 0}}


def _no_blocked_lines(bot: Bot) -> dict[str, object]:
    return {"WORTH": bot.WORTH | {(3, 1): 0, (4, 1): 0}}


def _no_open_board(_bot: Bot) -> dict[str, object]:
    return {"cut_off": lambda _board: 0}


def _with_bonus(bot: Bot, bonus: Callable[[Board], float]) -> dict[str, object]:
    judge = bot.judge
    return {"judge": lambda board, move: judge(board, move) + bonus(board.moved(move))}


def _edges(bot: Bot) -> dict[str, object]:
    """A window along an edge is worth half as much again."""
    rim = {cell for cell in CELLS if {0, SIZE - 1} & {*divmod(cell, SIZE)}}
    edges = [window for window in bot.WINDOWS if rim.issuperset(CELLS[window])]
    return _with_bonus(bot, lambda board: sum(bot.worth(board.cells[w]) for w in edges) / 2)


def _sixes(bot: Bot) -> dict[str, object]:
    """While there is room, five balls with a gap among them are worth one more open four."""
    gapped = {ball * n + "." + ball * (LINE - n) for ball in bot.COLOURS for n in (1, 2, 3, 4)}
    # Two windows that overlap in four cells make six in a row.
    starts = {(window.start, window.step) for window in bot.WINDOWS}
    sixes = [
        slice(at, at + LINE * step + 1, step) for at, step in starts if (at + step, step) in starts
    ]

    def bonus(board: Board) -> float:
        if board.free < ROOM_FOR_A_SIX:
            return 0
        return float(bot.WORTH[4, 0] * sum(board.cells[six] in gapped for six in sixes))

    return _with_bonus(bot, bonus)


CHANGES: dict[str, Change] = {
    "The whole bot": lambda _bot: {},
    "Without room for five": _no_room,
    "Without diagonals": _no_diagonals,
    "Without two jobs": _one_job,
    "Without checking reach": _no_reach,
    "Without blocked lines": _no_blocked_lines,
    "Without pairs": _no_pairs,
    "Without an open board": _no_open_board,
    "Preferring edges": _edges,
    "Aiming at sixes": _sixes,
}


def changed_bot(change: Change) -> Bot:
    """A fresh copy of the advice bot, with one change."""
    spec = importlib.util.spec_from_file_location("advice", ROOT / "examples/advice.py")
    assert spec
    assert spec.loader
    bot = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(bot)
    for name, value in change(bot).items():
        assert hasattr(bot, name), f"the advice bot has no {name}"
        setattr(bot, name, value)
    return bot


def final_score(bot: Bot, seed: int) -> int:
    game = Game.new(seed)
    while not game.over:
        game = game.play(bot.choose(game.board, game.preview))
    return game.score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each bot (%(default)s)")
    seeds = range(1001, 1001 + parser.parse_args().games)
    print(f"The mean score of {len(seeds)} classic games, and its standard error")
    for name, change in CHANGES.items():
        bot = changed_bot(change)
        scores = [final_score(bot, seed) for seed in seeds]
        mean, error = statistics.fmean(scores), standard_error(scores) or 0
        print(f"{name:<30}{mean:4.0f} ± {error:2.0f}", flush=True)


if __name__ == "__main__":
    main()
