import random

import pytest

from colorlines import Board, Game, best_move


@pytest.fixture(scope="session")
def coached_moves():
    """Positions from the coach's own games, each with the move that it chose."""
    found = []
    for seed in range(4):
        game = Game.new(seed)
        while game.move_count < 100 and (move := best_move(game.board, game.preview)):
            found.append((game, move))
            game = game.play(move)
    return found


@pytest.fixture(scope="session")
def scattered_boards():
    """Boards from nearly empty to nearly full, of few colours and of many, none with a line."""
    chance = random.Random(1)
    boards = []
    for balls in range(1, 81):
        colours = "ROYGCBP"[: chance.choice((2, 4, 7))]
        cells = chance.choices(colours, k=balls) + ["."] * (81 - balls)
        chance.shuffle(cells)
        board = Board.from_cells("".join(cells))
        boards.append(board.without(board.lines()))
    return boards
