import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import colorlines
from colorlines import Board, Game, Move, UnreadableError
from tests.engine.slow import boards
from tests.positions import played

BOARD = played(3, 12).board
ROWS = str(BOARD).split("\n")


def test_the_public_names():
    public = "Board Game IllegalMoveError Move UnreadableError best_move smart_move"
    assert colorlines.__all__ == public.split()
    assert all(callable(getattr(colorlines, name)) for name in colorlines.__all__)


@given(boards())
def test_a_board_reads_back(board):
    assert Board.parse(str(board)) == board
    assert [len(row) for row in str(board).split("\n")] == [9] * 9


@pytest.mark.parametrize(
    "text",
    [
        "/".join(ROWS),
        " / ".join(ROWS) + "/",
        "\r\n".join(ROWS) + "\r\n",
        "\r".join(ROWS),
        "\n\n" + "\n \n".join(ROWS) + "\n\n",
        "\ufeff" + "\n".join(ROWS).lower(),
        "\n".join(" ".join(row) for row in ROWS),
        "\n".join("\t" + "\u00a0".join(row) for row in ROWS),
    ],
)
def test_a_board_as_people_type_it(text):
    assert Board.parse(text) == BOARD


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "9 rows, not 0"),
        (ROWS[:8], "9 rows, not 8"),
        (ROWS + ROWS[:1], "9 rows, not 10"),
        ([*ROWS[:2], "RR", *ROWS[3:]], "Row 3 from the top needs 9 cells, not 2"),
        ([*ROWS[:4], "....X....", *ROWS[5:]], "row 5 from the top, “X”"),
        ([*ROWS[:8], "....\u200b....."], "row 9 from the top, “U.200B”"),
        (["Р........", *ROWS[1:]], "row 1 from the top, “Р”"),
    ],
)
def test_a_bad_board_names_its_fault(rows, cause):
    with pytest.raises(UnreadableError, match=cause):
        Board.parse("\n".join(rows))


@pytest.mark.parametrize("text", ["c3-a5", "C3-A5", " c3 - a5\r\n", "\ufeffc3 a5", "c3–a5", "c3a5"])
def test_a_move_as_people_type_it(text):
    move = Move.parse(text)
    assert (str(move), move) == ("c3-a5", Move(56, 36))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "two cells"),
        ("c3", "two cells"),
        ("j3-a5", "“j3” is not a cell"),
        ("c3-a0", "“a0” is not a cell"),
        ("c3-a5-b2", "“a5-b2” is not a cell"),
        ("c3xa5", "“xa5” is not a cell"),
    ],
)
def test_a_bad_move_names_its_fault(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        Move.parse(text)


@given(st.text())
def test_any_text_is_read_or_refused(text):
    for parse in (Board.parse, Move.parse):
        try:
            value = parse(text)
        except UnreadableError as error:
            message = str(error)
        else:
            message = str(value)
        assert message.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Game.new(-1), "seed is a whole number"),
        (lambda: Game.new(2**64), "seed is a whole number"),
        (lambda: Game.new(1.5), "seed is a whole number"),
        (lambda: Game.new(1, rules="hard"), "“hard”.*classic, forecast, easy"),
        (lambda: Game.from_position(BOARD, "RG"), "three of the letters"),
        (lambda: Game.from_position(BOARD, "RGX"), "not “RGX”"),
    ],
)
def test_bad_arguments_are_named(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_values_and_errors_cross_between_processes():
    game = played(3, 12)
    assert pickle.loads(pickle.dumps(game)).state == game.state
    with pytest.raises(UnreadableError) as caught:
        Move.parse("z9-a1")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
