"""The game as a Gymnasium environment. Importing this module registers it as `ColorLines-v0`.

It needs the extra `gym`, and nothing else in the package imports it.
"""

import operator
from typing import Any, SupportsIndex

try:
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    error.add_note("The environment needs the extra gym: pip install '.[gym]' in a checkout")
    raise

from colorlines.coach.geometry import CELLS, DIGITS
from colorlines.engine.arguments import described
from colorlines.engine.dice import SEEDS
from colorlines.engine.errors import IllegalMoveError, UnreadableError
from colorlines.engine.game import Game
from colorlines.engine.grid import SIZE
from colorlines.engine.move import Move
from colorlines.engine.record import MOST_MOVES
from colorlines.engine.rules import COLOURS, DROP, rules_named
from colorlines.gym.picture import picture

Observation = dict[str, Any]
Info = dict[str, Any]

_NOT_SHOWN = -1
_RENDER_MODES = ["ansi", "rgb_array"]
# A masked action changes nothing, so an agent that ignores the mask could repeat one for ever.
_MOST_MASKED_IN_A_ROW = 100


class ColorLinesEnv(gymnasium.Env[Observation, np.int64]):
    """An action is `81 * source + target`, and the reward is the points that it scores."""

    metadata = {"render_modes": _RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (as in the base)

    def __init__(self, rules: str = "classic", render_mode: str | None = None) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise UnreadableError(
                "The render mode is ansi or rgb_array, not {mode}", mode=described(render_mode)
            )
        self._rules = rules_named(rules).name
        self._game: Game | None = None
        self._masked_in_a_row = 0
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(CELLS * CELLS)
        self.observation_space = spaces.Dict(
            board=spaces.Box(0, len(COLOURS), (SIZE, SIZE), np.int8),
            preview=spaces.Box(1, len(COLOURS), (DROP,), np.int8),
            landing=spaces.Box(_NOT_SHOWN, CELLS - 1, (DROP,), np.int8),
        )

    @property
    def game(self) -> Game:
        """The game so far. It holds the seed, so it is for records and not for the agent."""
        if self._game is None:
            raise gymnasium.error.ResetNeeded("There is no game until reset() is called")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Deal `Game.new(seed)`. Without a seed, draw one from the environment's generator."""
        super().reset(seed=seed, options=options)
        if seed is None:
            seed = int(self.np_random.integers(SEEDS, dtype=np.uint64))
        self._game, self._masked_in_a_row = Game.new(seed, self._rules), 0
        return self._observation(), self._info(illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Play a move. One that the mask rules out changes nothing, and `info` says so."""
        before, move = self.game, _move_of(action)
        try:
            self._game = before.play(move)
        except IllegalMoveError:
            self._game = before
        game, illegal = self._game, self._game is before
        self._masked_in_a_row = self._masked_in_a_row + 1 if illegal else 0
        truncated = game.move_count == MOST_MOVES or self._masked_in_a_row >= _MOST_MASKED_IN_A_ROW
        reward = float(game.score - before.score)
        return self._observation(), reward, game.over, truncated, self._info(illegal=illegal)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, by the name that maskable learners look for."""
        mask = np.zeros(CELLS * CELLS, np.bool_)
        mask[[CELLS * source + target for source, target in self.game.board.legal_moves()]] = True
        return mask

    def render(self) -> Any:  # noqa: ANN401 (the base's frame type is a free variable)
        """What a player sees, as text or as a picture, according to the render mode."""
        if self.render_mode is None:
            return None
        game = self.game
        if self.render_mode == "rgb_array":
            return picture(game)
        landing = f" at {' '.join(game.landing)}" if game.landing else ""
        return f"{game.board}\nNext: {''.join(game.preview)}{landing}\nScore: {game.score}"

    def _observation(self) -> Observation:
        game = self.game
        shown = game.state.landing if game.landing else ()
        return {
            "board": _digits(game.board.cells).reshape(SIZE, SIZE),
            "preview": _digits(game.state.preview),
            "landing": np.array([*shown, *[_NOT_SHOWN] * (DROP - len(shown))], np.int8),
        }

    def _info(self, *, illegal: bool) -> Info:
        mask = self.action_masks().astype(np.int8)
        return {"action_mask": mask, "score": self.game.score, "illegal": illegal}


def _digits(symbols: str) -> NDArray[np.int8]:
    return np.array([DIGITS[symbol] for symbol in symbols], np.int8)


def _move_of(action: SupportsIndex) -> Move:
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < CELLS * CELLS:
        raise UnreadableError("An action is from 0 to 6560, not {value}", value=described(action))
    return Move(*divmod(number, CELLS))


gymnasium.register("ColorLines-v0", entry_point="colorlines.gym:ColorLinesEnv")
