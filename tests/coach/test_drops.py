from itertools import islice

from colorlines import Board, Game, Move
from colorlines.coach.drops import after_drop, imagined_drops
from colorlines.coach.position import read_position

BOARD = Board.from_cells("RGB" + "." * 78)


def test_the_drops_share_out_the_empty_cells_and_use_the_rule_sets_colours():
    position = read_position(BOARD, "RGB", "easy", None)
    dealt = list(islice(imagined_drops(position), 26))
    assert sorted(cell for drop in dealt for cell in drop.cells) == list(range(3, 81))
    assert set("".join(drop.preview for drop in dealt)) == set("RYGBP")


def test_a_ball_bound_for_the_target_lands_on_the_source_instead():
    position = read_position(BOARD, "OYC", "classic", None)
    drop = next(imagined_drops(position))
    move = Move(0, drop.cells[1])
    landed = after_drop(position, move, BOARD.moved(move), drop)
    assert [landed[cell] for cell in (*drop.cells, 0)] == ["O", "R", "C", "Y"]


def test_a_displaced_forecast_ball_lands_elsewhere_and_the_others_stay():
    position = read_position(BOARD, "OYC", "forecast", [10, 20, 30])
    move = Move(0, 20)
    for drop in islice(imagined_drops(position), 30):
        landed = after_drop(position, move, BOARD.moved(move), drop)
        assert [landed[cell] for cell in (10, 20, 30)] == ["O", "R", "C"]
        assert landed.cells.count("Y") == 1


def test_a_forecast_drop_is_the_engines(scattered_boards):
    compared = 0
    for board in scattered_boards[4:]:
        game = Game.from_position(board, "RRO", rules="forecast")
        position = read_position(board, game.preview, game.rules, game.landing)
        for move in board.legal_moves()[::40]:
            moved = board.moved(move)
            if move.target not in position.landing and not moved.lines():
                landed = after_drop(position, move, moved, next(imagined_drops(position)))
                assert landed == game.play(move).board
                compared += 1
    assert compared > 300
