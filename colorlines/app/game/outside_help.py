"""Help that the ordinary game gets on another screen: in a review, or by a link to its deal."""

from colorlines.app.storage.games import board_game, write_game
from colorlines.app.storage.saves import Help
from colorlines.app.storage.store import Store
from colorlines.engine.turn import Deal


def note_help_elsewhere(store: Store, deal: Deal) -> None:
    """The player had help with this deal. If the ordinary game has it, playing on is assisted."""
    save = board_game(store, deal.rules.name)
    if save and save.game.deal == deal and save.game.packed and not (save.finished or save.help):
        write_game(store, save._replace(help=Help.REVIEWED))
