"""A process that plays one player's games.

A bot never runs in the match's own process. So two bots share no modules, a bot's output can be
kept from the results, and a bot that ends its process does not end the match unnoticed.

The match sends a worker one seed at a time. The worker sends None once it has loaded the player,
and then for each game every `Move` and the `Outcome`. It sends a `BotError` if the player fails.
"""

import multiprocessing
import os
import signal
import sys
import time
from contextlib import suppress
from io import TextIOWrapper
from multiprocessing.connection import Connection
from typing import cast

from colorlines.engine.game import Game
from colorlines.engine.move import Move
from colorlines.match.bots import BotError, Player, ask, player_named
from colorlines.match.games import Outcome, Schedule

_STDIN, _STDOUT, _STDERR = range(3)
# How often to check that a silent worker is alive. Its pipe stays open if it left children behind.
CHECK_EVERY = 0.5  # seconds


class Worker:
    """The match's handle on one such process. As a context manager, it ends the process."""

    def __init__(self, name: str, schedule: Schedule, *, print_to_stderr: bool) -> None:
        self._name, self._rules = name, schedule.rules
        self._seed: int | None = None
        self.moves: list[Move] = []  # of the game in play
        # A set of strings must have the same order in every process, or a bot's moves could differ.
        os.environ.setdefault("PYTHONHASHSEED", "0")
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        arguments = (far_end, name, schedule, print_to_stderr)
        self._process = context.Process(target=_serve, args=arguments)
        self._process.start()
        far_end.close()

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *_error: object) -> None:
        self._process.kill()
        self.finish()

    def finish(self) -> None:
        """Let an idle worker exit as a program does, so that its bot can save what it holds."""
        self.pipe.close()
        self._process.join()

    def wait_until_loaded(self) -> None:
        """Raise BotError if the player cannot be loaded."""
        while not self.has_news():
            self.pipe.poll(CHECK_EVERY)
        self.receive()

    def start_game(self, seed: int) -> None:
        """Have an idle worker play the game of this seed."""
        self._seed, self.moves = seed, []
        with suppress(ConnectionError):  # If the process has ended, `receive` will say so.
            self.pipe.send(seed)

    def has_news(self) -> bool:
        """Whether `receive` would return or raise without waiting."""
        return self.pipe.poll() or not self._process.is_alive()

    def receive(self) -> Outcome | None:
        """Take the worker's next message. Return the outcome, if that is what it was."""
        try:
            message = self.pipe.recv() if self.pipe.poll() else self._ended()
        except (EOFError, ConnectionError):
            message = self._ended()
        if isinstance(message, BotError):
            raise self._with_position(message)
        if isinstance(message, Move):
            self.moves.append(message)
        return message if isinstance(message, Outcome) else None

    def _ended(self) -> BotError:
        self._process.join(CHECK_EVERY)
        cause = f"ended the process that it was playing in, with status {self._process.exitcode}"
        return BotError(f"{self._name} {cause}")

    def _with_position(self, error: BotError) -> BotError:
        if self._seed is None:
            return error
        game = Game.new(self._seed, self._rules)
        for move in self.moves:
            game = game.play(move)
        return BotError(
            f"{error}\nSeed {self._seed}, move {game.move_count + 1}. "
            f"The record so far, for Game.decode:\n{game.encode()}"
        )


def _serve(pipe: Connection, name: str, schedule: Schedule, print_to_stderr: bool) -> None:
    """The worker's main function. It returns when the match closes the pipe."""
    _prepare_process(print_to_stderr=print_to_stderr)
    with suppress(EOFError, ConnectionError):
        try:
            player = player_named(name)
            pipe.send(None)
            while True:
                pipe.send(_play(name, player, schedule, pipe.recv(), pipe))
        except BotError as error:
            pipe.send(error)


def _prepare_process(*, print_to_stderr: bool) -> None:
    # Ctrl+C is for the match to handle. With SIG_IGN, a bot's subprocesses would ignore it too.
    signal.signal(signal.SIGINT, lambda *_: None)
    if print_to_stderr:
        os.dup2(_STDERR, _STDOUT)  # The descriptor, which C code and subprocesses write to
    cast("TextIOWrapper", sys.stdout).reconfigure(line_buffering=True)
    # Undo what multiprocessing changes, so that a bot can use breakpoint() and its own processes.
    with suppress(OSError):
        sys.stdin = os.fdopen(_STDIN, closefd=False)
    multiprocessing.set_start_method(None, force=True)


def _play(name: str, player: Player, schedule: Schedule, seed: int, pipe: Connection) -> Outcome:
    game, seconds, cpu_at_start = Game.new(seed, schedule.rules), 0.0, time.process_time()
    while not game.over and game.move_count < schedule.max_moves:
        try:
            move, taken = ask(player, game)
        except BotError as error:
            raise BotError(f"{name} {error}") from error
        game, seconds = game.play(move), seconds + taken
        pipe.send(move)
    cpu_seconds = time.process_time() - cpu_at_start
    return Outcome(
        seed, game.score, game.move_count, game.over, game.encode(), seconds, cpu_seconds
    )
