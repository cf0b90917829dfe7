"""`build.py lint`: checks style, types and import rules, as pyproject.toml sets them."""

import subprocess
import sys
from pathlib import Path

from tools import source_rules
from tools.project import CACHE, ROOT

_CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports", "--no-logo", "--cache-dir", str(CACHE / "import-linter")],
]

_SCRIPT_FOLDERS = ["static", "tests", "tools"]
# The first release's scripts predate `deno lint`. Every other script must pass it.
_UNLINTED_SCRIPTS = [
    *(f"static/js/{name}.js" for name in ("cells", "first-paint", "guide", "held-tap", "install")),
    *(f"static/js/{name}.js" for name in ("intents", "keys", "page", "settings", "stored")),
    *(f"static/js/{name}.js" for name in ("taps", "text", "worker/store", "worker/sw")),
    *(f"static/js/start/{name}.js" for name in ("downloads", "failure", "index", "offline")),
    *(f"static/js/start/{name}.js" for name in ("progress", "python", "root", "updates")),
    *("tools/bench/taps.js", "tools/site/inside/run.mjs"),
]


def scripts_to_lint(checkout: Path) -> list[str]:
    paths = (path for folder in _SCRIPT_FOLDERS for path in (checkout / folder).rglob("*"))
    scripts = (path.relative_to(checkout) for path in paths if path.suffix in {".js", ".mjs"})
    return sorted({script.as_posix() for script in scripts} - {*_UNLINTED_SCRIPTS})


def python_files(*folders: str) -> list[Path]:
    return [path for folder in folders for path in sorted((ROOT / folder).rglob("*.py"))]


def main() -> int:
    failed = []
    for program, *arguments in [*_CHECKS, ["deno", "lint", "--no-config", *scripts_to_lint(ROOT)]]:
        print("$", program, *arguments[:2], flush=True)
        if subprocess.call([Path(sys.executable).with_name(program), *arguments], cwd=ROOT):
            failed.append(program)
    if faults := [
        *source_rules.uses_of_hash(python_files("colorlines/engine")),
        *source_rules.missing_encodings(python_files("colorlines", "tests", "tools")),
    ]:
        print(*faults, sep="\n")
        failed.append("tools/source_rules.py")
    print(f"Failed: {', '.join(failed)}" if failed else "Lint found nothing")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
