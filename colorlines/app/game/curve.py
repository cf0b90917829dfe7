"""How much room a game had, and its score, move by move."""

from colorlines.app.jobs import DRAW, Job
from colorlines.engine.game import Game
from colorlines.engine.record import unpack_moves
from colorlines.engine.turn import take_turn

_MOVES_AT_ONCE, _MOVES_BETWEEN_DRAWS = 16, 1024


class Curve:
    """The free cells and the score after each move. A job replays the game to count them."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.free: list[int] = []  # cells, at the opening and after each move replayed so far
        self.scores: list[int] = []  # at the same moments

    def trace(self) -> Job:
        """Fill in `free` and `scores`."""
        deal = self.game.deal
        state = Game(deal).state
        self.free, self.scores = [state.board.free], [state.score]
        for number, move in enumerate(unpack_moves(self.game.packed), start=1):
            state, _events = take_turn(deal, state, move)
            self.free.append(state.board.free)
            self.scores.append(state.score)
            if number % _MOVES_AT_ONCE == 0:
                yield None if number % _MOVES_BETWEEN_DRAWS else DRAW

    @property
    def whole(self) -> bool:
        """Whether it has reached the last move."""
        return len(self.free) > self.game.move_count
