"""Undoing what chats and mail do to a link on its way."""

import re

from colorlines.engine.grid import SIZE

# Tracking parameters. A query that was added after the fragment goes whole, whatever its names.
_TRACKING = re.compile(
    r"\?[\w-]+=[^?]*"
    r"|(?:^|&)(?:utm_\w*|mc_[ce]id|_hs\w*|_g[al]|[a-z]{1,4}clid|igsh|igshid|mibextid|mkt_tok"
    r"|si|ref|ref_src)=[^&]*",
    re.IGNORECASE,
)
# A keycap emoji, which begins with a real digit, and the invisible marks that count as printable.
_PRINTABLE_NOISE = re.compile("[0-9]\ufe0f?\u20e3|[\u034f\u2800\u3164\ufe00-\ufe0f]")


def as_sent(fragment: str) -> str:
    """A link's fragment, decoded and without anything that was added to it."""
    # Twice, because a link that is passed on through two apps can be encoded by both.
    text = _visible(percent_decoded(percent_decoded(fragment)))
    text = text.replace("&amp;", "&").replace("+", " ")
    text = text.replace("…", "...")  # Autocorrect joins a board's empty cells.
    return _without_ending(_TRACKING.sub("", text))


def percent_decoded(text: str) -> str:
    """Undo one round of percent-encoding."""

    def decoded(run: re.Match[str]) -> str:
        return bytes.fromhex(run[0].replace("%", "")).decode("utf-8", "replace")

    return re.sub(r"(?:%[0-9A-Fa-f]{2})+", decoded, text)


def _visible(text: str) -> str:
    """Drop zero-width spaces, soft hyphens, direction marks and their like."""
    hidden = {ord(c): None for c in set(text) if not (c.isprintable() or c.isspace())}
    return _PRINTABLE_NOISE.sub("", text.translate(hidden))


def _without_ending(text: str) -> str:
    """Drop the punctuation or emoji that follows a link, but not a board's last empty cells."""
    marks = "".join(c for c in set(text) if not (c.isdecimal() or (c.isascii() and c.isalpha())))
    bare = text.rstrip(marks)
    if not bare.rpartition("&")[2].lower().startswith(("position", "puzzle=")):
        return bare
    # Dots, slashes and spaces may belong to the board; the first other mark ends it.
    text = bare + re.split(r"[^=./\s]", text[len(bare) :], maxsplit=1)[0].rstrip()
    last_row = "".join(re.split(r"[=/\r\n]", text)[-1].split())
    if len(last_row) == SIZE + 3:
        return text.removesuffix("...")
    return text.removesuffix(".") if len(last_row) in (1, SIZE + 1) else text
