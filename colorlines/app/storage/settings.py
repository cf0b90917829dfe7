"""The player's choices. Only those that were made are stored."""

from typing import Any, NamedTuple

from colorlines.app.storage.documents import require, typed
from colorlines.app.storage.store import Store
from colorlines.app.storage.table import Table
from colorlines.app.text import LANGUAGES
from colorlines.engine.rules import RULE_SETS

LONGEST_NAME = 40


class Settings(NamedTuple):
    """static/js reads some of these too, for the first paint."""

    rules: str = "classic"
    language: str = "system"
    theme: str = "system"
    speed: str = "normal"
    show_moves: bool = True
    shapes: bool = False
    coordinates: bool = False
    sound: bool = True
    vibration: bool = True
    letter_keys: bool = True
    name: str = ""
    taught: bool = False
    welcomed: bool = False


_CHOICES = {
    "rules": tuple(RULE_SETS),
    "language": ("system", *LANGUAGES),
    "theme": ("system", "light", "dark", "retro"),
    "speed": ("normal", "fast", "off"),
}


def _parse_setting(key: str, value: object) -> Any:  # noqa: ANN401 (each has its own type)
    require(key in Settings._fields)
    typed(value, type(getattr(Settings(), key)))
    require(key != "name" or len(str(value)) <= LONGEST_NAME)
    require(key not in _CHOICES or value in _CHOICES[key])
    return value


SETTINGS: Table[Any] = Table("settings", _parse_setting, winner=lambda _stored, new: new)


def read_settings(store: Store) -> Settings:
    """The stored choices over the defaults."""
    return Settings(**SETTINGS.read(store))
