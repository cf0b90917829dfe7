"""What reviews leave behind: a scorecard for each game, and the mistakes that come back."""

import re
from typing import Annotated, NamedTuple

from colorlines.app.storage.rows import Day
from colorlines.app.storage.store import Store
from colorlines.app.storage.tables import MAX, Table, highest
from colorlines.engine.game import Game
from colorlines.engine.rules import RULE_SETS

KEPT_SCORECARDS = 400  # for each rule set
KEPT_MISTAKES = 1500
# Days until a mistake comes back, by how many times running it has been solved on coming back.
INTERVALS = (1, 3, 7, 21)

_DealName = Annotated[str, lambda text: text.partition(":")[0] in RULE_SETS]
_Tally = Annotated[str, re.compile(r"(?:[a-z]{1,12}=\d{1,6}(?: |\Z)){0,16}", re.ASCII).fullmatch]


class Scorecard(NamedTuple):
    """The review of one game. It counts only if the game ended, or still stands, as reviewed."""

    final: bool  # whether the game ended as it was reviewed
    stamp: int
    played: int  # the game's own stamp
    game: str  # the key of the record that was reviewed
    moves: int  # 0 if the player has cleared the statistics
    accuracy: Annotated[int, lambda percent: percent <= 100]
    tally: _Tally  # its mistakes by habit, as in "blocker=2 slow=1"


class StoredMistake(NamedTuple):
    """One mistake. Of two devices' copies, the one that has come back more often counts."""

    returns: int
    stamp: int
    due: Day
    streak: int
    # A game that starts at the position, with the mistake as its only move. It is decoded only
    # when it is played, because the menu must count these quickly.
    record: Annotated[str, re.compile(r"[\w.-]{90,160}", re.ASCII).fullmatch]

    @property
    def learned(self) -> bool:
        """Whether it comes back no more. It stays stored, so that a backup can't revive it."""
        return self.streak >= len(INTERVALS)


def _unlearned_first(_store: Store, rows: dict[str, StoredMistake]) -> dict[str, StoredMistake]:
    return highest(rows, KEPT_MISTAKES, lambda mistake: (not mistake.learned, mistake.stamp))


def _latest_of_each(_store: Store, cards: dict[str, Scorecard]) -> dict[str, Scorecard]:
    kept = (highest(cards_of(r, cards), KEPT_SCORECARDS, lambda c: c.stamp) for r in RULE_SETS)
    return {deal: card for some in kept for deal, card in some.items()}


def deal_name(game: Game) -> str:
    """The key of a game's scorecard."""
    return f"{game.rules}:{game.deal.seed}"


def cards_of(rules: str, cards: dict[str, Scorecard]) -> dict[str, Scorecard]:
    """The scorecards of one rule set."""
    return {deal: card for deal, card in cards.items() if deal.startswith(f"{rules}:")}


ACCURACY = Table("accuracy", _DealName, Scorecard, MAX, trim=_latest_of_each)
MISTAKES = Table("mistakes", str, StoredMistake, MAX, trim=_unlearned_first)
