"""The ideas that puzzles turn on, and the bands of difficulty."""

from bisect import bisect_right
from collections.abc import Container

from colorlines.engine.errors import N_

# Links hold these keys, and stored outcomes depend on their order. Add a new theme at the end.
THEMES = {
    # Translators: a puzzle theme. The last ball goes into a hole in the middle of the line.
    "gap": N_("Fill the gap"),
    # Translators: a puzzle theme.
    "diagonal": N_("Diagonals"),
    # Translators: a puzzle theme. A ball of another colour stands in the line.
    "unblock": N_("Remove the blocker"),
    # Translators: a puzzle theme.
    "path": N_("Open a path"),
    # Translators: a puzzle theme. A ball that is moved aside must not shut a path.
    "parking": N_("Keep the way open"),
    # Translators: a puzzle theme. Filling the near cell first would wall off the far one.
    "order": N_("Far cell first"),
    # Translators: a puzzle theme. A ball moves from one cell of its line to another.
    "slide": N_("Slide along the line"),
    # Translators: a puzzle theme. A four is four balls that need one more to make a line.
    "spare": N_("Keep your fours"),
    # Translators: a puzzle theme. Six balls or more in a row.
    "long": N_("Long lines"),
    # Translators: a puzzle theme. One ball completes two lines.
    "cross": N_("Crosses"),
}

_BAND_STARTS = (1000, 1250, 1500, 1750)
BANDS = len(_BAND_STARTS) + 1


def as_bits(themes: Container[str]) -> int:
    """Some themes as one number, in which the first of `THEMES` is the lowest bit."""
    return sum(1 << place for place, theme in enumerate(THEMES) if theme in themes)


def band_of(rating: int) -> int:
    """The band of difficulty for a puzzle's rating, counted from 0."""
    return bisect_right(_BAND_STARTS, rating)
