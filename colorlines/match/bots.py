"""Finds a player by its name, and asks it for moves.

Loading a bot changes `sys.path` and `sys.modules`, so a process should load only one.
"""

import importlib
import importlib.util
import inspect
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import SupportsIndex

from colorlines.coach.player import LEVELS, best_move
from colorlines.coach.smart import smart_move
from colorlines.engine.errors import IllegalMoveError, UnreadableError
from colorlines.engine.game import Game
from colorlines.engine.move import Move, ends_of
from colorlines.engine.rules import rules_named

Bot = Callable[..., object]
Player = Callable[[Game], object]

_HOUSE: dict[str, Bot] = {
    "Smart Move": lambda board, _preview, rules: smart_move(board, rules),
    **{f"coach ({level})": partial(best_move, level=level) for level in LEVELS},
}


class BotError(Exception):
    """A bot that cannot be loaded, or that failed in a game. The text is for its writer."""


def house_players(rules: str, level: str | None) -> list[str]:
    """The names of Smart Move and, if it is given a level and knows the rules, the coach."""
    coach_plays = level and rules_named(rules).of_lines
    return ["Smart Move", f"coach ({level})"] if coach_plays else ["Smart Move"]


def player_named(name: str) -> Player:
    """The bot is shown only what a player sees, with `rules` and `landing` if it takes them."""
    bot = _HOUSE.get(name) or _load(name)
    wanted = [keyword for keyword in ("rules", "landing") if _takes(bot, keyword)]
    return lambda game: bot(game.board, game.preview, **{n: getattr(game, n) for n in wanted})


def ask(player: Player, game: Game) -> tuple[Move, float]:
    """The player's move, which is legal, and the seconds by the clock that it took to choose."""
    started = time.perf_counter()
    try:
        answer = player(game)
    except (Exception, SystemExit) as error:
        raise BotError(f"raised {_described(error)}") from error
    seconds = time.perf_counter() - started
    try:
        move = Move.parse(answer) if isinstance(answer, str) else answer
        if not isinstance(move, Move) or not all(isinstance(cell, SupportsIndex) for cell in move):
            shown = tuple(move) if isinstance(move, Move) else move
            raise BotError(f"returned {shown!r}, which is not a move")
        game.board.route(move)
    except (IllegalMoveError, UnreadableError) as error:
        raise BotError(f"played an illegal move: {error}") from error
    return Move(*ends_of(move)), seconds


def _load(name: str) -> Bot:
    source, _, function_name = name.rpartition(":")
    if not source or not function_name:
        raise BotError(f"name the bot as module:function or file.py:function, not {name!r}")
    sys.path.insert(0, str(Path.cwd()))
    try:
        bot: object = _import(source)
    except (Exception, SystemExit) as error:
        raise BotError(f"cannot import {source}: {_described(error)}") from error
    for part in function_name.split("."):
        bot = getattr(bot, part, None)
    if not callable(bot):
        raise BotError(f"{source} has no function {function_name}")
    return bot


def _import(source: str) -> ModuleType:
    module_name = source.removesuffix(".py")
    path = Path(f"{module_name}.py").expanduser()
    names_a_folder = Path(source).name != source
    if path.is_file() and (names_a_folder or source.endswith(".py")):
        return _import_file(path.resolve())
    if names_a_folder:
        raise FileNotFoundError(f"there is no file {path}")
    return importlib.import_module(module_name)


def _import_file(path: Path) -> ModuleType:
    """Run a file as a module that can import those beside it, as a script can."""
    sys.path.insert(0, str(path.parent))
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec
    assert spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(path.stem, module)
    spec.loader.exec_module(module)
    return module


def _takes(bot: Bot, keyword: str) -> bool:
    try:
        inspect.signature(bot).bind_partial(None, None, **{keyword: None})
    except (TypeError, ValueError):
        return False
    return True


def _described(error: BaseException) -> str:
    """An exception in one line, with its place if that is in the bot's own code."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = (str(Path(__file__).parents[1]), "<frozen", importlib.__file__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"
