"""Draws a game as an array of pixels, for the render mode `rgb_array`."""

import numpy as np
from numpy.typing import NDArray

from colorlines.engine.game import Game
from colorlines.engine.grid import SIZE

CELL_PIXELS = 32
# The `--hue` of each ball in static/css/palette/balls.css.
HUES = {
    "R": "cb1020",
    "O": "ff9412",
    "Y": "ffe93a",
    "G": "0a9463",
    "C": "66dcf7",
    "B": "1a38c8",
    "P": "d36ee8",
}
_BACKGROUND, _CELL = "c8ccd4", "f4f5f7"
_BALL_RADIUS, _LANDING_RADIUS = 13, 5
_FIRST_PREVIEW_COLUMN = 3


def picture(game: Game) -> NDArray[np.uint8]:
    """The preview in a row above the board. A small ball marks a cell where one will land."""
    # By row and column of cells, then by row and column of pixels, then by channel.
    tiles = np.full((1 + SIZE, SIZE, CELL_PIXELS, CELL_PIXELS, 3), _rgb(_BACKGROUND), np.uint8)
    top, board = tiles[0], tiles[1:].reshape(-1, CELL_PIXELS, CELL_PIXELS, 3)
    board[:, 1:-1, 1:-1] = _rgb(_CELL)
    for column, colour in enumerate(game.preview, start=_FIRST_PREVIEW_COLUMN):
        _draw_ball(top[column], colour, _BALL_RADIUS)
    for tile, symbol in zip(board, game.board.cells, strict=True):
        if symbol in HUES:
            _draw_ball(tile, symbol, _BALL_RADIUS)
    if game.landing:
        for cell, colour in zip(game.state.landing, game.preview, strict=False):
            _draw_ball(board[cell], colour, _LANDING_RADIUS)
    return tiles.swapaxes(1, 2).reshape((1 + SIZE) * CELL_PIXELS, SIZE * CELL_PIXELS, 3)


def _draw_ball(tile: NDArray[np.uint8], colour: str, radius: int) -> None:
    from_centre = np.arange(CELL_PIXELS) - (CELL_PIXELS - 1) / 2
    tile[np.hypot.outer(from_centre, from_centre) <= radius] = _rgb(HUES[colour])


def _rgb(hexadecimal: str) -> list[int]:
    return list(bytes.fromhex(hexadecimal))
