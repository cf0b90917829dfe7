"""`build.py lint`: style, types and import rules. pyproject.toml holds their settings."""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.project import CACHE, ROOT

_CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports", "--no-logo", "--cache-dir", str(CACHE / "import-linter")],
]


def uses_of_hash(folder: Path) -> Iterator[str]:
    """hash() differs between runs and between CPython and Pyodide, so no game may depend on it."""
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Name) and node.id == "hash":
                yield f"{path}:{node.lineno}: the engine may not use hash()"


def main() -> int:
    failed = []
    for program, *arguments in _CHECKS:
        print(f"$ {program} {' '.join(arguments)}", flush=True)
        if subprocess.call([Path(sys.executable).with_name(program), *arguments], cwd=ROOT):
            failed.append(program)
    for use in uses_of_hash(ROOT / "colorlines/engine"):
        print(use)
        failed.append("hash()")
    print(f"Failed: {', '.join(failed)}" if failed else "Lint found nothing")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
