"""`build.py messages`: brings the catalogues up to date with the source."""

import argparse
import io
import re
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile

from tools import catalogues
from tools.project import ROOT, BuildError

# Babel stamps these with the time or fills them with placeholders, and nothing reads them.
_UNUSED_HEADERS = re.compile(
    rb'^"(Report-Msgid-Bugs-To|POT-Creation-Date|PO-Revision-Date|Last-Translator|Language-Team'
    rb"|Generated-By): .*\n",
    re.MULTILINE,
)


def update(checkout: Path, language: str) -> Catalog:
    """Add new messages to a language's catalogue, and drop the unused ones.

    A reworded message keeps its old translation, marked as fuzzy.
    """
    path = catalogues.path_of(checkout, language)
    catalogue = catalogues.read(path) if path.exists() else _new_catalogue(language)
    catalogue.update(catalogues.extract(checkout))
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel guesses at format flags, and takes "10% of" for one.

    buffer = io.BytesIO()
    pofile.write_po(buffer, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(_UNUSED_HEADERS.sub(b"", buffer.getvalue()).rstrip() + b"\n")
    return catalogue


def _new_catalogue(language: str) -> Catalog:
    try:
        name = Locale.parse(language).english_name
    except (UnknownLocaleError, ValueError):
        raise BuildError(f"{language!r} is not a language code") from None
    return Catalog(
        language,
        header_comment=f"# Color Lines in {name}.",
        fuzzy=False,
        project="Color Lines",
        version="1",
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py messages", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANG", default=catalogues.TRANSLATED)
    try:
        for language in parser.parse_args().languages:
            messages = [message for message in update(ROOT, language) if message.id]
            done = sum(map(catalogues.is_translated, messages))
            print(f"locales/{language}.po: {done} of {len(messages)} messages translated")
    except BuildError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
