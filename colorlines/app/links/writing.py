"""Writing the links that players share."""

from binascii import crc32

from colorlines.app.links import ReplayLink
from colorlines.engine.board import Board
from colorlines.engine.game import Game
from colorlines.engine.grid import NAMES, Cell


def challenge_link(game: Game) -> str:
    """The same deal, with this game's score to beat."""
    deal = game.deal
    fields = _position_fields(deal.board, deal.preview, deal.landing) if deal.board else {}
    fields["seed"] = str(deal.seed)
    return _checked(fields | _rules_field(game) | ({"beat": str(game.score)} if game.score else {}))


def position_link(game: Game) -> str:
    """The board and preview as they stand. The drops to come are not given away."""
    state = game.state
    return _checked(
        _position_fields(state.board, state.preview, state.landing) | _rules_field(game)
    )


def replay_link(game: Game) -> str:
    """The whole game. A record has a checksum of its own."""
    return ReplayLink(game.encode()).fragment


def checksum(fields: dict[str, str]) -> str:
    """The value of `check=` for a link's other fields, in whatever order they stand."""
    text = "&".join(f"{key}={value}" for key, value in sorted(fields.items()))
    return f"{crc32(text.encode('utf-8', 'replace')) & 0xFFFF:04x}"


def _position_fields(board: Board, preview: str, landing: tuple[Cell, ...]) -> dict[str, str]:
    fields = {
        "position": "/".join(str(board).split()),
        "next": preview,
        "landing": "-".join(NAMES[cell] for cell in landing),
    }
    return {key: value for key, value in fields.items() if value}


def _rules_field(game: Game) -> dict[str, str]:
    return {} if game.rules == "classic" else {"rules": game.rules}


def _checked(fields: dict[str, str]) -> str:
    """Join the fields, with their check first, where no cut can remove it."""
    checked = {"check": checksum(fields)} | fields
    return "&".join(f"{key}={value}" for key, value in checked.items())
