"""Compiles the colorlines package, and lists what it imports from outside itself."""

from pathlib import Path

from compiler import imports, write_bytecode


def main() -> None:
    imported: set[str] = set()
    for path in sorted(Path("colorlines").rglob("*.py")):
        write_bytecode(str(path), path.read_bytes())
        imported.update(imports(str(path), path.read_bytes()))
    outside = sorted(name for name in imported if name.partition(".")[0] != "colorlines")
    Path("imports.txt").write_text("\n".join(outside))
