"""The coach's time for a move, against the plain Smart Move on the same positions."""

import time
from collections.abc import Callable
from functools import partial

from colorlines import Game, best_move
from tools.bench import report
from tools.bench.plain import plain_smart_move

LIMITS = {"quick": 10, "deep": 150}
POSITIONS = 60
ROUNDS = 3


def middle_games(count: int) -> list[Game]:
    """Every seventh position of the coach's own games, from move 20 to move 100."""
    found: list[Game] = []
    seed = 0
    while len(found) < count:
        seed += 1
        game = Game.new(seed)
        while game.move_count < 100 and (move := best_move(game.board, game.preview)):
            if game.move_count >= 20 and game.move_count % 7 == 0:
                found.append(game)
            game = game.play(move)
    return found[:count]


def _seconds(player: Callable[[Game], object], game: Game) -> float:
    started = time.process_time()
    player(game)
    return time.process_time() - started


def run() -> bool:
    """Print the figures, and say whether they meet their targets."""
    players: dict[str, Callable[[Game], object]] = {
        "plain": lambda game: plain_smart_move(game.board),
        "quick": lambda game: best_move(game.board, game.preview, "quick"),
        "deep": lambda game: best_move(game.board, game.preview, "deep"),
    }
    totals = dict.fromkeys(players, 0.0)
    for game in middle_games(POSITIONS):
        runs = {name: partial(_seconds, player, game) for name, player in players.items()}
        for name, times in report.interleaved(ROUNDS, runs).items():
            totals[name] += sum(times)
    for name, total in totals.items():
        report.show(f"CPU time for a move, {name}", f"{1000 * total / POSITIONS / ROUNDS:.1f} ms")
    verdicts = []
    for level, limit in LIMITS.items():
        ratio = totals[level] / totals["plain"]
        label = f"Coach, {level}, against the plain Smart Move"
        verdicts.append(report.judge(label, f"{ratio:.1f}×", f"≤ {limit}×", met=ratio <= limit))
    return all(verdicts)


if __name__ == "__main__":
    raise SystemExit(not run())
