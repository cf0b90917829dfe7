"""What a returning player's browser holds, for the tests, benchmarks and pictures."""

from colorlines import Game
from colorlines.app.storage.rows import Document, key_of, to_json
from colorlines.app.storage.saves import Kind, Phase, Save, encode_save
from colorlines.app.storage.store import PREFIX


def stored_items(documents: dict[str, Document]) -> dict[str, str]:
    """The localStorage items that hold these documents."""
    return {PREFIX + name: to_json(document) for name, document in documents.items()}


def stored_settings(**chosen: object) -> dict[str, str]:
    """The localStorage item of a player who has chosen these settings."""
    return stored_items({"settings": {name: [1, value] for name, value in chosen.items()}})


def stored_form(game: Game) -> dict[str, str]:
    """The localStorage items that make this the ordinary game in progress."""
    phase = Phase.ENDING if game.over else Phase.PLAYING
    save = Save(game, Kind.ORDINARY, key_of(game.encode()), "2026-12-25", phase=phase)
    boards = {game.rules: [1, save.document, ""]}
    return stored_items({save.document: encode_save(save), "boards": boards})
