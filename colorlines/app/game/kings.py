"""The kings: the scores that a player is given to beat, one after another. See docs/rules.md."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from colorlines.app.text import _

_FIRST_THREE = (100, 250, 500)  # points; each later king holds ten times the one three before him
# How many times more than in classic the same skill scores, where that is not about the same.
_SCALES = {"easy": 2, "lines98": 2, "blocks": 4, "squares": 5}
_SHORT_NAME = 16  # characters


class Holder(Enum):
    """The owner of a score to beat."""

    KING = auto()  # one of the game's own fixed scores
    PLAYER = auto()  # the player's unassisted best
    FRIEND = auto()  # whoever sent a challenge or a race


class King(NamedTuple):
    """The score on the king's tower, and whose it is."""

    score: int
    holder: Holder = Holder.KING
    name: str = ""  # a friend's, if they gave it
    below_best: bool = False  # whether Best shows a higher score than this one of the player's own

    @property
    def label(self) -> str:
        """Whose score it is, in a word or two for the tower's banner."""
        if self.holder is Holder.FRIEND:
            return self.name or _("Friend")
        if self.holder is Holder.KING:
            return _("King")
        # Translators: on a very narrow banner, above the player's best score made without help.
        return _("Unaided") if self.below_best else _("Your best")

    @property
    def subject(self) -> str:
        """A friend's name, to begin a sentence with."""
        return short_name(self.name) or _("Your friend")

    @property
    def sentence(self) -> str:
        """The score and whose it is."""
        wording = {
            Holder.KING: _("The king holds {score}."),
            Holder.PLAYER: _("Your unassisted best is {score}."),
            Holder.FRIEND: _("{name} scored {score}."),
        }
        return wording[self.holder].format(name=self.subject, score=self.score)


def short_name(name: str) -> str:
    """A friend's name, cut to fit a title or a sentence on a small phone."""
    return name if len(name) <= _SHORT_NAME else name[: _SHORT_NAME - 1] + "…"


def first_king(rules: str) -> int:
    """The least of the fixed scores."""
    return next(_fixed_scores(rules))


def next_king(rules: str, score: int, unassisted: int = 0, best: int = 0) -> King:
    """The least king that this score has not passed. The `unassisted` best is one of them."""
    fixed = next(points for points in _fixed_scores(rules) if points >= score)
    if unassisted and score <= unassisted <= fixed:
        return King(unassisted, Holder.PLAYER, below_best=unassisted < best)
    return King(fixed)


def succession(fallen: King, successor: King) -> str:
    """What to say when one king falls and the next takes the tower."""
    if fallen.holder is Holder.PLAYER:
        news = _("You have passed your unassisted best!")
    else:
        news = _("You have beaten the king!")
    greater = _("The next king holds {score}.").format(score=successor.score)
    return f"{news} {successor.sentence if successor.holder is Holder.PLAYER else greater}"


def _fixed_scores(rules: str) -> Iterator[int]:
    scale = _SCALES.get(rules, 1)
    return (points * scale * 10**power for power in count() for points in _FIRST_THREE)
