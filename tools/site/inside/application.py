"""Compiles the colorlines package, and lists the library modules that it imports anywhere."""

import ast
from pathlib import Path

from .compiler import imports, library, statements, write_bytecode


def main() -> None:
    imported: set[str] = set()
    for path in map(str, Path("colorlines").rglob("*.py")):
        tree = ast.parse(Path(path).read_bytes(), path)
        write_bytecode(path, tree)
        imported.update(imports(path, statements(tree)))
    Path("imports.txt").write_text("\n".join(sorted(imported & library().keys())), encoding="utf-8")
