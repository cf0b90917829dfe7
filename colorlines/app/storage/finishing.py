"""Finishing a game: all that it leaves behind in the tables."""

from colorlines.app.storage.games import board_game, discard_game, set_board, write_progress
from colorlines.app.storage.log import LOGS, enter_in_calendar, log_row
from colorlines.app.storage.results import (
    RESULTS,
    UNASSISTED_BEST,
    result_key,
    result_of,
    unassisted_bests,
)
from colorlines.app.storage.reviews import ACCURACY, deal_name
from colorlines.app.storage.rows import key_of
from colorlines.app.storage.saves import Kind, Phase, Save
from colorlines.app.storage.store import Store


def finish_game(store: Store, save: Save) -> Save:
    """Record a game's result, and then store the game as finished. A linked game has no result."""
    ended = save.stamp if save.game.over else store.new_stamp()
    save = save._replace(phase=Phase.FINISHED, redo="", stamp=ended)
    if save.kind is Kind.DAILY:
        enter_in_calendar(store, save)
    if save.kind is not Kind.LINKED:
        for key, row in log_row(store, save).items():
            LOGS[save.game.rules, key[0]].merge(store, {key: row})
        card = ACCURACY.read(store).get(deal_name(save.game))
        if card and card.game == key_of(save.game.encode()):  # No move has changed since a review.
            ACCURACY.merge(store, {deal_name(save.game): card._replace(final=True)})
        UNASSISTED_BEST.merge(store, unassisted_bests([result_of(save)]))
        RESULTS.merge(store, {result_key(RESULTS.read(store), save.game): result_of(save)})
    return write_progress(store, save)


def give_board(store: Store, save: Save) -> None:
    """Put a stored ordinary game on its board. If the game there can go on, it stays saved."""
    rules = save.game.rules
    displaced = board_game(store, rules), board_game(store, rules, previous=True)
    set_board(store, save)
    for other in displaced:
        if other and other.document != save.document and (other.over or not other.played):
            put_away(store, other)


def put_away(store: Store, save: Save) -> None:
    """Remove a game that will not be played on, and record its result if it has none yet."""
    discard_game(store, finish_game(store, save) if save.played and not save.finished else save)
