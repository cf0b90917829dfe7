"""Two devices with two tabs each, which play, swap files of any age, and run out of room.

The machine takes seeded random steps. It judges only by what the screens show, so it does not
depend on how anything is stored.
"""

import re
from datetime import UTC, datetime
from itertools import count
from random import Random
from typing import NamedTuple

import pytest

from colorlines import best_move
from colorlines.app.ui.speech import rules_name
from colorlines.coach.steps import finished
from colorlines.engine.rules import RULE_SETS
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.solver import solve
from tests.app import rig
from tests.app.rig import Storage, Tab, find, size, text_of

YEARS = 5 * 365 * 86400
PUZZLES = {"puzzles=streak": "Streak", "lesson=gap": "Puzzle"}  # with the figure that each shows


class Shown(NamedTuple):
    """What a device's screens show."""

    games: frozenset  # those that can be played on
    results: tuple
    fame: dict
    statistics: dict
    calendar: dict
    settings: frozenset
    puzzles: dict


def continues(later, earlier):
    return later.deal == earlier.deal and later.packed.startswith(earlier.packed)


def unfinished(tab):
    tab.open("recent")
    if "Show all" in tab.buttons:
        tab.press("Show all")
    return [node for node in find(tab.screen, "button") if text_of(node).startswith("Continue")]


def figure(tab, pattern):
    return (re.search(pattern, tab.text) or [None])[0]


def solve_puzzle(tab):
    link = tab.open("share").press(tab.buttons[-1]).device.shared.pop()
    goal = re.search(r"goal=(\w+)&moves=(\d)", link) or (None, "line", 1)
    tab.do("dismiss") if tab.view.dialog else None
    for move in finished(solve(Attempt.of(Puzzle(tab.game.board, goal[1], int(goal[2]))))).moves:
        tab.move(move)


