"""Replaces each named breakpoint in the stylesheets with its condition.

The names are defined with `@custom-media`, which neither browsers nor esbuild implement.
"""

import re

from tools.project import BuildError, Files

_DEFINITIONS = "css/breakpoints.css"
_DEFINITION = re.compile(r"^@custom-media (--[\w-]+) ([^;]+);", re.MULTILINE)
_MEDIA_RULE = re.compile(r"@media [^{};`]+\{")
_NAME = re.compile(r"\((--[\w-]+)\)")


def expanded(stylesheets: Files) -> Files:
    """The same stylesheets, with `@media (--name)` written out in full."""
    conditions: dict[str, str] = {}

    def write_out(query: str, path: str) -> str:
        if unknown := [name for name in _NAME.findall(query) if name not in conditions]:
            raise BuildError(f"{path} uses the breakpoint {unknown[0]}, which {_DEFINITIONS} lacks")
        return _NAME.sub(lambda name: f"({conditions[name[1]]})", query)

    def expand(path: str) -> bytes:
        text = stylesheets[path].decode()
        return _MEDIA_RULE.sub(lambda rule: write_out(rule[0], path), text).encode()

    for name, condition in _DEFINITION.findall(stylesheets[_DEFINITIONS].decode()):
        conditions[name] = write_out(condition, _DEFINITIONS)
    return {path: expand(path) for path in stylesheets}
