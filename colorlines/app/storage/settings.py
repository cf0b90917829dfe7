"""The player's settings. Only those that were chosen are stored, each with its stamp."""

from typing import Any, NamedTuple

from colorlines.app.storage.rows import LONGEST_NAME
from colorlines.app.storage.store import Store
from colorlines.app.storage.tables import LATEST, Table
from colorlines.app.text import LANGUAGES
from colorlines.engine.rules import RULE_SETS


class Settings(NamedTuple):
    """Every setting, with its default. static/js reads some of them too, for the first paint."""

    rules: str = "classic"
    name: str = ""  # offered for the next entry in the Hall of Fame
    signature: str = ""  # the name that goes with a shared race
    language: str = "system"
    theme: str = "system"
    earlier_theme: str = "system"  # the theme that "desktop" replaced
    speed: str = "normal"
    show_moves: bool = True
    no_help: bool = False  # whether to play without Undo, Smart Move and the coach
    ask_before_help: bool = True
    shapes: bool = False
    coordinates: bool = False
    clock: bool = False
    sound: bool = True
    vibration: bool = True
    letter_keys: bool = True
    taught: bool = False  # whether the prompts for a newcomer have ended
    welcomed: bool = False  # whether the player has finished a game


class Choice(NamedTuple):
    """The value that the player gave to one setting."""

    stamp: int
    value: Any


_ALLOWED = {
    "rules": RULE_SETS,
    "language": ("system", *LANGUAGES),
    "theme": ("system", "light", "dark", "retro", "desktop"),
    "earlier_theme": ("system", "light", "dark", "retro"),
    "speed": ("normal", "fast", "off"),
}


def _is_allowed(name: str, choice: Choice) -> bool:
    value, defaults = choice.value, Settings._field_defaults
    if name not in defaults or type(value) is not type(defaults[name]):
        return False
    return value in _ALLOWED[name] if name in _ALLOWED else len(str(value)) <= LONGEST_NAME


SETTINGS = Table("settings", str, Choice, LATEST, check=_is_allowed, records=False)


def read_settings(store: Store) -> Settings:
    """The player's choices, and the defaults for the rest."""
    return Settings(**{name: choice.value for name, choice in SETTINGS.read(store).items()})


def choose_settings(store: Store, new: dict[str, object]) -> None:
    """Store some choices."""
    SETTINGS.merge(store, {name: Choice(store.new_stamp(), value) for name, value in new.items()})