class TwoDevices:
    def __init__(self, seed):
        rig.numbers = count(1)
        self.random, self.time, self.clock_error = Random(seed), 1_800_000_000, 0
        self.clocks_were_right = True
        self.rules = ["classic", self.random.choice(list(RULE_SETS)[1:])]
        self.storages = [Storage(), Storage()]
        self.tabs = {(d, t): self.new_tab(self.storages[d]) for d in (0, 1) for t in (0, 1)}
        self.latest = set()  # the states of games from which no player has gone on
        self.files = []  # each with the device that it came from
        self.chosen = {}  # the last choice of each setting, and the last place in each puzzle

    @property
    def day(self):
        return datetime.fromtimestamp(self.time + self.clock_error, UTC).date().isoformat()

    def new_tab(self, storage, fragment=""):
        tab = Tab(storage, "watch", self.day, seed=None)
        tab.device.time = self.time + self.clock_error
        return tab.link(fragment)

    def turn_to(self, device, fragment=None):
        """The player picks up one of the device's tabs, and may follow a link in it."""
        tab = self.tabs[device, self.random.randrange(2)]
        self.time += 3000
        tab.device.time, tab.device.day = self.time + self.clock_error, self.day
        tab.app.set_hidden(hidden=False)
        return tab if fragment is None else tab.link(fragment).work()

    def copy(self, device, fragment=""):
        """A tab on a copy of the device, so that looking disturbs nothing."""
        return self.new_tab(Storage(self.storages[device].items), fragment)

    def look(self, device):
        tab, games, fame, statistics = self.copy(device), set(), {}, {}
        for index in range(len(unfinished(tab))):
            other = self.copy(device)
            games.add(other.use(unfinished(other)[index]).game)
        results = tuple(tab.rows())
        for rules in self.rules:
            fame[rules] = tab.open("fame").choose(rules_name(rules)).rows()
            tab.open("statistics").choose(rules_name(rules))
            statistics[rules] = figure(tab, r"Games \d+ Mean \d+"), figure(tab, r"Latest: \d+")
        days = (re.match(r"(\S+), (\d+) point", name) for name in tab.open("calendar").buttons)
        calendar = {day[1]: int(day[2]) for day in days if day}
        labels = find(tab.open("settings").screen, "label")
        ticked = {text_of(n) for n in labels for i in find(n, "input") if "checked" in i.attributes}
        for rules in self.rules:
            tab.set(rules=rules).link("")
            games.add((tab if tab.game.packed or not tab.scene.can_undo else tab.do("undo")).game)
        games.add(tab.link("daily").game)
        places = {f: figure(tab.link(f).work(), rf"{n} \d") for f, n in PUZZLES.items()}
        games = frozenset(game for game in games if game.packed)
        return Shown(games, results, fame, statistics, calendar, frozenset(ticked), places)

    def went_on(self, before, after):
        self.latest = (self.latest - {before}) | {after}

    def game_tab(self, device):
        fragment = self.random.choice(["", "", "", "daily", "seed=8&beat=50"])
        tab = self.turn_to(device, fragment)
        if not fragment:
            tab.set(rules=self.random.choice(self.rules)).link("")
        if tab.view.dialog and "Back to the game" in tab.buttons:
            tab.press("Back to the game")
        return tab

    def play(self, device, tab=None):
        tab = tab or self.game_tab(device)
        before = tab.game
        if not tab.scene.finished:
            tab.move(self.random.choice(before.board.legal_moves()))
            self.went_on(before, tab.play(self.random.choice([0, 1, 18, 18, 60])).game)
        return tab

    def undo_or_redo(self, device):
        tab = self.game_tab(device)
        before = tab.game
        for intent in self.random.choices(["undo", "undo", "redo"], k=3):
            tab.do(intent) if tab.game.packed else None
            if tab.view.dialog and "Use help" in tab.text:
                tab.press("Undo")
        self.went_on(before, tab.game)

    def press_new(self, device, tab=None):
        tab = tab or self.game_tab(device)
        game, ordinary, was_over = tab.game, not tab.fragment, tab.scene.finished
        tab.do("new")
        if not game.score:
            self.latest -= {game} if ordinary else set()
            return
        self.latest.discard(game)
        if "Save" in tab.buttons:
            tab.type_name(self.random.choice(["Ada", "Bob"]))
        tab.press("New")
        if ordinary and not was_over:
            newest = self.copy(device).open("recent").rows()[0]
            assert f" {game.move_count} moves" in newest, "a new result is not the newest"

    def end_the_daily_game_on_one_device_only(self, device):
        ahead = self.play(device, self.turn_to(device, "daily"))
        self.swap_files(device)
        behind = self.turn_to(1 - device, "daily")
        if behind.game.score and not behind.scene.finished:
            self.press_new(1 - device, behind)
            self.play(device, ahead.link("daily"))
            self.swap_files(device)

    def go_on_with_another(self, device):
        tab = self.turn_to(device, "")
        tiles = unfinished(tab)
        tab.use(self.random.choice(tiles)) if tiles else tab.do("dismiss")

    def change_a_setting(self, device):
        theme = self.random.choice(["Light", "Dark", "Retro"])
        self.turn_to(device, "").open("settings").choose(theme).do("dismiss")
        self.chosen["theme"] = theme

    def change_the_hall_of_fame(self, device):
        tab = self.turn_to(device, "").open("fame")
        if tab.rows():
            tab.press("Rename or remove")
            tab.press(next(name for name in tab.buttons if name.startswith("Change the entry")))
            tab.save_as("Eve") if self.random.random() < 0.5 else tab.press("Remove").press(
                "Remove"
            )
        tab.link("")

    def clear_the_statistics(self, device):
        tab = self.turn_to(device, "").open("statistics")
        if "Reset the statistics" in tab.buttons:
            tab.press("Reset the statistics").press("Reset")
            assert "No finished games" in tab.text
        tab.link("")

    def solve_or_look_at_a_puzzle(self, device):
        fragment = self.random.choice(list(PUZZLES))
        tab = self.turn_to(device, fragment)
        if self.random.random() < 0.6 and figure(tab, r"(Streak [01]|Puzzle [12])\b"):
            solve_puzzle(tab)
            if tab.scene.solved:
                self.chosen[fragment] = figure(tab.press("Next puzzle"), rf"{PUZZLES[fragment]} \d")
        tab.link("")

    def review_and_play_on(self, device):
        """The review is of a part of the game, so it must not be the finished game's accuracy."""
        before = self.look(device).statistics["classic"][1]
        tab = self.turn_to(device).set(rules="classic").link("")
        if tab.scene.finished or not 3 < tab.game.move_count < 30 or tab.view.dialog:
            return
        tab.link(f"game={tab.game.encode()}").work()
        if "Learn from your mistakes" in tab.buttons:
            tab.press("Learn from your mistakes").work().press("Show the answer").work()
        game = self.play(device, tab.link("")).game
        if game.score:
            self.press_new(device, tab)
            assert self.look(device).statistics["classic"][1] == before, "an accuracy is stale"

    def try_a_mistake_again(self, device):
        self.time += 86400
        tab = self.turn_to(device, "mistakes")
        if tab.fragment == "mistakes":
            tab.move(best_move(tab.game.board, tab.game.preview)).work()
        tab.link("")

    def play_with_a_wrong_clock(self, device):
        self.clock_error, self.clocks_were_right = YEARS, False
        tab = self.turn_to(device, "")
        self.press_new(device, self.play(device, tab)) if not tab.view.dialog else None
        self.clock_error = 0

    def sleep(self, device):
        tab = self.copy(device, "seed=77").set(clock=True).play(1)
        before = tab.scene.clock
        tab.device.time += 8 * 3600
        tab.app.tick()
        assert tab.scene.clock == before, "the time asleep was counted"

    def finish_with_no_room(self, device):
        tab = self.turn_to(device, "")
        game = tab.game
        if game.score and not tab.scene.finished:
            tab.storage.room = size(tab.storage.items) + self.random.choice([0, 150, 400])
            tab.do("new").press("New")
            self.latest.discard(game)
            tab.storage.room = 5_000_000
            tab.app.set_hidden(hidden=True)
            newest = self.look(device).results[:1]
            assert f" {game.move_count} moves" in str(newest), "a waiting result was never written"

    def open_many_links(self, device):
        if self.random.random() < 0.15:
            tab = self.copy(device, "seed=999").play(30)
            said = {tab.link(f"seed={seed}").play(1).message for seed in range(1000, 1100)}
            tab.link("seed=1100")
            assert tab.link("seed=999").game.move_count == 30, "a played game went without a word"
            assert any("is gone" in message for message in said)

    def export(self, device):
        self.files.append((device, self.turn_to(device, "").export()))

    def take(self, device, file):
        message = self.turn_to(device, "").import_file(file).message
        assert message.startswith("Imported."), "an export can't be imported"

    def import_an_old_file(self, device):
        if self.files:
            source, file = self.random.choice(self.files)
            if source != device:
                self.take(device, file)
            before = self.look(device)
            self.take(device, file)
            for name, was, now in zip(Shown._fields, before, self.look(device), strict=True):
                assert was == now, f"an import undid what the player did since: {name}"

    def restore_on_a_new_device(self, device):
        self.export(device)
        tab = self.new_tab(Storage()).import_file(self.files[-1][1])
        assert tab.message.startswith("Imported."), "an export can't be imported"
        assert tab.device.asked_to_keep or not tab.open("recent").rows(), "storage was not kept"

    def swap_files(self, device):
        calendars = [self.look(each).calendar for each in (0, 1)]
        for source in (device, 1 - device):
            self.export(source)
            self.take(1 - source, self.files[-1][1])
        first, second = self.look(0), self.look(1)
        for day, score in first.calendar.items():
            assert score == max(each.get(day, 0) for each in calendars), "the further game lost"
        for shown in (first, second):
            self.check_games(shown)
            if self.clocks_were_right:
                places = {key: self.chosen.get(key, place) for key, place in shown.puzzles.items()}
                assert shown.puzzles == places, "looking beat doing"
                assert self.chosen.get("theme", "Auto") in shown.settings, "a setting was undone"
        assert first[1:5] == second[1:5], "the devices disagree"

    def check_games(self, shown):
        for game in self.latest:
            listed = any(f" {game.move_count} moves" in row for row in shown.results)
            daily = game.deal.seed // 10_000 in range(2027, 2040)  # Earlier days are not looked at.
            playable = any(continues(later, game) for later in shown.games)
            assert playable or listed or daily or game.over or not game.packed, "a game has gone"

    def reload(self, device):
        self.tabs[device, self.random.randrange(2)] = self.turn_to(device).reloaded()

    def step(self):
        common = [self.play] * 5 + [self.press_new, self.export, self.import_an_old_file] * 2
        steps = [
            *common,
            *(self.undo_or_redo, self.go_on_with_another, self.change_a_setting, self.reload),
            *(self.change_the_hall_of_fame, self.clear_the_statistics, self.swap_files),
            *(self.solve_or_look_at_a_puzzle, self.solve_or_look_at_a_puzzle, self.sleep),
            *(self.review_and_play_on, self.try_a_mistake_again, self.finish_with_no_room),
            *(self.open_many_links, self.restore_on_a_new_device),
            self.end_the_daily_game_on_one_device_only,
            self.play_with_a_wrong_clock if self.random.random() < 0.3 else self.play,
        ]
        self.random.choice(steps)(self.random.randrange(2))


@pytest.mark.parametrize("seed", range(8))
def test_two_devices_lose_nothing(seed):
    machine = TwoDevices(seed)
    for _ in range(50):
        machine.step()
    machine.swap_files(0)
