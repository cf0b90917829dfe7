"""The installed command, run from a real wheel and from the checkout."""

import re
import socket
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest
from hatchling.builders.wheel import WheelBuilder

from colorlines import cli
from tools.project import ROOT, read_files

fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def run(site, monkeypatch, capsys):
    """Runs the command here. Returns its status and what it wrote to stderr."""
    monkeypatch.setattr(cli, "_SITES", [site])

    def run(*arguments):
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, capsys.readouterr().err

    return run


@contextmanager
def serving(line, folder):
    with subprocess.Popen(line, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline()).group()
        finally:
            process.terminate()


def test_the_wheel_needs_nothing_else_to_serve_export_and_coach(site, tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    installed = tmp_path / "installed"
    zipfile.ZipFile(wheel).extractall(installed)
    (about,) = installed.glob("*.dist-info")
    assert "Requires-Dist" not in (about / "METADATA").read_text(encoding="utf-8")
    assert "colorlines = colorlines.cli:main" in (about / "entry_points.txt").read_text()
    bare_python = [sys.executable, "-S", "-E"]

    export = [*bare_python, "-m", "colorlines", "export", tmp_path / "out"]
    subprocess.run(export, cwd=installed, check=True)
    assert read_files(tmp_path / "out") == read_files(site)

    with serving([*bare_python, "-m", "colorlines", "serve", "--port", "0"], installed) as url:
        assert fetch(url).read() == (site / "index.html").read_bytes()
        wasm = next(site.rglob("*.wasm")).relative_to(site).as_posix()
        with fetch(url + wasm) as response:
            assert response.headers["Content-Type"] == "application/wasm"

    coach = "from colorlines import *; g = Game.new(7); g.play(best_move(g.board, g.preview))"
    subprocess.run([*bare_python, "-c", coach], cwd=installed, check=True)


def test_a_busy_port_gets_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, error = run("serve", "--port", port)
    assert status == 1
    assert error == f"error: can't serve on port {port}: it is in use; choose another with --port\n"


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_bad_port_is_named(run, port):
    status, error = run("serve", "--port", port)
    assert status == 2
    assert f"{port!r} is not a port" in error


def test_export_replaces_an_earlier_export_and_keeps_the_owner_s_files(run, site, tmp_path):
    assert run("export", tmp_path) == (0, "")
    (tmp_path / "index.html").write_text("an earlier release")
    (tmp_path / "CNAME").write_bytes(b"example.org")
    assert run("export", tmp_path) == (0, "")
    assert read_files(tmp_path) == read_files(site) | {"CNAME": b"example.org"}


def test_export_does_not_overwrite_another_site(run, tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    status, error = run("export", tmp_path)
    assert (status, read_files(tmp_path)) == (1, {"index.html": b"my home page"})
    assert "belongs to another site" in error


def test_export_to_a_file_gets_one_line(run, tmp_path):
    (tmp_path / "file").touch()
    status, error = run("export", tmp_path / "file")
    assert (status, error.count("\n")) == (1, 1)
    assert str(tmp_path / "file") in error


def test_export_into_the_site_itself_is_refused(run, site):
    status, error = run("export", site / "copy")
    assert (status, (site / "copy").exists()) == (1, False)
    assert "name another folder" in error


def test_a_checkout_without_a_site_says_how_to_build_it(run, monkeypatch, tmp_path):
    monkeypatch.setattr(cli, "_SITES", [tmp_path])
    status, error = run("serve")
    assert status == 1
    assert "python3 build.py" in error


def test_match_is_a_command(run):
    status, error = run("match")
    assert status == 2
    assert "module:function" in error
