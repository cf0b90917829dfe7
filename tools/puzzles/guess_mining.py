"""Finds positions for Guess the move in the games of a middling player."""

from collections.abc import Iterator, Set
from random import Random
from typing import NamedTuple

import numpy as np

from colorlines import Game, Move, smart_move
from colorlines.app.coaching.habits import habit_of
from colorlines.coach import weights
from colorlines.coach.critique import critique
from colorlines.coach.geometry import CELLS
from colorlines.coach.network import UNIT
from colorlines.coach.position import Position, read_position
from colorlines.coach.reasons import explain
from colorlines.coach.review import MISTAKE
from colorlines.coach.search import Values, best_moves, best_of, move_values, played
from colorlines.coach.steps import finished
from colorlines.puzzles.guesses import CLEARING_HABIT, Guess
from tools.training import player, ranker
from tools.training.player import Model
from tools.training.rollouts import as_array, as_digits

_SHARE_OF_COACH_MOVES = 0.6  # The rest are Smart Move's.
_MIDDLE_GAME = range(28, 56)  # empty cells
_MOST_MOVES = 120
_MOVES_APART = 6  # between two positions of one game
_SCREENED = 24  # moves
_MOST_ACCEPTED = 5  # moves; with more, the choice hardly matters
_OBVIOUS = 8  # this many of the shortlist's first moves count as tempting, after Smart Move's
_CLEAR_MISTAKE = 1.25 * MISTAKE
_SLIGHT_REASONS = ("pair", "frees")  # These would not tell the player why a move is the best.


class Choice(NamedTuple):
    """A position where few moves are good, and where a move that looks good is a mistake."""

    position: Position
    habit: str  # that leads to the tempting move
    best: Move
    tempting: Move
    worst_accepted: Move
    best_refused: Move

    def as_guess(self) -> Guess:
        """The position's row in the file."""
        rows = "/".join(str(self.position.board).split())
        return Guess(self.habit, rows, self.position.preview, str(self.best))


def choices(model: Model, random: Random, wanted: Set[str]) -> Iterator[Choice]:
    """Yield positions for ever, each for one of the habits that are still `wanted`.

    The compiled network plays the games and finds candidates. The coach itself then checks each.
    """
    list(weights.load_file())
    while True:
        game, last_taken = Game.new(random.getrandbits(48)), 0
        while game.board.free >= _MIDDLE_GAME.start and game.move_count < _MOST_MOVES:
            position = read_position(game.board, game.preview, game.rules, None)
            smart = smart_move(game.board)
            assert smart is not None
            values = _compiled_values(model, position, smart)
            due = game.board.free in _MIDDLE_GAME and game.move_count >= last_taken + _MOVES_APART
            if due and _choice_at(position, values, smart, wanted):
                exact = finished(move_values(position, [smart], finished(best_moves(position))))
                if choice := _choice_at(position, exact, smart, wanted):
                    last_taken = game.move_count
                    yield choice
            game = game.play(best_of(values) if random.random() < _SHARE_OF_COACH_MOVES else smart)


def _compiled_values(model: Model, position: Position, smart: Move) -> Values:
    board, preview = as_array(position.board), as_digits(position.preview)
    listed, _scores = ranker.shortlist(model.ranker, board, _SCREENED)
    codes = np.append(listed, smart.source * CELLS + smart.target).astype(listed.dtype)
    values = player.move_values(model.network, board, preview, codes)
    pairs = zip(codes.tolist(), values.tolist(), strict=True)
    return {Move(*divmod(code, CELLS)): round(value * UNIT) for code, value in pairs}


def _choice_at(position: Position, values: Values, smart: Move, wanted: Set[str]) -> Choice | None:
    """`values` is in the shortlist's order, and includes Smart Move's choice."""
    best = best_of(values)
    losses = {move: (values[best] - value) / UNIT for move, value in values.items()}
    ranked = sorted(losses, key=losses.__getitem__)
    accepted = [move for move in ranked if losses[move] < MISTAKE]
    clear_ready = played(position.board, smart)[1]  # Smart Move takes any clear.
    suits = CLEARING_HABIT in wanted if clear_ready else smart not in accepted
    if len(accepted) > _MOST_ACCEPTED or not suits:
        return None
    for move in dict.fromkeys([smart, *list(values)[:_OBVIOUS]]):
        if losses[move] < _CLEAR_MISTAKE:
            continue
        habit = habit_of(critique(position, move, best).fault.kind)
        if habit and habit in wanted and clear_ready == (habit == CLEARING_HABIT):
            reasons = [explain(position, good).kind for good in accepted]
            if "general" in reasons or reasons[0] in _SLIGHT_REASONS:
                return None
            return Choice(position, habit, best, move, accepted[-1], ranked[len(accepted)])
    return None
