"""Compiles the colorlines package, and lists the library modules that it imports anywhere."""

import ast
from pathlib import Path

from .compiler import imports, module_name, statements, write_bytecode, write_imports


def main() -> None:
    imported = {}
    for path in map(str, Path("colorlines").rglob("*.py")):
        tree = ast.parse(Path(path).read_bytes(), path)
        write_bytecode(path, tree)
        imported[module_name(path)] = set(imports(path, statements(tree)))
    write_imports(imported)
