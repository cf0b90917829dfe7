"""From a tap to the first changed frame, and what a move costs late in a long game."""

import json
import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Page

from colorlines import Game, Move, best_move
from tools.bench import report, stage
from tools.saved_game import stored_form

ROUNDS = 3
MOVES = 60  # About a beginner's game. With 20, the 95th percentile is nearly the maximum.
FRAME_MS = 1000 / 60
FRAMES_ALLOWED = {1: 1, 4: 2}  # By how much the CPU is slowed.
MOST_FOR_A_LONG_GAME = 2.0

_TIMER = Path(__file__).with_name("taps.js")
_CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Tap(NamedTuple):
    """In milliseconds."""

    delivery: float  # By the clock, from the touch to the page's first listener.
    handler: float  # By the clock.
    frame: float  # By the clock, from the touch to the end of the first changed frame.
    balls: float  # The same, for the first frame in which the balls have changed.
    script: float  # The main thread's CPU time in scripts, which a busy machine disturbs less.


def run() -> bool:
    young, old = Game.new(seed=7), stage.long_game()
    with stage.set_up() as scene:
        verdicts = [_against_minimal(scene, young, slowdown) for slowdown in FRAMES_ALLOWED]
        verdicts.append(_young_against_old(scene, young, old))
    return all(verdicts)


def _against_minimal(scene: stage.Stage, game: Game, slowdown: int) -> bool:
    runs = {
        "minimal": partial(_toggle, scene, slowdown),
        "game": partial(_play, scene, game, _next_moves(game), slowdown),
    }
    minimal, played = report.interleaved(ROUNDS, runs).values()
    cpu = "" if slowdown == 1 else f", CPU ÷ {slowdown}"
    yardstick = _frame_p95(minimal)
    report.show(f"Tap to frame, 95th percentile, minimal page{cpu}", f"{yardstick:.1f} ms")

    verdicts = []
    for kind, rounds in {"selection": _selections(played), "move": _moves(played)}.items():
        latency, allowed = _frame_p95(rounds), FRAMES_ALLOWED[slowdown] * FRAME_MS
        label = f"Tap to frame, 95th percentile, {kind}{cpu}"
        target = f"≤ {allowed:.1f} ms behind"
        met = latency <= yardstick + allowed
        verdicts.append(report.judge(label, f"{latency:.1f} ms", target, met=met))
        _show_parts([tap for taps in rounds for tap in taps])
    return all(verdicts)


def _young_against_old(scene: stage.Stage, young: Game, old: Game) -> bool:
    games = {"a young game": young, "a 10,000-move game": old}
    runs = {name: partial(_play, scene, game, _next_moves(game)) for name, game in games.items()}
    times = []
    for name, rounds in report.interleaved(ROUNDS, runs).items():
        times.append(median(tap.script for taps in _moves(rounds) for tap in taps))
        report.show(f"CPU time for a move with its save, in {name}", f"{times[-1]:.1f} ms")
    return report.judge_ratio("Long game against young", times[1] / times[0], MOST_FOR_A_LONG_GAME)


def _next_moves(game: Game) -> list[Move]:
    moves: list[Move] = []
    while len(moves) < MOVES and (move := best_move(game.board, game.preview)):
        moves.append(move)
        game = game.play(move)
    return moves


def _toggle(scene: stage.Stage, slowdown: int) -> list[Tap]:
    with scene.page() as page:
        page.add_init_script(path=_TIMER)
        page.goto(f"{scene.url}minimal/")
        return _time_taps(page, ["#board"] * MOVES, slowdown)


def _play(scene: stage.Stage, game: Game, moves: list[Move], slowdown: int = 1) -> list[Tap]:
    """A selection, a move, a selection… Each selection cuts short the move before it."""
    with scene.page(stored_form(game)) as page:
        page.add_init_script(path=_TIMER)
        page.goto(f"{scene.url}game/")
        page.evaluate(stage.UNTIL_READY)
        cells = [f'[data-cell="{name}"]' for move in moves for name in str(move).split("-")]
        return _time_taps(page, cells, slowdown)


def _time_taps(page: Page, selectors: list[str], slowdown: int) -> list[Tap]:
    points = [page.evaluate(_CENTRE, selector) for selector in selectors]
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    taps = []
    for number, point in enumerate(points):
        before = stage.metrics(devtools)["ScriptDuration"]
        # Ten taps a second at most, and falling at every phase of the display's frames.
        page.wait_for_timeout(100 + math.fmod(number * 7, FRAME_MS))
        with page.expect_console_message(lambda line: line.type == "log") as logged:
            page.touchscreen.tap(*point)
        times = json.loads(logged.value.text)
        script = stage.metrics(devtools)["ScriptDuration"] - before
        taps.append(times | {"script": 1000 * script})
    to_balls = page.evaluate("Promise.all(timesToBalls)")
    return [Tap(**tap, balls=balls) for tap, balls in zip(taps, to_balls, strict=True)]


def _selections(rounds: Sequence[list[Tap]]) -> list[list[Tap]]:
    return [taps[0::2] for taps in rounds]


def _moves(rounds: Sequence[list[Tap]]) -> list[list[Tap]]:
    return [taps[1::2] for taps in rounds]


def _frame_p95(rounds: Sequence[list[Tap]]) -> float:
    """The median, over the rounds, of each one's 95th percentile."""
    frames = ([tap.frame for tap in taps] for taps in rounds)
    return median(quantiles(times, n=20, method="inclusive")[-1] for times in frames)


def _show_parts(taps: list[Tap]) -> None:
    parts = {
        "median time until the page gets the touch": median(tap.delivery for tap in taps),
        "median time in the handler": median(tap.handler for tap in taps),
        "median time until the balls are drawn": median(tap.balls for tap in taps),
        "slowest tap": max(tap.frame for tap in taps),
    }
    for label, time in parts.items():
        report.show(f"  {label}", f"{time:.1f} ms")
