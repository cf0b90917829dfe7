"""All that a release stored or exported opens whole. The files in tests/data/ are frozen."""

import json
import re
from itertools import count, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colorlines import Game
from colorlines.engine.rules import RULE_SETS
from tests.app.damage import mutated
from tests.app.rig import Storage, Tab, size
from tests.app.veteran import SHEETS
from tests.positions import DATA, played


def frozen(name):
    return json.loads((DATA / f"{name}.json").read_bytes())


FIRST, LAST = frozen("stored-v1"), frozen("stored-9afc569")
# The release left out the time of a full board that had not been saved.
SHOWN_BY_THE_RELEASE = json.loads(
    (DATA / "shown-9afc569.json").read_text("utf-8").replace("153 moves", "153 moves · 25:20")
)
# Its statistics, "Games 4 Mean 46 Median 40 Best 80", left out the daily game that scored 70.
SHOWN_BY_THE_RELEASE["classic"]["statistics"] = "Games 5 Mean 51 Median 40 Best 80"


def old_keys(storage):
    return [key for key in storage.items if key.startswith("colorlines:")]


def shown(tab):
    """The same screens that shown-9afc569.json was read from."""
    tab.open("recent")
    found = {"recent": tab.rows(), "unfinished": [b for b in tab.buttons if "Continue" in b]}
    found["calendar"] = [name for name in tab.open("calendar").buttons if "points" in name]
    for rules in RULE_SETS:
        tab.set(rules=rules).link("")
        board, best = tab.game.encode() if tab.game.packed else None, tab.scene.best
        fame, text = tab.open("fame").rows(), tab.open("statistics").text
        patterns = r"Games \d+ Mean \d+ Median \d+ Best \d+", r"Latest: \d+"
        figures, accuracy = ((re.search(pattern, text) or [None])[0] for pattern in patterns)
        found[rules] = {"board": board, "best": best, "fame": fame}
        found[rules] |= {"statistics": figures, "accuracy": accuracy}
    return found


def assert_progress_is_whole(tab):
    settings = tab.context.settings
    assert (settings.theme, settings.shapes, settings.sound) == ("desktop", True, False)
    assert (tab.set(rules="classic").link("").scene.can_redo, tab.assisted) == (True, True)
    hub = tab.open("puzzles").text
    assert "Daily puzzle Solved today Puzzle streak Best: 2 Lessons 1/" in hub
    assert "Rating 1087 Solved 4 Tried 4" in hub
    assert "Streak 2" in tab.link("puzzles=streak").work().buttons
    assert "Due today: 2" in tab.link("mistakes").text
    assert tab.link("daily=2026-12-21").game == played(20261221, 8)
    assert tab.link("seed=10").game == played(10)


def test_what_the_last_release_stored_shows_as_it_did_there():
    tab = Tab(Storage(LAST))
    assert (tab.message, old_keys(tab.storage)) == ("", [])
    assert shown(tab) == SHOWN_BY_THE_RELEASE
    assert_progress_is_whole(tab)
    assert tab.set(rules="easy").link("").do("undo").game.move_count == 1  # New is still undone.


def test_what_the_last_release_exported_shows_as_it_did_there():
    tab = Tab(seed=99).import_file((DATA / "export-9afc569.json").read_bytes())
    assert tab.message.startswith("Imported. ")
    tab.open("recent").press(next(name for name in tab.buttons if "12 moves" in name))
    found, expected = shown(tab), json.loads(json.dumps(SHOWN_BY_THE_RELEASE))
    # A file has no boards: a finished game needs none, and a game that New replaced gets one.
    expected["forecast"]["board"] = None
    assert Game.decode(found["easy"]["board"]).move_count == 1
    found["easy"]["board"] = None
    assert found == expected
    assert_progress_is_whole(tab)


