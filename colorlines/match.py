"""`colorlines match`: a bot against Smart Move and the coach, on the same seeds."""

import argparse
import importlib
import inspect
import math
import statistics
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from colorlines.coach.player import LEVELS, best_move
from colorlines.coach.smart import smart_move
from colorlines.engine.dice import SEEDS, parse_seed
from colorlines.engine.errors import IllegalMoveError, UnreadableError
from colorlines.engine.game import Game
from colorlines.engine.move import Move
from colorlines.engine.record import MOST_MOVES
from colorlines.engine.rules import RULE_SETS

Player = Callable[[Game], object]

_BAR_WIDTH = 24
_REDRAW_EVERY = 50  # moves


class BotError(Exception):
    """A bot that cannot be loaded, or that failed in a game. The text is for its writer."""


class Result(NamedTuple):
    """One player's games."""

    name: str
    games: list[Game]
    seconds: float


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("bot", metavar="module:function", help="called as function(board, preview)")
    add_game_options(parser, games=20, max_moves=1000)


def add_game_options(parser: argparse.ArgumentParser, *, games: int, max_moves: int) -> None:
    """Add the options that say which games are played, with these defaults."""
    add = parser.add_argument
    add("--games", type=_count, default=games, metavar="N", help="for each player (%(default)s)")
    add("--seed", type=_seed, default=1, metavar="N", help="of the first game (%(default)s)")
    add("--rules", choices=RULE_SETS, default="classic", help="the rule set (%(default)s)")
    add("--level", choices=LEVELS, default="quick", help="of the coach (%(default)s)")
    add("--max-moves", type=_count, default=max_moves, metavar="N", help="a game (%(default)s)")


def run(args: argparse.Namespace) -> int:
    """Play the match and print its table. Return the exit status."""
    try:
        bot = as_player(load_bot(args.bot))
        results = play_match([(args.bot, bot), *house_players(args.level)], args)
    except BotError as error:
        print(f"colorlines match: {error}", file=sys.stderr)
        return 1
    print(table(results, args))
    return 0


def load_bot(name: str) -> Callable[..., object]:
    """The function that "module:function" names, looking in the current directory first."""
    module_name, _, function_name = name.rpartition(":")
    if not module_name or not function_name:
        raise BotError(f"name the bot as module:function, not {name!r}")
    sys.path.insert(0, str(Path.cwd()))
    try:
        module = importlib.import_module(module_name.removesuffix(".py"))
    except (Exception, SystemExit) as error:
        raise BotError(f"cannot import {module_name}: {_described(error)}") from error
    bot: object = module
    for part in function_name.split("."):
        bot = getattr(bot, part, None)
    if not callable(bot):
        raise BotError(f"{module_name} has no function {function_name}")
    return bot


def as_player(bot: Callable[..., object]) -> Player:
    """Show a bot only what a player sees, with `rules` and `landing` if it takes them."""
    wanted = [name for name in ("rules", "landing") if _takes(bot, name)]
    return lambda game: bot(game.board, game.preview, **{n: getattr(game, n) for n in wanted})


def house_players(level: str) -> list[tuple[str, Player]]:
    """Smart Move and the coach, by name."""
    return [
        ("Smart Move", lambda game: smart_move(game.board)),
        (f"coach ({level})", as_player(partial(best_move, level=level))),
    ]


def play_match(players: Sequence[tuple[str, Player]], args: argparse.Namespace) -> list[Result]:
    """Have each player play the games that the options describe."""
    results = []
    for name, player in players:
        started = time.process_time()
        games = []
        try:
            for number in range(args.games):
                seed = (args.seed + number) % SEEDS
                games.append(_play(name, player, Game.new(seed, args.rules), number, args))
            _show_progress(name, args.games, args.games)
        finally:
            if sys.stderr.isatty():
                print(file=sys.stderr)
        results.append(Result(name, games, time.process_time() - started))
    return results


def table(results: Sequence[Result], args: argparse.Namespace) -> str:
    """The scores, a row for each player."""
    rows = [("Player", "Mean", "Median", "Std. error", "Best", "Stopped", "ms a move")]
    for name, games, seconds in results:
        scores = [game.score for game in games]
        several = len(scores) > 1
        rows.append(
            (
                name,
                f"{statistics.fmean(scores):.1f}",
                f"{statistics.median(scores):.1f}",
                f"{statistics.stdev(scores) / math.sqrt(len(scores)):.1f}" if several else "-",
                str(max(scores)),
                str(sum(not game.over for game in games)),
                f"{1000 * seconds / sum(game.move_count for game in games):.1f}",
            )
        )
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = [
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows
    ]
    games_played = "1 game" if args.games == 1 else f"{args.games} games"
    title = f"{games_played} from seed {args.seed}, {args.rules} rules"
    return "\n".join([f"{title}, stopped at move {args.max_moves}", *lines])


def _play(name: str, player: Player, game: Game, number: int, args: argparse.Namespace) -> Game:
    while not game.over and game.move_count < args.max_moves:
        if not game.move_count or (game.move_count % _REDRAW_EVERY == 0 and sys.stderr.isatty()):
            _show_progress(name, number, args.games, game.move_count)
        try:
            game = _after_move(player, game)
        except BotError as error:
            raise BotError(
                f"{name} {error}\nSeed {game.deal.seed}, move {game.move_count + 1}. "
                f"The record so far, for Game.decode:\n{game.encode()}"
            ) from error
    return game


def _after_move(player: Player, game: Game) -> Game:
    try:
        answer = player(game)
    except (Exception, SystemExit) as error:
        raise BotError(f"raised {_described(error)}") from error
    try:
        move = Move.parse(answer) if isinstance(answer, str) else answer
        if not isinstance(move, Move) or not all(isinstance(cell, int) for cell in move):
            shown = tuple(move) if isinstance(move, Move) else move
            raise BotError(f"returned {shown!r}, which is not a move")
        return game.play(move)
    except (IllegalMoveError, UnreadableError) as error:
        raise BotError(f"played an illegal move: {error}") from error


def _takes(bot: Callable[..., object], keyword: str) -> bool:
    try:
        inspect.signature(bot).bind_partial(None, None, **{keyword: None})
    except (TypeError, ValueError):
        return False
    return True


def _described(error: BaseException) -> str:
    """An exception in one line, with its place if that is in the bot's own code."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = (str(Path(__file__).parent), "<frozen", importlib.__file__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"


def _show_progress(name: str, done: int, games: int, moves: int = 0) -> None:
    """Redraw the bar on a terminal. A log gets a line each time that the bar grows."""
    filled = _BAR_WIDTH * done // games
    bar = f"[{'#' * filled:.<{_BAR_WIDTH}}] {done}/{games} {name}"
    if sys.stderr.isatty():
        print(f"\r{bar}{f', move {moves}' if moves else '':<14}", end="", file=sys.stderr)
    elif filled > _BAR_WIDTH * (done - 1) // games:
        print(bar, file=sys.stderr)
    sys.stderr.flush()


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= MOST_MOVES):
        raise argparse.ArgumentTypeError(f"needs a number from 1 to {MOST_MOVES}, not {text!r}")
    return int(text)


def _seed(text: str) -> int:
    try:
        return parse_seed(text)
    except UnreadableError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
