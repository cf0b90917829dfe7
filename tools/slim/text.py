"""Edits of someone else's source, which fail if the text is not as they expect."""

import re

from tools.project import BuildError


def find_once(text: str, pattern: str) -> re.Match[str]:
    matches = list(re.finditer(pattern, text, re.DOTALL))
    if len(matches) != 1:
        raise BuildError(f"tools/slim expected one match of {pattern!r}, and found {len(matches)}")
    return matches[0]


def replace_once(text: str, old: str, new: str) -> str:
    find_once(text, re.escape(old))
    return text.replace(old, new)
