"""Which screen or sheet a route opens.

This is the one place where anything is imported late, so that a start pays only for its own screen.
"""

from collections.abc import Callable
from typing import assert_never

from colorlines.app.context import Advice, Context, Screen, Sheet
from colorlines.app.jobs import Job
from colorlines.app.links import (
    DailyLink,
    GameLink,
    GuessLink,
    LessonLink,
    Place,
    PuzzleLink,
    PuzzlesLink,
    RaceLink,
    ReplayLink,
    ScreenRoute,
    SheetName,
)
from colorlines.engine.game import Game


def open_screen(context: Context, route: ScreenRoute, *, new_visit: bool) -> Screen:
    """Open a screen, or raise RefusalError. A reload, Back or Forward is not a `new_visit`."""
    match route:
        case Place.HOME:
            from colorlines.app.screens.ordinary.mode import open_ordinary

            return open_ordinary(context)
        case Place.WATCH:
            from colorlines.app.screens.watch import WatchScreen

            return WatchScreen(context)
        case Place.MISTAKES:
            from colorlines.app.screens.review.opening import open_due_mistakes

            return open_due_mistakes(context)
        case GameLink():
            from colorlines.app.game.linked_mode import open_linked

            return open_linked(context, route, new_visit=new_visit)
        case RaceLink():
            from colorlines.app.screens.race.opening import open_race

            return open_race(context, route, new_visit=new_visit)
        case DailyLink():
            from colorlines.app.screens.daily.mode import open_daily

            return open_daily(context, route.day, new_visit=new_visit)
        case ReplayLink():
            from colorlines.app.screens.review.opening import open_replay

            return open_replay(context, route)
        case PuzzleLink() | PuzzlesLink() | LessonLink():
            from colorlines.app.screens.puzzles.opening import open_puzzle

            return open_puzzle(context, route, new_visit=new_visit)
        case GuessLink():
            from colorlines.app.screens.review.guess_opening import open_guess

            return open_guess(context, route)
        case _:
            assert_never(route)


def open_sheet(context: Context, name: SheetName) -> Sheet:
    """Open a sheet."""
    return _sheet_class(name)(context)


def _sheet_class(name: SheetName) -> Callable[[Context], Sheet]:
    match name:
        case SheetName.MENU:
            from colorlines.app.screens.menu import MenuSheet

            return MenuSheet
        case SheetName.RULES:
            from colorlines.app.screens.rules import RulesSheet

            return RulesSheet
        case SheetName.FAME:
            from colorlines.app.screens.scores.fame import FameSheet

            return FameSheet
        case SheetName.RECENT:
            from colorlines.app.screens.scores.recent import RecentSheet

            return RecentSheet
        case SheetName.STATISTICS:
            from colorlines.app.screens.scores.statistics import StatisticsSheet

            return StatisticsSheet
        case SheetName.CALENDAR:
            from colorlines.app.screens.daily.calendar import CalendarSheet

            return CalendarSheet
        case SheetName.SHARE:
            from colorlines.app.screens.share import ShareSheet

            return ShareSheet
        case SheetName.SETTINGS:
            from colorlines.app.screens.settings import SettingsSheet

            return SettingsSheet
        case SheetName.KEYS:
            from colorlines.app.screens.keys import KeysSheet

            return KeysSheet
        case SheetName.PUZZLES:
            from colorlines.app.screens.puzzles.hub import PuzzlesSheet

            return PuzzlesSheet
        case SheetName.LESSONS:
            from colorlines.app.screens.puzzles.lessons import LessonsSheet

            return LessonsSheet
        case _:
            assert_never(name)


def advise(context: Context, game: Game, found: Advice) -> Job:
    """Have the coach think about a game. It too is imported only when first wanted."""
    from colorlines.app.coaching import advice

    return advice.advise(context, game, found)
