"""Which way of playing a link opens."""

from colorlines.app.context import Context
from colorlines.app.links import LessonLink, PuzzleLink, PuzzlesLink
from colorlines.app.screens.puzzles.from_pack import Daily, Rated, Streak
from colorlines.app.screens.puzzles.lessons import LessonScreen
from colorlines.app.screens.puzzles.linked import LinkedPuzzle
from colorlines.app.screens.puzzles.screen import PuzzleScreen
from colorlines.app.text import N_
from colorlines.engine.errors import UnreadableError
from colorlines.puzzles.lessons import LESSONS
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.themes import THEMES


def open_puzzle(
    context: Context, link: PuzzleLink | PuzzlesLink | LessonLink, *, new_visit: bool
) -> PuzzleScreen:
    """Raises UnreadableError for a link that names nothing, or holds no puzzle."""
    match link:
        case PuzzleLink(board, goal, moves, _):
            return LinkedPuzzle(context, Puzzle.parse(board, goal, moves), new_visit=new_visit)
        case LessonLink(key) if key in LESSONS:
            return LessonScreen(context, key, new_visit=new_visit)
        case PuzzlesLink("streak"):
            return Streak(context, "streak", new_visit=new_visit)
        case PuzzlesLink("daily"):
            return Daily(context, "daily", new_visit=new_visit)
        case PuzzlesLink(theme) if not theme or theme in THEMES:
            return Rated(context, theme, new_visit=new_visit)
    raise UnreadableError(N_("The link is cut short, altered or from a newer release"))
