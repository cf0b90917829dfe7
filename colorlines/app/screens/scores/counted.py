"""Which games and scorecards the statistics count, and how they are cleared."""

from colorlines.app.storage.games import board_game
from colorlines.app.storage.log import DIGITS, LOGS, LoggedGame, log_row
from colorlines.app.storage.results import full_boards
from colorlines.app.storage.reviews import ACCURACY, Scorecard, cards_of
from colorlines.app.storage.rows import key_of
from colorlines.app.storage.store import Store

_CLEARED = LoggedGame(1, *[0] * 9)


def logged_games(store: Store, rules: str) -> list[LoggedGame]:
    """The games that the statistics of one rule set count, the oldest first."""
    rows = (row for row in _read_log(store, rules).values() if not row.cleared)
    return sorted(rows, key=lambda row: row.stamp)


def clear_log(store: Store, rules: str) -> None:
    """Clear the games that this device knows of. Games that it has not yet imported stay."""
    keys = _read_log(store, rules)
    for digit in DIGITS:
        cleared = {key: _CLEARED for key in keys if key[0] == digit}
        LOGS[rules, digit].merge(store, cleared, at_once=True)


def scorecards(store: Store, rules: str) -> list[Scorecard]:
    """The scorecards that count under one rule set, the oldest game first."""
    save, cards = board_game(store, rules), cards_of(rules, ACCURACY.read(store)).values()
    on_board = save and key_of(save.game.encode())
    counted = (card for card in cards if card.moves and (card.final or card.game == on_board))
    return sorted(counted, key=lambda card: card.played)


def clear_accuracy(store: Store, rules: str) -> None:
    """Clear the scorecards of one rule set."""
    stamp, cards = store.new_stamp(), cards_of(rules, ACCURACY.read(store)).items()
    cleared = {deal: c._replace(stamp=stamp, moves=0, tally="") for deal, c in cards if c.moves}
    ACCURACY.merge(store, cleared, at_once=True)


def _read_log(store: Store, rules: str) -> dict[str, LoggedGame]:
    rows: dict[str, LoggedGame] = {}
    for save in full_boards(store):
        rows |= log_row(store, save) if save.game.rules == rules else {}
    for digit in DIGITS:
        rows |= LOGS[rules, digit].read(store)
    return rows
