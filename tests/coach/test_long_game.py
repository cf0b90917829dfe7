from pathlib import Path

from colorlines import Game


def test_the_long_game_is_legal_and_can_be_played_on():
    game = Game.decode(
        (Path(__file__).parents[1] / "data" / "long-game.txt").read_text(encoding="utf-8")
    )
    assert (game.move_count, game.rules, game.deal.board) == (10_000, "classic", None)
    assert game.board.free >= 50
