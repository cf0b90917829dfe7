"""The one decoder for stored values. It checks JSON against the annotations of a row's type."""

import json
import re
from binascii import crc32
from collections.abc import Sequence
from datetime import date
from enum import Enum
from typing import Annotated, Any, TypeVar

from colorlines.engine.rules import RULE_SETS

VERSION = 2
LARGEST_FILE = 10_000_000
LONGEST_NAME = 40
LARGEST_NUMBER = 1 << 53
_DEEPEST = 100

Document = dict[str, Any]
T = TypeVar("T")

# The second part of each type is a test that its values must pass.
Day = Annotated[str, lambda text: "1970" <= date.fromisoformat(text).isoformat() == text < "9999"]
Key = Annotated[str, lambda text: len(text) == 12 and text.isalnum()]
PlayerName = Annotated[str, lambda text: len(text) <= LONGEST_NAME]
RulesName = Annotated[str, RULE_SETS.__contains__]


class NewerVersionError(ValueError):
    """The error for a document that a later release wrote."""


def require(condition: object) -> None:
    """Raise ValueError, which here means "damaged", unless the condition holds."""
    if not condition:
        raise ValueError


def decode(kind: type[T], value: object) -> T:
    """Turn a JSON value into a `kind`. A named tuple is stored as a list, in its fields' order."""
    decoded: T = decode_all(kind, [value])[0]
    return decoded


def decode_all(kind: Any, values: Sequence[Any]) -> Sequence[Any]:  # noqa: ANN401
    """Decode many values a field at a time, which is quick enough for ten years of games."""
    if not values or kind is Any:
        return values
    if hasattr(kind, "__metadata__"):
        decoded = decode_all(kind.__origin__, values)
        require(all(map(kind.__metadata__[0], decoded)))
        return decoded
    if issubclass(kind, Enum):
        return list(map(kind, values))
    if issubclass(kind, tuple):
        decode_all(list, values)
        fields = zip(kind.__annotations__.values(), zip(*values, strict=True), strict=True)
        return list(map(kind, *(decode_all(*field) for field in fields)))
    require(set(map(type, values)) == {kind})
    require(kind is not int or 0 <= min(values) <= max(values) < LARGEST_NUMBER)
    return values


def parse_json(source: str | bytes) -> object:
    """Like `json.loads`, but safe from nesting that would overflow Pyodide's stack."""
    text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
    if text.count("[") + text.count("{") > _DEEPEST:
        brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', "", text)
        for _ in range(8):
            brackets = brackets.replace("[]", "").replace("{}", "")
        require(brackets.count("[") + brackets.count("{") <= _DEEPEST)
    return json.loads(text.rstrip("\x1a"))  # Some Windows tools end a file with Ctrl-Z.


def to_json(document: Document, version: int = VERSION) -> str:
    """A document's text, with its version. It is ASCII, so that no editor can spoil a name."""
    return json.dumps({"v": version, **document}, separators=(",", ":"))


def contents_of(value: object, version: int = VERSION) -> Document:
    """A parsed document without its version, which must be the one expected."""
    document = dict(decode(dict, value))
    found = decode(int, document.pop("v", None))
    if found > version:
        raise NewerVersionError
    require(found == version)
    return document


def key_of(text: str) -> str:
    """A key of twelve hexadecimal digits that every device works out alike from a text."""
    data = text.encode("utf-8", "replace")
    return f"{crc32(data):08x}{crc32(data[::-1]) & 0xFFFF:04x}"
