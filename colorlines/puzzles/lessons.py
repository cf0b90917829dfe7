"""The lessons: an idea each, and a few boards that cannot be solved without it."""

from typing import NamedTuple

from colorlines.engine.board import EMPTY_BOARD, Board
from colorlines.engine.errors import N_
from colorlines.engine.grid import parse_cell
from colorlines.engine.lines import LINE
from colorlines.puzzles.puzzle import Goal, Puzzle


class Lesson(NamedTuple):
    """One idea, and the boards that teach it. `theme` names the puzzles that practise it."""

    title: str
    text: str
    theme: str | None
    boards: tuple[Puzzle, ...]


def _puzzle(moves: int, goal: Goal = "line", at_once: int = LINE, **balls: str) -> Puzzle:
    board = EMPTY_BOARD
    for colour, names in balls.items():
        for name in names.split():
            board = board.with_ball(parse_cell(name), colour)
    return Puzzle(board, goal, moves, at_once)


def _from_a_game(rows: str, goal: Goal = "line") -> Puzzle:
    """A puzzle of two moves, on a board that arose in a bot's game."""
    return Puzzle(Board.parse(rows), goal, 2)


# In the order in which they are taught. The keys are for links and progress, and never change.
LESSONS = {
    "first": Lesson(
        N_("Five in a row"),
        N_("Tap a ball, then an empty cell. Five balls of one colour in a line are cleared."),
        None,
        (
            _puzzle(1, R="c5 d5 e5 f5 g2"),
            _puzzle(1, B="e3 e4 e5 e6 b8", Y="e2 h7", G="c3"),
            _puzzle(2, G="c7 d7 e7 b2 h4", P="e3 g9", O="a5"),
        ),
    ),
    "gap": Lesson(
        N_("Fill the gap"),
        N_("The last ball need not go at the end. Look for lines with a hole in them."),
        "gap",
        (
            _puzzle(1, Y="c5 d5 f5 g5 b2", B="h8"),
            _puzzle(1, P="g3 g5 g6 g7 b4", R="b7 c7 d7 e2", C="d4"),
            _puzzle(2, O="b3 d3 f3 c8 h6", G="e6 f6 a8", B="h2"),
        ),
    ),
    "diagonal": Lesson(
        N_("Diagonals"),
        N_("Diagonal lines count too. They are the easiest to miss."),
        "diagonal",
        (
            _puzzle(1, G="c3 d4 e5 f6 h2", R="b7"),
            _puzzle(1, B="c8 d7 f5 g4 b2", O="d3 e3 f3 h8", Y="b5"),
            _puzzle(2, R="d2 e3 g5 a6 d8", C="b3 b4 h8", P="f7 h2"),
        ),
    ),
    "blocked": Lesson(
        N_("Blocked paths"),
        N_(
            "A ball travels up, down, left and right through empty cells. "
            "It cannot jump, or slip between two balls that touch at a corner."
        ),
        None,
        (
            _puzzle(1, G="c5 d5 e5 f5 a9 h2", R="a8", B="b9"),
            _puzzle(1, R="a1 a2 a3 a4 c5", B="e7 f7 g7 h7 f2", Y="b5", O="a6"),
            _puzzle(1, P="a9 b9 c9 d9 f5", G="h2 h3 h4 h5 a6 c2", Y="a4 d7", O="b5 e8", C="c6 f9"),
        ),
    ),
    "path": Lesson(
        N_("Open a path"),
        N_("When no ball can get to a line, spend a move on opening the way."),
        "path",
        (
            _puzzle(2, R="a1 a2 a3 a4 e6", Y="b5", O="a6"),
            _puzzle(2, G="c3 d3 e3 f3 i9", O="h9", P="i8", B="b7"),
            _puzzle(2, B="c7 d6 f4 g3 b2", Y="e6 f5", R="d5", C="e4 h8"),
        ),
    ),
    "unblock": Lesson(
        N_("Remove the blocker"),
        N_("A ball of another colour does not ruin a line. Move it away, and take its place."),
        "unblock",
        (
            _puzzle(2, R="c5 d5 f5 g5 e2", B="e5"),
            _puzzle(2, C="c2 d3 e4 g6 b8", O="f5 h2", P="b5"),
            _puzzle(3, Y="b3 b4 b6 g8 g2", G="b5 e5", R="f5 h7"),
        ),
    ),
    "order": Lesson(
        N_("Far cell first"),
        N_("Your own balls block paths too. Fill the cell that is hardest to reach first."),
        "order",
        (
            _puzzle(2, R="c1 d1 e1 c6 g5", B="a2", G="f1"),
            _puzzle(2, G="i9 i6 i5 c7 e3", O="h8", P="i4", Y="b2"),
            _puzzle(3, P="d9 e9 b4 f2 h7", Y="a8", C="b8", R="f9"),
        ),
    ),
    "open": Lesson(
        N_("Keep the board open"),
        N_("A ball that you move aside can shut a path. Put it where nothing has to pass."),
        "parking",
        (
            _puzzle(2, R="a1 b1 c1 d1 e5", B="e1", G="f1 d3 f4", Y="d2 g3", P="f2 d4"),
            _puzzle(
                2,
                G="f9 g9 h9 i9 b6",
                O="e8",
                B="d9 f7 d5 b7",
                R="d8 g6 c5",
                P="f8 c7 e5 a6",
                Y="d7 f5 b5",
            ),
            _puzzle(3, Y="i1 i2 i3 e5 d5", C="i5", R="i6 g4 g7 h2", B="h4 f6 h1", P="h6 f4 h3"),
        ),
    ),
    "spot": Lesson(
        N_("Spot the diagonal"),
        N_(
            "On a busy board, rows and columns catch the eye first. "
            "Look along both diagonals before you choose."
        ),
        "diagonal",
        (
            _from_a_game(
                "...B..R../P..PBO.../..OGP.G../..PG.P.../.....G..O/"
                "R......O./R..O...../R...Y.Y../.......B."
            ),
            _from_a_game(
                ".B....O../.OG....../G.B..CY../Y....PB.R/...BGG..R/"
                "..Y..G..R/.PB...G.R/.B...P.../..B..P.B."
            ),
            _from_a_game(
                ".....C.O./...Y....O/.R..O..../..OOY...B/P.OY...R./"
                "P.CC....R/P..GG.GO./.O....O../.RC.....R"
            ),
        ),
    ),
    "room": Lesson(
        N_("Room for five"),
        N_(
            "Before you add to a line, count its cells. "
            "A corner or other balls may leave no room for five."
        ),
        "gap",
        (
            _from_a_game(
                "....B.RCY/..B..YYB./.B..Y..../B.O....../.R.R..BB./"
                "YC......./..B..RP../BR....R../........."
            ),
            _from_a_game(
                "PY......./...BBB.../CC...O.../.G..OCCB./......B../"
                "........./.Y.....G./G.C.CYG../RC...G..B"
            ),
            _from_a_game(
                "O.BCP..RG/C..O...P./G....C.B./O.OPBBB.C/....P...P/"
                "O.G.R..G./..C..RP.C/PR...OYCR/C..C.YGOP"
            ),
        ),
    ),
    "reach": Lesson(
        N_("The fifth ball"),
        N_("Before you make four, find the fifth ball. Check that it has a path to the last cell."),
        "path",
        (
            _from_a_game(
                ".CYGO..../B.CG...../........Y/.Y.....G./.....CY.Y/"
                "...O.BBOY/........./G.CB.P.../C..G....."
            ),
            _from_a_game(
                ".....C.C./..Y.....C/..Y.C...O/C.YOC..../PY.O...../"
                "P.PO...YY/OC.....G./OR..RP.../Y..GCCP.P"
            ),
            _from_a_game(
                "ORGBCY..G/OPBO.Y.../.RPR.P.Y./........B/.PY.P...G/"
                "..YC...O./BPYR...../...PB.O.C/C..O....B"
            ),
        ),
    ),
    "jobs": Lesson(
        N_("One move, two jobs"),
        N_("Several balls can finish a line. Take the one that is in the way of another line."),
        "unblock",
        (
            _from_a_game(
                "......BP./.C......./....R.O../..O....../.B.R....P/"
                "G.R..P..C/....P...C/...PG...C/.OPO..R.C",
                "double",
            ),
            _from_a_game(
                "B...B...O/Y...P..../......P../O...PC.../B....YR.Y/"
                "BO.P..Y../BR..R..Y./B...C...Y/RPPPP....",
                "double",
            ),
            _from_a_game(
                "..GG.RRRR/......CC./.......G./...BC..../...C.G.../"
                ".....YRY./GB..C..../..C....G./YROR.OOOO",
                "double",
            ),
        ),
    ),
    "six": Lesson(
        N_("Three, a gap, two"),
        N_(
            "Longer lines score more. "
            "Build on both sides of a gap and fill the gap last, or the line goes at five."
        ),
        "long",
        (
            _puzzle(1, at_once=6, R="b5 c5 d5 f5 g5 e2", G="h8"),
            _puzzle(2, at_once=6, B="c4 d4 e4 g4 b8 f7", Y="b4", O="h7"),
            _puzzle(2, at_once=7, G="e2 e3 e4 e6 e7 b6 h3", P="e1", C="g8"),
        ),
    ),
    "cross": Lesson(
        N_("Crosses"),
        N_("One ball can finish two lines at once. Fill the cell that they share last."),
        "cross",
        (
            _puzzle(1, at_once=9, R="c5 d5 f5 g5 e1 e2 e3 e4 b8"),
            _puzzle(1, at_once=9, B="c2 d2 e2 f2 b3 b4 b5 b6 g7", Y="e5"),
            _puzzle(2, at_once=9, P="c3 d4 f6 g7 c7 d6 f4 a5 e1", O="h5"),
        ),
    ),
    "spare": Lesson(
        N_("Keep your fours"),
        N_("Finish a line with a ball that no other line needs. Then that line can be next."),
        "spare",
        (
            _puzzle(2, "sweep", R="b7 c7 d7 e7 c3 d3 e3 f3 h9 h5"),
            _puzzle(2, "sweep", G="b3 b4 b6 b7 d2 e3 f4 g5 e8 h1"),
            _puzzle(3, "sweep", B="c8 d8 f8 g8 c2 c3 c4 c5 e4 a6", O="h2 h3 h4 h5 e8"),
        ),
    ),
}
