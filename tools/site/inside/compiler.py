"""What both scripts do with source: compile it, and find its imports."""

import ast
import importlib.util
import marshal
from collections.abc import Iterator
from pathlib import Path

_UNCHECKED_HASH_PYC = (1).to_bytes(4, "little")


def write_bytecode(path: str, source: bytes) -> None:
    """Compile `a/b.py` to `bytecode/a/b.pyc`, without docstrings and asserts."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH_PYC + bytes(8)
    target = Path("bytecode", f"{path}c")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(header + marshal.dumps(code))


def imports(path: str, source: bytes) -> Iterator[str]:
    """Every name that the source may import as a module, at its top or inside a function."""
    package = ".".join(Path(path).parent.parts)
    for node in ast.walk(ast.parse(source, path)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)
