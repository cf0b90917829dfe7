"""The player's language. English is the source; the rest come from gettext catalogues."""

from gettext import GNUTranslations
from io import BytesIO

from colorlines.engine.errors import N_, RefusalError

__all__ = [
    "LANGUAGES",
    "N_",
    "_",
    "add_catalogue",
    "explained",
    "ngettext",
    "pgettext",
    "use_catalogue",
]

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "vi": "Tiếng Việt",
    "ru": "Русский",
    "zh": "简体中文",
}


class _Current:
    """The holder of the catalogue in use."""

    catalogue: GNUTranslations | None = None


def use_catalogue(compiled: bytes | None) -> None:
    """Translate with this .mo file from now on; None is English."""
    _Current.catalogue = GNUTranslations(BytesIO(compiled)) if compiled else None


def add_catalogue(compiled: bytes | None) -> None:
    """Look in this .mo file too, for the messages that the one in use lacks."""
    if compiled and _Current.catalogue:
        _Current.catalogue.add_fallback(GNUTranslations(BytesIO(compiled)))


def _(message: str) -> str:
    return _Current.catalogue.gettext(message) if _Current.catalogue else message


def pgettext(context: str, message: str) -> str:
    """Translate a message whose English words also serve another meaning."""
    return _Current.catalogue.pgettext(context, message) if _Current.catalogue else message


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that suits `count`."""
    if _Current.catalogue:
        return _Current.catalogue.ngettext(singular, plural, count)
    return singular if count == 1 else plural


def explained(error: RefusalError) -> str:
    """An error's cause in the player's language."""
    return _(error.wording).format(**error.values)
