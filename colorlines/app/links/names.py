"""The sender's name in a link, `by=NAME`.

A name may hold anything, even what looks like a field or the end of a sentence. So it is taken out
of a link before the rest is cleaned, and it is decoded exactly once.
"""

import re

from colorlines.app.links.cleaning import percent_decoded
from colorlines.app.storage.results import tidy_name

# It reaches to the next field, or to a query that was added on the way.
_FIELD = re.compile(r"(?:^|&amp;|&)by=((?:(?!\?[\w-]+=)[^&])*+)", re.IGNORECASE)
_NOT_ASCII = re.compile(r"(?:%[89A-Fa-f][0-9A-Fa-f])+")
# What ends a sentence, a quotation or a chat's emphasis, in the game's languages.
_ENDINGS = ".,;:!?)]>'\"*_~`/…“”«»\u2019、。」』】》\uff01\uff09\uff0c\uff1a\uff1b\uff1f"
_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and emoji


def name_field(name: str) -> str:
    """A name as a link's last field, or nothing if the name is blank."""
    name = _tidied(name)
    if not name:
        return ""
    # A browser encodes a closing "。" as this does, so a space must mark it as the name's own.
    if name[-1] in _ENDINGS and not name[-1].isascii():
        name += " "
    encoded = (chr(byte) if bytes([byte]).isalnum() else f"%{byte:02X}" for byte in name.encode())
    return "&by=" + "".join(encoded)


def split_name(fragment: str) -> tuple[str, str]:
    """A fragment without its name, and the name, which is empty if there is none."""
    text = fragment
    for _layer in range(3):  # Two apps in turn may have encoded the whole link.
        text = _shown(_NOT_ASCII.sub(lambda run: percent_decoded(run[0]), text))
        if found := _FIELD.search(text):
            rest = text[: found.start()] + text[found.end() :]
            name = found[1] if text[found.end() :] else _without_ending(found[1])
            return rest, _tidied(percent_decoded(name.replace("+", " ")))
        text = percent_decoded(text)
    return fragment, ""


def _without_ending(name: str) -> str:
    """Drop the punctuation that follows a link, but not a bracket that the name has opened."""
    bare = name.rstrip(_ENDINGS)
    closes = name[len(bare) :].startswith(")") and bare.count("(") > bare.count(")")
    return bare + ")" if closes else bare


def _shown(text: str) -> str:
    """Drop control characters, such as those that would reverse the text around a name."""
    hidden = {c for c in set(text) if not (c.isprintable() or c.isspace() or c in _JOINERS)}
    return text.translate(dict.fromkeys(map(ord, hidden)))


def _tidied(name: str) -> str:
    return tidy_name(_shown(name).strip(_JOINERS))
