"""The lint rules for Python that ruff does not have. Each yields a line for each fault."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

_TEXT_MODE = re.compile(r"[rwax][t+]*")
_BINARY_MODE = re.compile(r"[rwax]\+?b\+?")


def uses_of_hash(paths: Iterable[Path]) -> Iterator[str]:
    """Find hash(). It differs between runs and between Pythons, so no game may depend on it."""
    for path in paths:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Name) and node.id == "hash":
                yield f"{path}:{node.lineno}: the engine may not use hash()"


def missing_encodings(paths: Iterable[Path]) -> Iterator[str]:
    """Find text that is read or written in the system's encoding, which on Windows is not UTF-8.

    Ruff's rule for this sees only the paths whose type it can infer, which is few of them.
    """
    for path in paths:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        entered = {node.context_expr for node in nodes if isinstance(node, ast.withitem)}
        for node in nodes:
            if isinstance(node, ast.Call) and _lacks_encoding(node, opens_a_with=node in entered):
                yield f'{path}:{node.lineno}: this call needs encoding="utf-8"'


def _lacks_encoding(call: ast.Call, *, opens_a_with: bool) -> bool:
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    if "encoding" in keywords:
        return False
    arguments = [*call.args, *keywords.values()]
    literals = [str(node.value) for node in arguments if isinstance(node, ast.Constant)]
    match call.func, keywords.get("text"):
        case ast.Attribute(attr="read_text"), _:
            return not call.args
        case ast.Attribute(attr="write_text"), _:
            return len(call.args) == 1
        case ast.Name(id="open"), _:
            return not any(map(_BINARY_MODE.fullmatch, literals))
        case ast.Attribute(attr="open"), _:  # Many things that are not paths have this method.
            return any(map(_TEXT_MODE.fullmatch, literals)) or (opens_a_with and not arguments)
        case _, ast.Constant(value=True):  # subprocess's `text=True`
            return True
    return False
