"""Smart Move against the plain method, on the same boards."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median

from colorlines import Board, Game, Move, smart_move
from tools.bench import report
from tools.bench.plain import plain_smart_move

GAMES = 5
ROUNDS = 5
LEAST_GAIN = 10


def run() -> bool:
    boards = _boards()
    players = {"plain": plain_smart_move, "Smart Move": smart_move}
    runs = {name: partial(_seconds, player, boards) for name, player in players.items()}
    times = {name: median(found) for name, found in report.interleaved(ROUNDS, runs).items()}
    for name, seconds in times.items():
        report.show(f"CPU time for a move, {name}", f"{1000 * seconds:.3f} ms")
    gain = times["plain"] / times["Smart Move"]
    label = f"Smart Move's speed against plain, on {len(boards)} boards"
    return report.judge(label, f"{gain:.1f}×", f"≥ {LEAST_GAIN}×", met=gain >= LEAST_GAIN)


def _boards() -> list[str]:
    """Every board of some whole games, as text."""
    boards = []
    for seed in range(GAMES):
        game = Game.new(seed)
        while move := smart_move(game.board):
            boards.append(str(game.board))
            game = game.play(move)
    return boards


def _seconds(player: Callable[[Board], Move | None], texts: list[str]) -> float:
    boards = [Board.parse(text) for text in texts]  # Fresh ones, with nothing worked out yet.
    started = time.thread_time()
    for board in boards:
        player(board)
    return (time.thread_time() - started) / len(boards)
