"""Every argument of the public interface, given everything that it cannot be."""

import copy
import itertools
import pickle
from fractions import Fraction
from types import SimpleNamespace

import pytest

from colorlines import Board, Game, IllegalMoveError, Move, UnreadableError, smart_move

TEXT = "RG......." + "/........." * 8
BOARD = Board.parse(TEXT)
GAME = Game.from_position(BOARD, "RGB")

# These are right for no argument.
JUNK = [
    *("1.5", "float('nan')", "1j", "Fraction(1, 2)", "-82", "10**5000", "[10**5000]", "'?'"),
    *("'{x}'", "'\\ud800'", "b'c3-a5'", "[None]", "[[]]", "('?', '?')", "{'?': 1}", "{-1}"),
    *("object()", "len", "...", "Game", "GAME", "itertools.count()", "itertools.repeat('R')"),
]
NOT_TEXT = ["None", "True", "7", "''", "[]", "BOARD", "Move(0, 9)"]
NOT_A_BOARD = ["None", "7", "''", "[]", "Move(0, 9)", "TEXT[:-1]", "TEXT.split('/')", "BOARD.cells"]
NOT_A_CELL = ["None", "81", "1.0", "''", "'j1'", "'7'", "(0, 0)", "BOARD"]
NOT_A_SEED = ["None", "-1", "2**64", "7.0", "''", "'-1'", "'²'", "'9' * 5000", "BOARD"]
NOT_A_MOVE = ["None", "7", "''", "[]", "'a9'", "(0, 9)", "['a9', 'a8']", "BOARD", "[Move(0, 9)]"]
NOT_A_MOVE_END = ["None", "-1", "81", "9.0", "'a8'", "[]"]
NOT_A_PREVIEW = ["7", "''", "[]", "'RG'", "'RGBY'", "[0, 1, 2]", "['R', 'G', None]", "BOARD"]
NOT_A_LANDING = ["7", "'a1'", "[81]", "[-1]", "[9.0]", "['a9']", "['a1', 'a1']", "range(9, 13)"]

BOARD_CAUSE = "A board|[Rr]ow 1 from the top|Row 9"
MOVE_CAUSE = "A move is|not a move|not a cell"
END_CAUSE = "two cell numbers|leaves the board"
CELL_CAUSE = "A cell is|not a cell"

# A call, what else is wrong in its gap, the error, and the words that name the cause.
ARGUMENTS = [
    ("Board({})", [*NOT_TEXT, "TEXT"], UnreadableError, "Board.parse"),
    ("Board.parse({})", NOT_TEXT, UnreadableError, BOARD_CAUSE),
    ("BOARD[{}]", NOT_A_CELL, UnreadableError, CELL_CAUSE),
    ("BOARD.run_length({})", [*NOT_A_CELL, "slice(2)"], UnreadableError, CELL_CAUSE),
    ("BOARD.reachable({})", [*NOT_A_CELL, "slice(2)"], UnreadableError, CELL_CAUSE),
    ("BOARD.route({})", NOT_A_MOVE, UnreadableError, MOVE_CAUSE),
    ("BOARD.moved({})", NOT_A_MOVE, UnreadableError, MOVE_CAUSE),
    ("BOARD.moved(Move({}, 9))", NOT_A_MOVE_END, IllegalMoveError, END_CAUSE),
    ("BOARD.moved(Move(0, {}))", NOT_A_MOVE_END, IllegalMoveError, END_CAUSE),
    ("Move.parse({})", NOT_TEXT, UnreadableError, MOVE_CAUSE),
    ("Game({})", NOT_TEXT, UnreadableError, "Game.new"),
    ("Game.new({})", NOT_A_SEED, UnreadableError, "A seed is"),
    ("Game.new(7, {})", NOT_TEXT, UnreadableError, "Unknown rules"),
    ("Game.from_position({})", NOT_A_BOARD, UnreadableError, BOARD_CAUSE),
    ("Game.from_position(BOARD, {})", NOT_A_PREVIEW, UnreadableError, "The next balls must"),
    ("Game.from_position(BOARD, seed={})", NOT_A_SEED, UnreadableError, "A seed is"),
    ("Game.from_position(BOARD, rules={})", NOT_TEXT, UnreadableError, "Unknown rules"),
    (
        "Game.from_position(BOARD, rules='forecast', landing={})",
        NOT_A_LANDING,
        UnreadableError,
        "not a list of cells|not a cell|occupied|three different cells",
    ),
    ("Game.decode({})", NOT_TEXT, UnreadableError, "record"),
    ("GAME.play({})", NOT_A_MOVE, UnreadableError, MOVE_CAUSE),
    ("GAME.play(Move({}, 9))", NOT_A_MOVE_END, IllegalMoveError, END_CAUSE),
    ("GAME.play(Move(0, {}))", NOT_A_MOVE_END, IllegalMoveError, END_CAUSE),
    ("smart_move(BOARD, {})", NOT_TEXT, UnreadableError, "Unknown rules"),
    ("smart_move({})", NOT_A_BOARD, UnreadableError, BOARD_CAUSE),
]
NAMES = {"itertools": itertools, "Fraction": Fraction, "smart_move": smart_move} | globals()


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        pytest.param(call.format(value), error, cause, id=call.format(value))
        for call, wrong, error, cause in ARGUMENTS
        for value in JUNK + wrong
    ],
)
def test_an_odd_call_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause) as caught:
        eval(call, NAMES)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 160


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("e5-e6", "There is no ball on e5"),
        ("a9-b9", "b9 is occupied"),
        (Move(0, -1), "The move leaves the board: a cell is a number from 0 to 80, not “-1”"),
    ],
)
def test_a_ball_is_carried_only_from_a_ball_to_an_empty_cell(move, message):
    with pytest.raises(IllegalMoveError, match=message):
        BOARD.moved(move)


