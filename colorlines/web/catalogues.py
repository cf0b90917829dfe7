"""The compiled translations, which travel in the archives with the code."""

from types import ModuleType
from typing import Any

import colorlines


def catalogue(language: str, package: ModuleType = colorlines) -> bytes | None:
    """A package's .mo file for a language; None if it has none, as English has not."""
    if language == "en":
        return None
    loader: Any = package.__loader__
    try:
        return bytes(loader.get_data(f"{package.__path__[0]}/locales/{language}.mo"))
    except OSError:
        return None
