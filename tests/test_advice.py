"""The advice bot follows each tip, and the measuring command really leaves each one out."""

import pytest

from colorlines import Board, Game, Move
from examples import advice
from tools.bench.tips import CHANGES, changed_bot
from tools.project import ROOT


def board_of(**balls):
    cells = {name: colour for colour, names in balls.items() for name in names.split()}
    rows = ("".join(cells.get(f"{c}{row}", ".") for c in "abcdefghi") for row in range(9, 0, -1))
    return Board.parse("/".join(rows))


def test_the_docs_show_the_bot_as_it_is():
    source = (ROOT / "examples/advice.py").read_text(encoding="utf-8")
    assert f"```python\n{source}```" in (ROOT / "docs/bots.md").read_text(encoding="utf-8")


def test_it_outlasts_smart_move():
    game = Game.new(7)
    for _ in range(100):  # Smart Move loses this game at move 58.
        game = game.play(advice.choose(game.board, game.preview))
    assert game.score >= 150


# A change, a board, the move that follows the tip, and one that the changed bot likes as much.
CHOICES = [
    ("Without diagonals", board_of(R="c3 d4 e5 h2"), "h2-f6", "h2-d3"),
    ("Without room for five", board_of(R="d5 e5 d2 e2 a9", B="b5", G="g5"), "a9-f2", "a9-f5"),
    ("Without checking reach", board_of(R="a1 b1 c1 d1 i9", B="h9 e5", G="i8"), "i8-a5", "e5-a8"),
    ("Without two jobs", board_of(G="a9 b9 d9 e9", O="c9 i9 c2 d2"), "c9-e2", "i9-e2"),
    ("Without pairs", board_of(R="e5 a9"), "a9-e4", "a9-b9"),
    ("Without blocked lines", board_of(R="a1 b1 i9", B="c1"), "i9-d1", "i9-i8"),
    ("Without an open board", board_of(R="a2", B="e5"), "e5-e6", "e5-b1"),
]


@pytest.mark.parametrize(("name", "board", "good", "poor"), CHOICES, ids=[c[0] for c in CHOICES])
def test_leaving_a_tip_out_takes_away_the_lead_of_the_move_that_follows_it(name, board, good, poor):
    def lead(bot):
        return bot.judge(board, Move.parse(good)) - bot.judge(board, Move.parse(poor))

    assert lead(advice) > 0 >= lead(changed_bot(CHANGES[name]))


@pytest.mark.parametrize(
    ("name", "board", "favoured", "other"),
    [
        ("Preferring edges", board_of(R="d1 e1 h8"), "h8-f1", "h8-e2"),
        ("Aiming at sixes", board_of(R="b5 c5 d5 f5 h8"), "h8-g5", "h8-h7"),
    ],
)
def test_an_added_habit_favours_its_own_kind_of_move(name, board, favoured, other):
    def bonus(move):
        changed = changed_bot(CHANGES[name])
        return changed.judge(board, Move.parse(move)) - advice.judge(board, Move.parse(move))

    assert bonus(favoured) > bonus(other)