@pytest.mark.parametrize("by_file", [False, True])
def test_what_the_first_release_stored_or_exported_opens_whole(by_file):
    file = (DATA / "export-v1.json").read_bytes()
    tab = Tab().import_file(file) if by_file else Tab(Storage(FIRST))
    assert (tab.game.move_count, tab.scene.can_redo, tab.assisted) == (11, True, True)
    assert tab.context.settings.theme == "retro"
    assert tab.open("fame").rows() == ["Ада 李 46 moves · 2026-12-25 40"]
    assert len(tab.open("recent").rows()) == 2
    assert "Games 2 Mean 55 Median 55 Best 70" in tab.open("statistics").text  # One is a daily.
    assert tab.scene.best == 70
    assert "Days in a row 1" in tab.open("calendar").text
    assert tab.link("seed=8&beat=50").game == played(8, 5)
    assert (tab.message, [key for key in tab.storage.items if "aside:" in key]) == ("", [])


def test_the_releases_own_export_adds_nothing_to_its_migrated_storage():
    file = (DATA / "export-9afc569.json").read_bytes()
    tab = Tab(Storage(LAST)).set(theme="dark").play(1)
    assert tab.import_file(file).message == "Imported. The file held nothing new."


class PowerCutError(BaseException):
    pass


class CutOff(Storage):
    def __init__(self, items, writes):
        super().__init__(items)
        self.writes = writes

    def _count(self, key):
        self.writes -= key != "colorlines.clock"
        if self.writes < 0:
            raise PowerCutError

    def put(self, key, text):
        self._count(key)
        super().put(key, text)

    def remove(self, key):
        self._count(key)
        super().remove(key)


@pytest.mark.parametrize("room", [5_000_000, size(LAST) + 2000], ids=["with room", "nearly full"])
def test_the_migration_can_be_cut_off_at_any_write(room):
    for writes in count():
        storage = CutOff(LAST, writes)
        storage.room = room
        try:
            Tab(storage)
        except PowerCutError:
            storage.writes = 10**9
            tab = Tab(storage)
            assert (tab.message, old_keys(storage)) == ("", [])
            storage.room = 5_000_000
            assert shown(tab) == SHOWN_BY_THE_RELEASE, writes
        else:
            break
    assert writes > 2 * len(LAST)


def test_a_table_larger_than_the_free_room_moves_in_pieces():
    log = {f"a{n:011x}": [1_800_000_000 + n, 40, 46, 7, 8, 0, 0, 0, 0] for n in range(500)}
    items = {"colorlines:log:classic:a": json.dumps({"v": 1} | log, separators=(",", ":"))}
    storage = Storage(items)
    storage.room = size(items) + 3000
    assert (Tab(storage).message, old_keys(storage)) == ("", [])
    assert "Games 500 " in Tab(storage).open("statistics").text


def test_with_no_room_at_all_everything_shows_and_nothing_is_lost():
    storage = Storage(LAST)
    storage.room = size(LAST) - 200
    tab = Tab(storage)
    assert ("can't save" in tab.message, shown(tab)) == (True, SHOWN_BY_THE_RELEASE)
    storage.room = 5_000_000
    assert shown(Tab(storage)) == SHOWN_BY_THE_RELEASE


def old_save(game, **changes):
    save = json.loads(LAST["colorlines:game:classic"]) | {"redo": "", "record": game.encode()}
    return json.dumps(save | {"board": game.board.cells, "time": 1_900_000_000} | changes)


def test_what_an_old_tab_writes_after_the_update_is_taken_in_at_the_next_start():
    tab = Tab(Storage(LAST)).set(theme="dark", sound=True)
    further = tab.game.play(tab.game.board.legal_moves()[0])
    tab.storage.items["colorlines:game:classic"] = old_save(further)
    tab.storage.items["colorlines:settings"] = '{"v":1,"theme":"retro"}'
    tab = tab.reloaded()
    assert (tab.game, old_keys(tab.storage)) == (further, [])
    assert (tab.context.settings.theme, tab.context.settings.sound) == ("retro", True)
    assert shown(tab)["unfinished"] == SHOWN_BY_THE_RELEASE["unfinished"]


def test_a_save_or_a_file_that_an_import_spoilt_opens():
    file = (DATA / "export-spoilt-9afc569.json").read_bytes()
    assert Tab(seed=9).import_file(file).game == played(3, 2)
    tab = Tab(Storage(frozen("stored-spoilt-9afc569")))
    assert (tab.scene.can_redo, tab.assisted, tab.message) == (False, False, "")
    assert tab.do("undo").game == played(3, 2)


