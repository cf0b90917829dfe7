"""Shares a match's games out among worker processes, and shows the progress."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from multiprocessing.connection import wait

from colorlines.match.games import Outcome, Result, Schedule
from colorlines.match.worker import CHECK_EVERY, Worker

_BAR_WIDTH = 24
_REDRAW_EVERY = 50  # moves


def play_match(
    results: Sequence[Result], schedule: Schedule, jobs: int, *, print_to_stderr: bool
) -> None:
    """Have each player play every game, with a progress bar on standard error.

    Each game is added to `results` when it ends, so that an interruption loses none.
    """
    with ExitStack() as stack:

        def start(name: str) -> Worker:
            return stack.enter_context(Worker(name, schedule, print_to_stderr=print_to_stderr))

        # All are loaded first, so that a slip in the last name shows at once.
        first_workers = [start(result.name) for result in results]
        for worker in first_workers:
            worker.wait_until_loaded()
        for result, first in zip(results, first_workers, strict=True):
            others = [start(result.name) for _ in range(min(jobs, schedule.games) - 1)]
            for worker in others:
                worker.wait_until_loaded()
            _play_with_progress(result, [first, *others], schedule)


def outcomes(name: str, schedule: Schedule, jobs: int) -> Iterator[Outcome]:
    """One player's games, in the order of their seeds, with no progress bar."""
    with ExitStack() as stack:
        start = partial(Worker, name, schedule, print_to_stderr=False)
        workers = [stack.enter_context(start()) for _ in range(min(jobs, schedule.games))]
        for worker in workers:
            worker.wait_until_loaded()
        yield from _share_out(workers, schedule, lambda _moves: None)


def _play_with_progress(result: Result, workers: list[Worker], schedule: Schedule) -> None:
    show = partial(_show_progress, result, schedule.games)
    show()
    try:
        for outcome in _share_out(workers, schedule, show):
            result.games.append(outcome)
            show()
    finally:
        if sys.stderr.isatty():
            print(file=sys.stderr)


def _share_out(
    workers: list[Worker], schedule: Schedule, show_move: Callable[[int], None]
) -> Iterator[Outcome]:
    """Keep the workers busy, and yield the games in the order of their seeds.

    In the order in which they end, an interrupted match would hold too many of the short games.
    """
    unplayed, idle = iter(schedule.seeds), workers.copy()
    busy: list[Worker] = []
    ended: dict[int, Outcome] = {}
    for next_seed in schedule.seeds:
        while next_seed not in ended:
            while idle and (seed := next(unplayed, None)) is not None:
                busy.append(idle.pop())
                busy[-1].start_game(seed)
            wait([worker.pipe for worker in busy], CHECK_EVERY)
            for worker in [worker for worker in busy if worker.has_news()]:
                if outcome := worker.receive():
                    ended[outcome.seed] = outcome
                    busy.remove(worker)
                    idle.append(worker)
                elif len(worker.moves) % _REDRAW_EVERY == 0:
                    show_move(len(worker.moves))
        yield ended.pop(next_seed)
    for worker in workers:
        worker.finish()


def _show_progress(result: Result, games: int, moves: int = 0) -> None:
    """Redraw the bar on a terminal. A log gets a line each time that the bar grows."""
    done = len(result.games)
    filled = _BAR_WIDTH * done // games
    bar = f"[{'#' * filled:.<{_BAR_WIDTH}}] {done}/{games} {result.name}"
    if sys.stderr.isatty():
        print(f"\r{bar}{f', move {moves}' if moves else '':<14}", end="", file=sys.stderr)
    elif not moves and filled > _BAR_WIDTH * (done - 1) // games:
        print(bar, file=sys.stderr)
    sys.stderr.flush()
