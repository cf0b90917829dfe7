from pathlib import Path

from colorlines import Game
from tools.training.long_game import long_game


def test_the_long_game_is_legal_and_can_be_played_on():
    game = Game.decode(
        (Path(__file__).parents[1] / "data" / "long-game.txt").read_text(encoding="utf-8")
    )
    assert (game.move_count, game.rules, game.deal.board) == (10_000, "classic", None)
    assert game.board.free >= 50


def test_the_tool_makes_a_game_of_the_length_asked_for():
    game = long_game(seed=1, moves=40)
    assert Game.decode(game.encode()).move_count == 40
    assert game.board.free >= 50