def first_release_with(game, **changes):
    """It recorded a full board at once, in Recent games and the log."""
    items = {
        k: text for k, text in FIRST.items() if k.startswith(("colorlines:r", "colorlines:lo"))
    }
    save = json.loads(old_save(game, assisted=False, **changes))
    undated = {k: v for k, v in save.items() if k not in ("time", "day", "name", "seconds")}
    return Storage(items | {"colorlines:game:classic": json.dumps(undated)})


def test_a_full_board_that_the_first_release_logged_counts_once_and_keeps_its_date():
    tab = Tab(first_release_with(played(3), ending=True), day="2026-12-28").save_as("Ada")
    assert tab.rows() == ["Ada 46 moves · 2026-12-25 40"]
    assert (len(tab.open("recent").rows()), "Games 1 " in tab.open("statistics").text) == (2, True)


def test_a_move_taken_back_from_such_a_board_can_still_be_played_on():
    assert Tab(first_release_with(played(3, 45))).game == played(3, 45)


def test_an_illegal_redo_that_the_first_release_imported_is_dropped():
    tab = Tab(first_release_with(Game.new(5), redo="bbb"))
    assert (tab.game, tab.scene.can_redo) == (Game.new(5), False)


def test_two_endings_under_one_identifier_are_both_kept():
    first, short = frozen("export-v1"), played(3, 20)
    ((key, result),) = ((k, r) for k, r in first["documents"]["fame"].items() if k != "v")
    other = {"v": 1, key: [*result[:3], short.score, 20, *result[5:8], short.encode()]}
    log = {"v": 1, key: [result[0], short.score, 20, 4, 4, 0, 0, 0, 0]}
    second = first | {"documents": {"fame": other, f"log:classic:{key[0]}": log}}
    for order in permutations([first, second]):
        tab = Tab()
        for contents in order * 2:
            tab.import_file(json.dumps(contents).encode())
        assert [row.split()[-1] for row in tab.open("fame").rows()] == ["40", "20"]
        assert "Games 3 " in tab.open("statistics").text  # One is a daily game.


def test_an_accuracy_that_was_stale_in_version_1_is_not_shown():
    cards = json.loads(LAST["colorlines:accuracy"])
    cards["classic:3"][1] -= 5
    tab = Tab(Storage(LAST | {"colorlines:accuracy": json.dumps(cards)}))
    assert "Latest:" not in tab.open("statistics").text


def test_what_version_1_could_not_read_stays_set_aside():
    items = {"colorlines:aside:best:0123abcd": "{oops", "colorlines:fame": '{"v":1,"cut'}
    tab = Tab(Storage(items))
    assert ("damaged" in tab.message, old_keys(tab.storage)) == (True, [])
    assert set(json.loads(tab.export())["set_aside"].values()) == set(items.values())


@settings(max_examples=60, deadline=None)
@given(st.sampled_from(sorted(LAST.keys() - {"colorlines:stamp"})), st.data())
def test_no_damage_to_version_1_stops_the_game(key, data):
    text = json.dumps(data.draw(mutated(json.loads(LAST[key]))))
    tab = Tab(Storage(LAST | {key: text}))
    assert old_keys(tab.storage) == []
    for sheet in SHEETS:
        assert tab.open(sheet).text


def test_an_old_daily_game_counts_with_its_clears_if_its_record_was_kept():
    days = {"colorlines:days": FIRST["colorlines:days"]}
    without_record = Tab(Storage(days)).open("statistics")
    assert "Games 1 Mean 70 " in without_record.text
    assert "of your moves" not in without_record.text
    with_record = Tab(Storage(days | {"colorlines:recent": FIRST["colorlines:recent"]}))
    for tab in (with_record, without_record.import_file(with_record.export())):
        text = tab.open("statistics").text
        assert ("Games 1 Mean 70 " in text, "22% of your moves" in text) == (True, True)
