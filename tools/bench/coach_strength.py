"""The coach's scores beside Smart Move's: the shipped Python, playing the real engine."""

import argparse

from colorlines import match
from colorlines.engine.record import MOST_MOVES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    match.add_game_options(parser, games=300, max_moves=MOST_MOVES)
    args = parser.parse_args()
    results = match.play_match(match.house_players(args.level), args)
    print(match.table(results, args))
    for name, games, _ in results:
        moves, lost = sum(game.move_count for game in games), sum(game.over for game in games)
        print(f"{name}: {moves} moves, {lost} games lost")


if __name__ == "__main__":
    main()
