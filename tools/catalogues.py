"""Reads the gettext catalogues in locales/, and finds the messages to translate in the source."""

import copy
import io
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message, mofile, pofile
from babel.messages import extract as babel_extract
from jinja2.ext import babel_extract as extract_from_template

from colorlines.app.text import LANGUAGES
from tools.project import BuildError

Catalogues = dict[str, Catalog]
"""The catalogue of each language, by its code."""

TRANSLATED = [language for language in LANGUAGES if language != "en"]
SOURCES = ["index.html", "static/js/**/*.js", "colorlines/**/*.py", "static/**/*.html"]
PATHFINDER = "colorlines/pathfinder/"
"""The package that only the pathfinder's page loads, with translations of its own."""

_GETTEXT: dict[str, Any] = {
    "_": None,
    "N_": None,
    "gettext": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
}
# For each kind of file: Babel's method, the functions that mark a message, and the options.
_EXTRACTORS: dict[str, tuple[Any, dict[str, Any], dict[str, str]]] = {
    ".py": ("python", _GETTEXT, {}),
    ".js": (
        "javascript",
        {"t": None},
        {"template_string": "true", "parse_template_string": "true"},
    ),
    ".html": (
        extract_from_template,
        _GETTEXT,
        {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"},
    ),
}


def path_of(checkout: Path, language: str) -> Path:
    return checkout / "locales" / f"{language}.po"


def read(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return pofile.read_po(file, locale=path.stem, abort_invalid=True)
    except (pofile.PoFileError, UnicodeError) as error:
        raise BuildError(f"{path.name} is not a readable catalogue: {error}") from None


def load(checkout: Path) -> Catalogues:
    """Read each language's finished translations. A message without one is shown in English."""
    paths = {language: path_of(checkout, language) for language in TRANSLATED}
    return {
        language: _only(read(path) if path.exists() else Catalog(language), is_translated)
        for language, path in paths.items()
    }


def forms(text: str | Iterable[str] | None) -> list[str]:
    """A message's id or translation as a list: one text, or one for each plural form."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def extract(checkout: Path, patterns: Iterable[str] = SOURCES) -> Catalog:
    """Collect the messages in the source files that match these patterns."""
    found = Catalog()
    for path in (path for pattern in patterns for path in sorted(checkout.glob(pattern))):
        method, keywords, options = _EXTRACTORS[path.suffix]
        place = path.relative_to(checkout).as_posix()
        for _, text, comments, context in babel_extract.extract_from_file(
            method, path, keywords, ["Translators:"], options
        ):
            found.add(text, locations=[(place, 0)], auto_comments=comments, context=context)
    return found


def to_mo(catalogue: Catalog) -> bytes:
    """Compile a catalogue into gettext's binary format."""
    # Babel would stamp it with the time, and every build would then be a new release.
    catalogue.creation_date = datetime.fromtimestamp(0, UTC)
    buffer = io.BytesIO()
    mofile.write_mo(buffer, catalogue)
    return buffer.getvalue()


def compile_for_python(catalogue: Catalog) -> bytes:
    """Compile a catalogue for the application, without the messages that only the guide uses."""
    return to_mo(_only(catalogue, _is_used_by_the_game))


def compile_for_the_pathfinder(catalogue: Catalog) -> bytes:
    """Compile the messages that the pathfinder's Python uses and the application does not have."""

    def is_its_own(message: Message) -> bool:
        is_used = any(place.startswith(PATHFINDER) for place, _ in message.locations)
        return is_used and not _is_used_by_the_game(message)

    return to_mo(_only(catalogue, is_its_own))


def _is_used_by_the_game(message: Message) -> bool:
    guide = ("static/guide/", PATHFINDER)
    return not all(place.startswith(guide) for place, _ in message.locations)


def _only(catalogue: Catalog, keep: Callable[[Message], bool]) -> Catalog:
    """A copy of the catalogue with only the messages that `keep` accepts."""
    kept = copy.deepcopy(catalogue)
    for message in catalogue:
        if message.id and not keep(message):  # The message without an id is the header.
            kept.delete(message.id, message.context)
    return kept
