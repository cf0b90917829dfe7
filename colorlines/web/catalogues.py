"""The compiled translations, which travel in the application's archive."""

from typing import Any

import colorlines


def catalogue(language: str) -> bytes | None:
    """A language's .mo file; None if it has none, as English has not."""
    if language == "en":
        return None
    loader: Any = colorlines.__loader__
    try:
        return bytes(loader.get_data(f"{colorlines.__path__[0]}/locales/{language}.mo"))
    except OSError:
        return None
