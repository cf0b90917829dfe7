"""What keeps the application easy to extend."""

import subprocess
import sys
from abc import ABC
from typing import Generic, Protocol

from tests.app.monkey import application_classes
from tools.project import ROOT

# The rule set is added before the application is imported, as a line in rules.py would be.
WITH_A_NEW_RULE_SET = """
from colorlines.engine.rules import RULE_SETS, Rules
RULE_SETS["six"] = Rules("six", colours="ROYGCB")

from tests.app.rig import Tab
from tests.app.veteran import SHEETS

linked = Tab(fragment="seed=3&rules=six").play(3)
assert (linked.game.rules, linked.game.move_count, linked.view.name) == ("six", 3, "Six")
tab = Tab().choose_rules("Six").play().save_as("Ada").press("New").reloaded()
assert tab.game.rules == "six" and tab.scene.best > 0
assert "Ada" in tab.open("fame").text
assert all(tab.open(sheet).text for sheet in SHEETS)
tab.open("share").press("Challenge The same deal, for a friend to play")
assert Tab(fragment=tab.device.shared[0].partition("#")[2]).game == tab.game
other = Tab().import_file(tab.do("dismiss").export())
assert "Ada" in other.choose_rules("Six").open("fame").text
"""


def test_one_line_adds_a_rule_set_with_its_link_menu_entry_and_scores():
    command = [sys.executable, "-c", WITH_A_NEW_RULE_SET]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert (ran.returncode, ran.stderr) == (0, "")


def depth(cls):
    """How many classes the longest line of inheritance holds, from this one up."""
    if cls in (object, ABC, Protocol, Generic):
        return 0
    if not cls.__module__.startswith("colorlines."):
        return 1  # How the standard library builds ValueError or Enum is not our concern.
    return 1 + max(map(depth, cls.__bases__))


def test_no_class_is_more_than_three_deep():
    assert [cls for cls in application_classes() if depth(cls) > 3] == []