def test_text_serves_as_a_move_a_board_or_a_cell():
    assert GAME.play("a9-a8") == GAME.play(Move(0, 9))
    assert BOARD.moved("a9-a8").cells == ".G" + "." * 7 + "R" + "." * 71
    assert Game.from_position(TEXT, "RGB") == GAME
    assert smart_move(TEXT) == smart_move(BOARD)
    assert (BOARD.run_length("a9"), BOARD.run_length("a8")) == (1, 0)


def test_a_move_that_is_off_the_board_can_be_made_and_printed():
    moves = [Move(0, 99), Move(-1, 3), Move("a1", None)]
    shown = ["Move(0, 99)", "Move(-1, 3)", "Move('a1', None)"]
    assert list(map(str, moves)) == list(map(repr, moves)) == shown


def test_a_board_reads_as_a_sequence():
    assert list(BOARD) == ["R", "G", *[None] * 79]
    assert ("G" in BOARD, "B" in BOARD) == (True, False)
    assert (BOARD[-81], BOARD.run_length(-81), BOARD[:3]) == ("R", 1, "RG.")
    with pytest.raises(IndexError):
        BOARD[81]


def test_look_alikes_serve():
    class Nine:
        """An integer in the way that NumPy's are."""

        def __index__(self):
            return 9

    assert GAME.play(Move(0, Nine())) == GAME.play("a9-a8")
    assert Game.from_position(BOARD, rules="forecast", landing=[Nine()]).landing[0] == "a8"
    assert BOARD.moved(SimpleNamespace(source=0, target=9)) == BOARD.moved("a9-a8")
    assert Game.from_position(BOARD, iter("rgb"), "0", landing="") == GAME
    assert BOARD.moved("a9-a9") == BOARD


@pytest.mark.parametrize(
    ("value", "name"),
    [(value, name) for value in (BOARD, GAME) for name in (*value.__slots__, "other")],
)
def test_boards_and_games_are_immutable(value, name):
    with pytest.raises(AttributeError, match="immutable"):
        setattr(value, name, 0)
    with pytest.raises(AttributeError, match="immutable"):
        delattr(value, name)


@pytest.mark.parametrize(
    "duplicate",
    [lambda same: same, copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))],
)
def test_a_copy_is_whole_and_as_immutable(duplicate):
    board, game = duplicate(BOARD), duplicate(GAME)
    assert (board, hash(board), board.legal_moves()) == (BOARD, hash(BOARD), BOARD.legal_moves())
    assert game.play("a9-a8").state == GAME.play("a9-a8").state
    for balls in (board.balls, board.moved("a9-a8").balls, game.board.balls):
        with pytest.raises(TypeError):
            balls["R"] = 0
