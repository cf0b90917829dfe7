"""Write the record of a very long classic game, for tests and benchmarks.

The player cheats: it sees each move's drop before it chooses, and backs up when in trouble. So the
game is legal, and no measure of the coach.
"""

import argparse
from pathlib import Path

from colorlines import Game
from colorlines.coach.network import UNIT, value
from colorlines.coach.shortlist import shortlist

MOVES = 10_000
TRIED = 3
CROWDED = 15
ROOM_AT_THE_END = 50
BACK_UP = 60


def _peeking_move(game: Game, breadth: int) -> Game:
    outcomes = [game.play(move) for move in shortlist(game.board, breadth)]
    # A move that clears has put off a drop, which the board alone does not show.
    return max(outcomes, key=lambda g: value(g.board, None) + UNIT * (g.score > game.score))


def long_game(seed: int, moves: int) -> Game:
    """A game of so many moves that ends with plenty of room."""
    history = [Game.new(seed)]
    setbacks = 0
    while len(history) <= moves:
        game = _peeking_move(history[-1], TRIED + setbacks % 8)
        history.append(game)
        if game.board.free < (ROOM_AT_THE_END if game.move_count == moves else CROWDED):
            setbacks += 1
            del history[max(1, len(history) - BACK_UP - setbacks) :]
    return history[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--moves", type=int, default=MOVES)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    game = long_game(args.seed, args.moves)
    args.output.write_text(game.encode() + "\n", encoding="ascii")
    print(f"{game.move_count} moves, score {game.score}, {game.board.free} cells free")


if __name__ == "__main__":
    main()
