"""build.py, and the pieces that its commands share."""

import json
import os
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools import lint, npm, project, source_rules
from tools.project import ROOT, BuildError


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(project, "CACHE", tmp_path)


def build_py(folder, *arguments, **variables):
    line = [sys.executable, folder / "build.py", *arguments]
    result = subprocess.run(
        line, env=os.environ | variables, capture_output=True, encoding="utf-8", check=False
    )
    return result.returncode, result.stderr.splitlines()


def test_an_unknown_command_gets_one_line():
    status, (line,) = build_py(ROOT, "deploy")
    assert status == 1
    assert line.startswith("error: there is no command 'deploy'; choose from build, serve, test")


def test_a_failed_install_of_the_tools_gives_pips_reason(tmp_path):
    for pattern in ("build.py", "pyproject.toml", "tools/*.py"):
        project.write_files(tmp_path, project.read_files(ROOT, pattern))
    status, lines = build_py(tmp_path, "test", PIP_NO_INDEX="1", PIP_FIND_LINKS=str(tmp_path))
    installing, error, *_, reason = lines
    assert status == 1
    assert "pytest==" in installing
    assert "numba" not in installing
    assert error.startswith("error: could not install the tools from PyPI")
    assert "No matching distribution found for babel" in reason


def test_no_browser_leaves_out_the_browser_tests_and_no_others(tmp_path):
    passing = b"def test_it(): pass"
    project.write_files(tmp_path, {"tests/test_a.py": passing, "tests/browser/test_b.py": passing})

    def collected(*options):
        line = [sys.executable, "-m", "tools.test", "--collect-only", "-q", *options]
        variables = os.environ | {"PYTHONPATH": str(ROOT)}
        output = subprocess.check_output(line, cwd=tmp_path, env=variables, encoding="utf-8")
        return sorted(re.findall(r"(\w+)\.py::", output))

    assert collected() == ["test_a", "test_b"]
    assert collected("--no-browser") == ["test_a"]


def test_every_npm_package_is_locked_by_hash():
    packages = json.loads(npm.pins()["deno.lock"])["npm"]
    assert "pyodide@314.0.7" in packages  # docs/building.md says why no later one will do.
    assert all(package["integrity"].startswith("sha512-") for package in packages.values())


@pytest.mark.usefixtures("cache")
def test_cached_work_is_done_once_even_when_asked_for_at_once():
    done = []
    together = threading.Barrier(4)

    def ask(text):
        together.wait()
        return project.cached("job", {"input": text}, done.append)

    with ThreadPoolExecutor(4) as pool:
        folders = list(pool.map(ask, [b"a", b"a", b"a", b"b"]))
    assert [(folder / "input").read_bytes() for folder in folders] == [b"a", b"a", b"a", b"b"]
    assert sorted(done) == sorted(set(folders))


@pytest.mark.usefixtures("cache")
def test_failed_work_is_not_kept():
    def fail(folder):
        (folder / "half-done").touch()
        raise BuildError

    with pytest.raises(BuildError):
        project.cached("job", {"input": b""}, fail)
    folder = project.cached("job", {"input": b""}, lambda folder: (folder / "done").touch())
    assert [(folder / name).exists() for name in ("half-done", "done")] == [False, True]


def test_lint_finds_a_use_of_hash(tmp_path):
    (tmp_path / "dice.py").write_text(
        "def __hash__(self): ...\nseed = hash('today')\n", encoding="utf-8"
    )
    (use,) = source_rules.uses_of_hash([tmp_path / "dice.py"])
    assert "dice.py:2:" in use


@pytest.mark.parametrize(
    ("code", "faults"),
    [
        ("(folder / name).read_text()", 1),
        ("path.write_text(text)", 1),
        ("open(name)", 1),
        ("path.open('a')", 1),
        ("path.open(mode='w')", 1),
        ("with path.open() as file: ...", 1),
        ("subprocess.run(line, text=True)", 1),
        ("path.read_text('utf-8'); path.write_text(text, encoding='utf-8')", 0),
        ("open(name, 'rb'); path.open('wb')", 0),
        ("player.open(); player.open('#daily')", 0),
    ],
)
def test_lint_finds_text_without_an_encoding(tmp_path, code, faults):
    (tmp_path / "code.py").write_text(code, encoding="utf-8")
    assert len(list(source_rules.missing_encodings([tmp_path / "code.py"]))) == faults


def test_lint_takes_every_script_but_the_first_release_s(tmp_path):
    new = ["static/js/start/new.js", "tools/new.mjs"]
    project.write_files(tmp_path, dict.fromkeys([*new, "static/js/page.js", "static/a.json"], b""))
    assert lint.scripts_to_lint(tmp_path) == new
