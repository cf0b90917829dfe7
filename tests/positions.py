"""Boards and games that several tests need."""

from pathlib import Path

from colorlines import Board, Game, Move, smart_move
from colorlines.engine import record
from colorlines.engine.grid import parse_cell

DATA = Path(__file__).parent / "data"
# Full, and with no two neighbours alike in any direction.
CROWD = "".join("ROYGCBP"[(column + 3 * row) % 7] for row in range(9) for column in range(9))


def board_with(base="." * 81, **cells_by_colour):
    """`board_with(R="a1 b1", empty="c3")`: a board that differs so from `base`."""
    cells = list(base)
    for colour, names in cells_by_colour.items():
        for name in names.split():
            cells[parse_cell(name)] = "." if colour == "empty" else colour
    return Board.from_cells("".join(cells))


def play(game, *moves):
    for move in moves:
        game = game.play(Move.parse(move))
    return game


def played(seed, moves=1000, rules="classic"):
    """A game that followed Smart Move for so many moves, or to its end."""
    game = Game.new(seed, rules)
    while game.move_count < moves and not game.over:
        game = game.play(smart_move(game.board, rules))
    return game


def position_link(board, preview="RGB"):
    return f"position={'/'.join(str(board).split())}&next={preview}"


def long_record(moves=record.MOST_MOVES):
    deal, packed = record.read((DATA / "long-game.txt").read_text(encoding="utf-8"))
    return record.write(deal, packed[: moves * record.MOVE_WIDTH])


# The red ball can reach only a2.
WALLED_BOARD = board_with(R="a1", G="a3 b2 b1", B="i9")
