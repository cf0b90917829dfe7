"""Players of known strength, who choose by chance between Smart Move, the coach and any move."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from colorlines import Game, Move, best_move, smart_move
from colorlines.coach.position import Position, read_position


class Mix(NamedTuple):
    """A player, given as its shares of the quick coach's moves and of random ones.

    The rest of its moves are Smart Move's.
    """

    coach: float = 0
    random: float = 0


def mixed_game(mix: Mix, seed: int, most_moves: int) -> Iterator[tuple[Game, Move]]:
    """Each position of a new classic game, with the move that is played there."""
    return played_on(mix, Game.new(seed), random.Random(seed), most_moves)


def played_on(
    mix: Mix, game: Game, chance: random.Random, most_moves: int
) -> Iterator[tuple[Game, Move]]:
    """Each position from this one onward, with the move that is played there."""
    while not game.over and game.move_count < most_moves:
        draw = chance.random()
        if draw < mix.coach:
            move = best_move(game.board, game.preview, rules=game.rules, landing=game.landing)
        elif draw < mix.coach + mix.random:
            move = chance.choice(game.board.legal_moves())
        else:
            move = smart_move(game.board)
        assert move is not None
        yield game, move
        game = game.play(move)


def seen(game: Game) -> Position:
    """What the player sees."""
    return read_position(game.board, game.preview, game.rules, game.landing)
