"""A board as a picture to share, in the colours of the player's theme."""

from binascii import a2b_base64
from math import tau

from pyscript import document, ffi, window

from colorlines.app.ports import Picture
from colorlines.engine.board import EMPTY
from colorlines.engine.grid import SIZE
from colorlines.web.dom import Element

# Pixels.
_CELL, _SEAM, _MARGIN, _HEAD = 72, 2, 36, 168
_RADIUS, _SHAPE = 29, 30
_BOX = 20  # the width of a shape in its own units
_WIDTH = SIZE * _CELL + 2 * _MARGIN


def png(picture: Picture) -> bytes:
    """Made at once, since a share sheet opens only within the tap: `toBlob` would come later."""
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = _WIDTH, _HEAD + _WIDTH - _MARGIN
    # Kept off the graphics card, from which it would have to be fetched back.
    pen = canvas.getContext("2d", ffi.to_js({"willReadFrequently": True}))
    theme = window.getComputedStyle(document.body)

    pen.fillStyle = theme.getPropertyValue("--frame")
    pen.fillRect(0, 0, canvas.width, canvas.height)
    pen.fillStyle, pen.textAlign = theme.getPropertyValue("--on-frame"), "center"
    for text, font, baseline in (
        (picture.caption, "600 30px", 62),
        (picture.headline, "800 54px", 132),
    ):
        pen.font = f"{font} {theme.fontFamily}"
        pen.fillText(text, _WIDTH / 2, baseline, _WIDTH - 2 * _MARGIN)

    tiles = theme.getPropertyValue("--tile"), theme.getPropertyValue("--tile-alt")
    styles = {colour: _style_of(colour) for colour in set(picture.cells) - {EMPTY}}
    glazes = {colour: _glaze(pen, style) for colour, style in styles.items()}
    shapes = {colour: _shape(style) for colour, style in styles.items()}
    for cell, colour in enumerate(picture.cells):
        row, column = divmod(cell, SIZE)
        pen.setTransform(1, 0, 0, 1, _MARGIN + (column + 0.5) * _CELL, _HEAD + (row + 0.5) * _CELL)
        pen.fillStyle = tiles[cell % 2]
        pen.fillRect((_SEAM - _CELL) / 2, (_SEAM - _CELL) / 2, _CELL - _SEAM, _CELL - _SEAM)
        if colour != EMPTY:
            pen.fillStyle = glazes[colour]
            pen.beginPath()
            pen.arc(0, 0, _RADIUS, 0, tau)
            pen.fill()
            # Always with its shape, since it is not known who will look at the picture.
            pen.fillStyle = styles[colour].getPropertyValue("--mark")
            pen.transform(_SHAPE / _BOX, 0, 0, _SHAPE / _BOX, -_SHAPE / 2, -_SHAPE / 2)
            pen.fill(shapes[colour])
    return a2b_base64(canvas.toDataURL().partition(",")[2])


def _style_of(colour: str) -> Element:
    """The style that palette/balls.css gives a ball of this colour on the board."""
    return window.getComputedStyle(document.querySelector(f'#board i[data-drawn~="{colour}"]'))


def _shape(ball: Element) -> Element:
    """A ball's shape, from the one path in the small SVG that its style holds."""
    return window.Path2D.new(ball.getPropertyValue("--shape").split(" d='")[1].partition("'")[0])


def _glaze(pen: Element, ball: Element) -> Element:
    """A ball's shading. It has no glint, which would blur a white shape."""
    glaze = pen.createRadialGradient(-0.3 * _RADIUS, -0.45 * _RADIUS, 0, 0, 0, _RADIUS)
    for at, shade in ((0.2, "--lit"), (0.45, "--hue"), (0.7, "--hue"), (1, "--deep")):
        glaze.addColorStop(at, ball.getPropertyValue(shade))
    return glaze
