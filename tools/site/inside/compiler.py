"""What both scripts do with source: compile it, and find its imports."""

import ast
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

_UNCHECKED_HASH_PYC = (1).to_bytes(4, "little")


def library() -> dict[str, zipfile.Path]:
    """The source file of each module in Pyodide's library, by the module's name."""
    archive = zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
    paths = [path for path in archive.namelist() if path.endswith(".py")]
    return {module_name(path): zipfile.Path(archive, path) for path in paths}


def module_name(path: str) -> str:
    """The name of the module whose source or bytecode is at this path."""
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def write_bytecode(path: str, tree: ast.Module) -> None:
    """Compile `a/b.py` to `bytecode/a/b.pyc`, without docstrings and asserts."""
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH_PYC + bytes(8)
    target = Path("bytecode", f"{path}c")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(header + marshal.dumps(code))


def write_imports(imported: dict[str, set[str]]) -> None:
    """Write `imports.json`: for each module, those of its imports that are in the library."""
    known = {*library(), *sys.builtin_module_names}
    listed = {module: sorted(names & known) for module, names in imported.items()}
    Path("imports.json").write_text(json.dumps(listed, sort_keys=True), encoding="utf-8")


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Every statement inside a node, at any depth. Far quicker than a walk of the whole tree."""
    for field in ("body", "orelse", "handlers", "finalbody", "cases"):
        for child in getattr(node, field, ()):
            yield child
            yield from statements(child)


def imports(path: str, nodes: Iterable[ast.AST]) -> Iterator[str]:
    """Every name that these statements of the file at `path` may import as a module."""
    package = ".".join(Path(path).parent.parts)
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)
