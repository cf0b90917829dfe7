"""`colorlines match`: bots against Smart Move and the coach, on the same seeds."""

import argparse
import sys

from colorlines.coach.player import LEVELS
from colorlines.engine.dice import parse_seed
from colorlines.engine.errors import UnreadableError
from colorlines.engine.record import MOST_MOVES
from colorlines.engine.rules import RULE_SETS
from colorlines.match import report
from colorlines.match.bots import BotError, house_players
from colorlines.match.games import Result, Schedule
from colorlines.match.play import play_match

# The most processes that Python can wait for on Windows.
_MOST_JOBS = 61


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add = parser.add_argument
    add("bots", nargs="+", metavar="module:function", help="a bot; the module may be a file's path")
    add_game_options(parser, games=20, max_moves=1000)
    add("--no-coach", action="store_true", help="leave out the coach, which takes the longest")
    add("--json", action="store_true", help="print JSON in place of the table")
    add("--print-lost", action="store_true", help="add the record of each lost game")


def add_game_options(parser: argparse.ArgumentParser, *, games: int, max_moves: int) -> None:
    """Add the options that say which games are played and how, with these defaults."""
    add = parser.add_argument
    add("--games", type=_count, default=games, metavar="N", help="for each player (%(default)s)")
    add("--seed", type=_seed, default=1, metavar="N", help="of the first game (%(default)s)")
    add("--rules", choices=RULE_SETS, default="classic", help="the rule set (%(default)s)")
    add("--level", choices=LEVELS, default="quick", help="of the coach (%(default)s)")
    add("--max-moves", type=_count, default=max_moves, metavar="N", help="a game (%(default)s)")
    add("--jobs", type=_jobs, default=1, metavar="N", help="games played at once (%(default)s)")


def schedule_of(args: argparse.Namespace) -> Schedule:
    """The games that the options describe."""
    return Schedule(args.games, args.seed, args.rules, args.max_moves)


def run(args: argparse.Namespace) -> int:
    """Play the match and print its results. Return the exit status."""
    schedule = schedule_of(args)
    house = house_players(args.rules, None if args.no_coach else args.level)
    results = [Result(name, []) for name in (*args.bots, *house)]
    try:
        play_match(results, schedule, args.jobs, print_to_stderr=args.json)
    except BotError as error:
        print(f"colorlines match: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        _print_results(results, schedule, args)
        raise
    _print_results(results, schedule, args)
    return 0


def _print_results(results: list[Result], schedule: Schedule, args: argparse.Namespace) -> None:
    if args.json:
        print(report.as_json(results, schedule, records=args.print_lost))
        return
    print(report.table(results, schedule, compare=len(args.bots) > 1))
    if args.print_lost:
        print(f"\n{report.lost_games(results)}")


def _count(text: str, most: int = MOST_MOVES) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= most):
        raise argparse.ArgumentTypeError(f"needs a number from 1 to {most}, not {text!r}")
    return int(text)


def _jobs(text: str) -> int:
    return _count(text, _MOST_JOBS)


def _seed(text: str) -> int:
    try:
        return parse_seed(text)
    except UnreadableError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
