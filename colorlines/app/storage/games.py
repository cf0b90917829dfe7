"""The saved games of this device: one document each, and which of them has each board."""

from typing import NamedTuple

from colorlines.app.storage.rows import Key, RulesName, require
from colorlines.app.storage.saves import GAME, Save, decode_save, encode_save
from colorlines.app.storage.store import Store
from colorlines.app.storage.tables import LATEST, MAX, Table


class OnBoard(NamedTuple):
    """The ordinary game of one rule set, by the name of its document."""

    stamp: int
    game: str
    previous: str  # the game that New replaced, which Undo brings back until the first move


# This table belongs to the device, and is not exported.
BOARDS = Table("boards", RulesName, OnBoard, LATEST, records=False)
# The exported copies that their games have moved on from. An import never brings one back.
OLD_COPIES = Table("old-copies", Key, bool, MAX, records=False)


def new_id(store: Store) -> str:
    """An id for a game that is new to this device."""
    return f"{store.new_stamp():012x}"[-12:]


def read_game(store: Store, name: str) -> Save | None:
    """The game in one document."""

    def decode(document: dict[str, object]) -> Save:
        save = decode_save(document)
        require(save.document == name)
        return save

    return store.read(name, decode) if name.startswith(GAME) else None


def read_games(store: Store, prefix: str = GAME) -> list[Save]:
    """The games whose documents' names begin so, the last played first."""
    saves = filter(None, (read_game(store, name) for name in store.names(prefix)))
    return sorted(saves, key=lambda save: (save.stamp, save.id), reverse=True)


def write_game(store: Store, save: Save) -> None:
    """Store a game."""
    store.observe(save.stamp)
    store.gained_records |= bool(save.game.score)
    store.write(save.document, encode_save(save), lambda: _keep_both(store, save))


def write_progress(store: Store, save: Save) -> Save:
    """Store a game that has moved on from any copy of it. Returns it with its new stamp."""
    moved_on = save._replace(stamp=store.new_stamp(), copy="")
    write_game(store, moved_on)
    _outdate_copy(store, save)
    return moved_on


def discard_game(store: Store, save: Save) -> None:
    """Remove a game for good."""
    store.remove(save.document)
    _outdate_copy(store, save)


def board_game(store: Store, rules: str, *, previous: bool = False) -> Save | None:
    """The ordinary game on a rule set's board, or the `previous` one that Undo would bring back."""
    board = BOARDS.read(store).get(rules)
    return read_game(store, board.previous if previous else board.game) if board else None


def set_board(store: Store, save: Save, previous: Save | None = None) -> None:
    """Put a stored game on its rule set's board."""
    board = OnBoard(store.new_stamp(), save.document, previous.document if previous else "")
    BOARDS.merge(store, {save.game.rules: board})


def _outdate_copy(store: Store, save: Save) -> None:
    if save.copy:
        OLD_COPIES.merge(store, {save.copy: True})


def _keep_both(store: Store, waiting: Save) -> None:
    """Another tab stored this game while ours waited for room. The longer one takes its place."""
    both = [waiting, *filter(None, [read_game(store, waiting.document)])]
    longer, *shorter = sorted(both, key=lambda save: -save.game.move_count)
    for save in shorter:
        if not longer.game.packed.startswith(save.game.packed):
            write_game(store, save._replace(id=new_id(store)))
    write_game(store, longer)
