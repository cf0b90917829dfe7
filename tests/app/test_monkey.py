"""The monkey's run, and checks that it notices each kind of fault."""

import subprocess
import sys

import pytest

from colorlines.app.screens.menu import MenuSheet
from colorlines.app.ui.markup import button, h
from tests.app.monkey import Monkey, MonkeyError, all_screens, run
from tools.project import ROOT


def test_the_monkey_reaches_every_screen_presses_every_control_and_finds_no_fault():
    """One seed is usually enough. More follow only while something has been missed."""
    wanted, done = all_screens(), set()
    for seed in range(1, 7):
        monkey = Monkey(seed)
        monkey.run(1200, thorough=True)
        wanted |= set(monkey.seen)
        done |= monkey.reached | set(monkey.pressed)
        if wanted <= done:
            break
    assert wanted - done == set()


def test_a_seed_gives_the_same_transcript_in_another_process():
    command = [sys.executable, "-S", "-X", "utf8", "-m", "tests.app.monkey", "7", "150"]
    printed = subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
    assert printed.splitlines() == run(7, 150)


def counting(sheet):
    sheet.count = getattr(sheet, "count", 0) + 1
    return h("div")


def starting_a_job(sheet):
    sheet.context.navigator.screen.job = iter(())
    return h("div")


@pytest.mark.parametrize(
    ("render", "fault"),
    [
        (lambda _: button(lambda: 1 / 0, "Fail"), "ZeroDivisionError"),
        (lambda _: button(lambda: None, "Idle"), "Dead control: .*Idle"),
        (counting, "changed .*count"),
        (starting_a_job, "changed .*job"),
    ],
)
def test_the_monkey_notices(monkeypatch, render, fault):
    monkeypatch.setattr(MenuSheet, "render", render)
    with pytest.raises(MonkeyError, match=fault):
        run(1, 200)
