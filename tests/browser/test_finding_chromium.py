"""The tools accept a Chromium only if it runs."""

import os

import pytest

from tools import browsers
from tools.project import BuildError

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stub is a shell script")
find_chromium = browsers.chromium.__wrapped__  # Without its cache.


@pytest.fixture
def stub(tmp_path):
    """A program like Ubuntu's `chromium-browser`, which is no browser."""
    program = tmp_path / "chromium"
    program.write_text("#!/bin/sh\necho 'requires the snap' >&2\nexit 1\n", encoding="utf-8")
    program.chmod(0o755)
    return program


def test_a_stub_on_the_path_is_passed_over(playwright, stub, monkeypatch, capsys):
    working = browsers.chromium(playwright)
    monkeypatch.delenv("CHROMIUM", raising=False)
    monkeypatch.setattr(browsers, "_COMMANDS", [str(stub), working])
    assert find_chromium(playwright) == working
    assert f"Skipping {stub}" in capsys.readouterr().err


def test_a_chosen_stub_is_refused(playwright, stub, monkeypatch):
    monkeypatch.setenv("CHROMIUM", str(stub))
    with pytest.raises(BuildError, match=r"CHROMIUM is set to .*, which does not run"):
        find_chromium(playwright)
