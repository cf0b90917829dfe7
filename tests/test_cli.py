"""The installed command, run from a real wheel and from the checkout."""

import errno
import re
import socket
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from importlib.metadata import PathDistribution
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from hatchling.builders.wheel import WheelBuilder

from colorlines import cli, publishing, server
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
    with subprocess.Popen(line, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline()).group()
        finally:
            process.terminate()


def test_the_wheel_needs_nothing_else_to_serve_export_and_coach(site, tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    installed = tmp_path / "installed"
    zipfile.ZipFile(wheel).extractall(installed)
    (about,) = installed.glob("*.dist-info")
    metadata = PathDistribution(about).metadata
    assert all("extra ==" in wanted for wanted in metadata.get_all("Requires-Dist", []))
    licences = set(metadata["License-Expression"].split(" AND "))
    assert {"MIT", "Apache-2.0", "MPL-2.0", "PSF-2.0"} <= licences
    assert "colorlines = colorlines.cli:main" in (about / "entry_points.txt").read_text(
        encoding="utf-8"
    )
    bare_python = [sys.executable, "-S", "-E"]

    export = [*bare_python, "-m", "colorlines", "export", tmp_path / "out"]
    subprocess.run(export, cwd=installed, check=True)
    assert read_files(tmp_path / "out") == read_files(site)

    with serving([*bare_python, "-m", "colorlines", "serve", "--port", "0"], installed) as url:
        assert fetch(url).read() == (site / "index.html").read_bytes()
        with fetch(url + "sw.js") as response:
            assert response.headers.get_content_type() == "text/javascript"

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


@pytest.mark.parametrize(
    ("arguments", "host"),
    [
        ([], "127.0.0.1"),
        (["--host", "localhost"], "127.0.0.1"),
        (["--host", "192.168.1.20"], "192.168.1.20"),
        (["--host", "[::1]"], "::1"),
        (["--host"], "0.0.0.0"),
    ],
)
def test_serve_keeps_to_loopback_unless_it_is_told_otherwise(run, monkeypatch, arguments, host):
    asked = []
    monkeypatch.setattr(server, "serve", lambda _folder, _port, host: asked.append(host))
    assert run("serve", *arguments) == (0, "")
    assert asked == [host]


def test_the_server_listens_on_loopback_by_default(site):
    with server.Server(site) as listening:
        assert listening.socket.getsockname()[0] == "127.0.0.1"


def test_serving_a_network_says_that_offline_play_needs_https():
    assert "HTTPS" not in server.greeting("127.0.0.1", 8000)
    assert "http://192.168.1.20:8000/" in server.greeting("192.168.1.20", 8000)
    for host in ("192.168.1.20", "0.0.0.0"):
        assert "Offline play and installing need HTTPS" in server.greeting(host, 8000)


def test_a_bad_host_is_named(run):
    status, error = run("serve", "--host", "my phone")
    assert status == 2
    assert "'my phone' is not an IP address" in error


@pytest.mark.parametrize("files_written", [0, 1, 20, 50])
def test_an_export_that_failed_half_way_can_be_run_again(run, site, tmp_path, files_written):
    write, room = Path.write_bytes, iter(range(min(files_written, len(read_files(site)) - 1)))

    def fill_the_disk(path, content):
        if next(room, None) is None:
            write(path, content[:10])
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        write(path, content)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        status, error = run("export", tmp_path)
    assert status == 1
    assert "No space left" in error
    assert run("export", tmp_path) == (0, "")
    assert read_files(tmp_path) == read_files(site)


def test_export_writes_a_zip_for_itch_io_and_replaces_only_its_own(run, site, tmp_path):
    for _ in range(2):
        assert run("export", tmp_path / "new/Lines.ZIP") == (0, "")
    with zipfile.ZipFile(tmp_path / "new/Lines.ZIP") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == read_files(site)
    assert list(read_files(tmp_path)) == ["new/Lines.ZIP"]

    (tmp_path / "photos.zip").write_bytes(b"mine")
    status, error = run("export", tmp_path / "photos.zip")
    assert (status, (tmp_path / "photos.zip").read_bytes()) == (1, b"mine")
    assert "not an earlier export" in error


def test_export_tells_the_pages_and_past_visitors_the_public_address(run, site, tmp_path):
    assert run("export", tmp_path, "--address", "example.org/lines") == (0, "")
    worker = (tmp_path / "sw.js").read_text(encoding="utf-8")
    for name, address in {
        "index.html": "",
        "guide/de/strategy.html": "guide/de/strategy.html",
    }.items():
        page = (tmp_path / name).read_bytes()
        tags = dict(re.findall(r'<meta \w+="([^"]*)" content="([^"]*)">', page.decode()))
        assert tags["colorlines-address"] == "https://example.org/lines/"
        assert tags["og:url"] == f"https://example.org/lines/{address}"
        assert tags["og:image"] == "https://example.org/lines/screenshots/wide.jpg"
        assert publishing.stamp_of(page) in worker
        assert publishing.stamp_of((site / name).read_bytes()) not in worker


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTPS://Example.org/Lines/index.html#daily\n", "https://example.org/Lines/"),
        ("http://localhost:8080/a b//", "http://localhost:8080/a%20b/"),
        ("bücher.example/ü/%C3%BC", "https://xn--bcher-kva.example/%C3%BC/%C3%BC/"),
        ('example.org/"><b>', "https://example.org/%22%3E%3Cb%3E/"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert publishing.public_address(typed) == address


@pytest.mark.parametrize(
    "typed", ["", "/lines", "ftp://example.org", "my site", "example.org:x", "example.org/?a=1"]
)
def test_a_bad_address_is_refused_before_anything_is_written(run, tmp_path, typed):
    status, error = run("export", tmp_path, "--address", typed)
    assert (status, read_files(tmp_path)) == (2, {})
    assert repr(typed) in error


def test_export_replaces_an_earlier_export_and_keeps_the_owner_s_files(run, site, tmp_path):
    assert run("export", tmp_path) == (0, "")
    (tmp_path / "index.html").write_text("an earlier release", encoding="utf-8")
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
