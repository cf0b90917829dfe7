"""How long the coach lasts: the shipped Python, playing the real engine."""

import argparse
import statistics
import sys

from colorlines import match
from colorlines.engine.record import MOST_MOVES
from colorlines.match.bots import house_players
from colorlines.match.games import Outcome
from colorlines.match.play import outcomes
from colorlines.match.report import standard_error


def summary(games: list[Outcome]) -> str:
    """Moves and points for each game lost. A stopped game adds to those, and not to the losses."""
    lost = sum(game.lost for game in games)
    moves, points = sum(game.moves for game in games), sum(game.score for game in games)
    text = f"{len(games)} games, {lost} lost, {moves:,} moves, {points:,} points"
    text += f", {1000 * sum(game.cpu_seconds for game in games) / moves:.1f} ms a move"
    if lost < 2:
        return text
    life = moves / lost
    # The error of a ratio. With every game lost, it is that of their mean length.
    spread = standard_error([game.moves - life * game.lost for game in games]) or 0
    return (
        f"{text}\n  for each game lost: {life:,.0f} ± {spread * len(games) / lost:,.0f} moves"
        f" and {points / lost:,.0f} points"
        f"; median score {statistics.median(game.score for game in games):,.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    match.add_game_options(parser, games=150, max_moves=MOST_MOVES)
    args = parser.parse_args()
    for name in house_players(args.rules, args.level):
        games = []
        for game in outcomes(name, match.schedule_of(args), args.jobs):
            games.append(game)
            # A run takes up to an hour, so one that is cut short should leave its games behind.
            print(
                f"{name}, seed {game.seed}: {'lost' if game.lost else 'stopped'} at move "
                f"{game.moves}, {game.score} points, {game.cpu_seconds:.1f} s",
                file=sys.stderr,
            )
        print(f"{name}: {summary(games)}", flush=True)


if __name__ == "__main__":
    main()
