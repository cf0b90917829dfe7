"""From a tap until the picture has changed, and what a move costs late in a long game."""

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
MOVES = 60  # About a beginner's game.
FRAME_MS = 1000 / 60
SLOWDOWNS = (1, 4)  # Only full speed is judged.
MOST_FOR_A_LONG_GAME = 2.0

_TIMER = Path(__file__).with_name("taps.js")
_CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Tap(NamedTuple):
    """In milliseconds."""

    # By the clock, from the touch to the page's first listener. While anything moves, DevTools
    # holds a touch back until a frame has been drawn. So this is shown, and not judged.
    delivery: float
    handler: float  # By the clock.
    frame: float  # By the clock, from that listener to the end of the frame that draws the balls.
    script: float  # The main thread's CPU time in scripts, which a busy machine disturbs less.


def run() -> bool:
    young, old = Game.new(seed=7), stage.long_game()
    with stage.set_up() as scene:
        verdicts = [_against_minimal(scene, young, slowdown) for slowdown in SLOWDOWNS]
        verdicts.append(_young_against_old(scene, young, old))
    return all(verdicts)


def _against_minimal(scene: stage.Stage, game: Game, slowdown: int) -> bool:
    runs = {
        "minimal": partial(_toggle, scene, slowdown),
        "game": partial(_play, scene, game, _next_moves(game), slowdown),
    }
    minimal, played = report.interleaved(ROUNDS, runs).values()
    cpu = "" if slowdown == 1 else f", CPU ÷ {slowdown}"
    yardstick = _show_taps(f"minimal page{cpu}", minimal)
    verdicts = []
    for kind, rounds in {"selection": _selections(played), "move": _moves(played)}.items():
        behind = _show_taps(f"{kind}{cpu}", rounds) - yardstick
        if slowdown == 1:
            label, target = "  behind the minimal page", f"≤ {FRAME_MS:.1f} ms"
            verdicts.append(report.judge(label, f"{behind:.1f} ms", target, met=behind <= FRAME_MS))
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
        taps.append(Tap(**times, script=1000 * script))
    return taps


def _selections(rounds: Sequence[list[Tap]]) -> list[list[Tap]]:
    return [taps[0::2] for taps in rounds]


def _moves(rounds: Sequence[list[Tap]]) -> list[list[Tap]]:
    return [taps[1::2] for taps in rounds]


def _show_taps(kind: str, rounds: Sequence[list[Tap]]) -> float:
    """Returns the median time until the picture has changed."""
    taps = [tap for taps in rounds for tap in taps]
    frames = [tap.frame for tap in taps]
    times = {
        f"Tap to picture, median, {kind}": median(frames),
        "  95th percentile": quantiles(frames, n=20, method="inclusive")[-1],
        "  slowest": max(frames),
        "  not counted: median until the page gets the touch": median(tap.delivery for tap in taps),
        "  median in the handler": median(tap.handler for tap in taps),
    }
    for label, time in times.items():
        report.show(label, f"{time:.1f} ms")
    return median(frames)
