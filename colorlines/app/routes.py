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
    LessonLink,
    Place,
    PuzzleLink,
    PuzzlesLink,
    ReplayLink,
    Route,
)
from colorlines.engine.game import Game


def open_route(context: Context, route: Route, *, new_visit: bool) -> Screen | Sheet:
    """Raises RefusalError if it can't be opened. A reload or the history is not `new_visit`."""
    match route:
        case Place():
            return _class_of(route)(context)
        case GameLink():
            from colorlines.app.game.linked import open_linked

            return open_linked(context, route.game, route.fragment, route.beat, new_visit=new_visit)
        case DailyLink():
            from colorlines.app.screens.daily.screen import open_daily

            return open_daily(context, route.day, new_visit=new_visit)
        case ReplayLink():
            from colorlines.app.screens.review.opening import open_replay

            return open_replay(context, route)
        case PuzzleLink() | PuzzlesLink() | LessonLink():
            from colorlines.app.screens.puzzles.opening import open_puzzle

            return open_puzzle(context, route, new_visit=new_visit)
        case _:
            assert_never(route)


def _class_of(place: Place) -> Callable[[Context], Screen | Sheet]:
    match place:
        case Place.HOME:
            from colorlines.app.screens.ordinary.screen import Ordinary

            return Ordinary
        case Place.WATCH:
            from colorlines.app.screens.watch import Watch

            return Watch
        case Place.MISTAKES:
            from colorlines.app.screens.review.returning import Returning

            return Returning
        case Place.MENU:
            from colorlines.app.screens.menu import MenuSheet

            return MenuSheet
        case Place.FAME:
            from colorlines.app.screens.scores.fame import FameSheet

            return FameSheet
        case Place.RECENT:
            from colorlines.app.screens.scores.recent import RecentSheet

            return RecentSheet
        case Place.STATISTICS:
            from colorlines.app.screens.scores.statistics import StatisticsSheet

            return StatisticsSheet
        case Place.CALENDAR:
            from colorlines.app.screens.daily.calendar import CalendarSheet

            return CalendarSheet
        case Place.SHARE:
            from colorlines.app.screens.share import ShareSheet

            return ShareSheet
        case Place.SETTINGS:
            from colorlines.app.screens.settings import SettingsSheet

            return SettingsSheet
        case Place.KEYS:
            from colorlines.app.screens.keys import KeysSheet

            return KeysSheet
        case Place.PUZZLES:
            from colorlines.app.screens.puzzles.hub import PuzzlesSheet

            return PuzzlesSheet
        case Place.LESSONS:
            from colorlines.app.screens.puzzles.lessons import LessonsSheet

            return LessonsSheet
        case _:
            assert_never(place)


def advise(context: Context, game: Game, found: Advice) -> Job:
    """The coach is no screen, but a start does not need it either."""
    from colorlines.app.coaching import advice

    return advice.advise(context, game, found)
