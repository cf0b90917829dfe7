"""Opens the puzzle screen with the source that a link names."""

from colorlines.app.context import Context
from colorlines.app.links import LessonLink, PuzzleLink, PuzzlesLink, UnknownLinkError
from colorlines.app.screens.puzzles.lessons import LessonSource
from colorlines.app.screens.puzzles.pack_sources import DailySource, RatedSource, StreakSource
from colorlines.app.screens.puzzles.screen import PuzzleScreen
from colorlines.app.screens.puzzles.source import LinkSource, PuzzleSource
from colorlines.app.text import N_
from colorlines.engine.errors import UnreadableError
from colorlines.puzzles.lessons import LESSONS
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.themes import THEMES


def open_puzzle(
    context: Context, link: PuzzleLink | PuzzlesLink | LessonLink, *, new_visit: bool
) -> PuzzleScreen:
    """Raises UnreadableError for a link that names nothing, or holds no puzzle."""
    return PuzzleScreen(context, _source_of(context, link), new_visit=new_visit)


def _source_of(context: Context, link: PuzzleLink | PuzzlesLink | LessonLink) -> PuzzleSource:
    match link:
        case PuzzleLink(moves=""):  # A shared link ends with this field.
            raise UnreadableError(N_("It is cut short: the puzzle’s number of moves is missing"))
        case PuzzleLink(board, goal, moves, _):
            return LinkSource(context, Puzzle.parse(board, goal, moves))
        case LessonLink(key) if key in LESSONS:
            return LessonSource(context, key)
        case PuzzlesLink("streak"):
            return StreakSource(context)
        case PuzzlesLink("daily"):
            return DailySource(context)
        case PuzzlesLink(theme) if not theme or theme in THEMES:
            return RatedSource(context, theme or None)
    raise UnknownLinkError
