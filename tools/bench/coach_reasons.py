"""How often each kind of reason is given for the coach's own moves."""

from collections import Counter

from colorlines import Game, best_move
from colorlines.coach.reasons import explain
from tools.bench import report

GAMES = 20
MOVES_A_GAME = 150


def main() -> None:
    kinds: Counter[str] = Counter()
    for seed in range(1, GAMES + 1):
        game = Game.new(seed)
        while game.move_count < MOVES_A_GAME and (move := best_move(game.board, game.preview)):
            kinds[explain(game.board, move).kind] += 1
            game = game.play(move)
    report.show("Moves", str(kinds.total()))
    for kind, count in kinds.most_common():
        report.show(kind, f"{count / kinds.total():.1%}")


if __name__ == "__main__":
    main()
