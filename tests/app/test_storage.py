"""Nothing lost: reloads, two tabs, damage, and storage that will not take any more."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colorlines import Game
from colorlines.engine import game as engine
from colorlines.engine import record
from tests.app.damage import mutated
from tests.app.rig import Storage, Tab, find, size
from tests.app.veteran import SHEETS, veteran
from tests.positions import long_record, played

VETERAN = veteran().storage.documents()


def game_key(storage):
    return next(key for key in storage.items if key.startswith("colorlines.game:ordinary"))


def set_aside(storage):
    return [text for key, text in storage.items.items() if ".aside:" in key]


def test_a_reload_at_any_move_brings_back_the_same_game():
    tab = Tab()
    while not tab.game.over:
        again = tab.play(1).reloaded()
        assert (again.game.state, again.view.dialog) == (tab.game.state, tab.view.dialog)


def test_resuming_a_long_game_replays_nothing_until_undo(monkeypatch):
    game = Game.decode(long_record())
    turns, take_turn = [], engine.take_turn
    monkeypatch.setattr(engine, "take_turn", lambda *turn: turns.append(1) or take_turn(*turn))
    tab = Tab.resuming(game).play(1)
    assert len(turns) == 1
    assert tab.do("undo").press("Undo").game.state == game.state
    turns.clear()
    assert (tab.do("undo").game.move_count, len(turns) < 32) == (9_999, True)


def test_a_stale_tab_catches_up_before_it_acts():
    first = Tab()
    second = Tab(first.storage).tap("a1")
    first.play(20)
    assert second.do("smart").game == played(3, 20)
    assert second.scene.best == first.scene.best > 0
    second.play(1)
    assert first.do("deselect").game == played(3, 21)


def test_two_tabs_enter_one_game_once_and_keep_each_others_entries():
    first = Tab().play(20).do("new")
    second = Tab(first.storage)
    stale_form = next(find(second.screen, "form"))
    first.save_as("One")
    second.use(stale_form, "Twice").press("New").play().save_as("Two")
    assert sorted(row.split()[0] for row in first.open("fame").rows()) == ["One", "Two"]


def test_two_tabs_keep_each_others_settings():
    first = Tab()
    second = Tab(first.storage)
    first.set(theme="retro")
    second.set(sound=False)
    assert (second.reloaded().context.settings.theme, first.reloaded().context.settings.sound) == (
        "retro",
        False,
    )


@pytest.mark.parametrize("key", VETERAN)
@pytest.mark.parametrize("text", ['{"v":2,"cut', "[" * 5000], ids=["cut", "nested"])
def test_what_cannot_be_read_is_set_aside_and_the_rest_loads(key, text):
    tab = Tab(Storage(VETERAN | {key: text}))
    told, export = tab.message, tab.export()
    assert "damaged" in told + tab.message
    assert set_aside(tab.storage) == [text]
    assert text in json.loads(export)["set_aside"].values()
    kept = VETERAN.keys() - {key, "colorlines.boards"}
    assert kept <= tab.storage.items.keys()
    assert all(tab.storage.items[k] == VETERAN[k] for k in kept if ".game:" not in k)


@pytest.mark.parametrize("key", [*VETERAN, "colorlines.clock"])
def test_data_of_a_higher_version_is_never_written_over(key):
    storage = Storage(VETERAN | {key: '{"v":3,"x":1}'})
    tab = Tab(storage)
    tab.export()
    tab.import_file(Tab(seed=1).set(theme="dark").play().press("New").export())
    tab.play().press("New").link("daily").play(1).link("seed=8&beat=50").play(1)
    assert (storage.items[key], set_aside(storage)) == ('{"v":3,"x":1}', [])
    assert "Update the game" in tab.message


def test_one_damaged_entry_does_not_cost_the_others():
    fame = json.loads(VETERAN["colorlines.results"])
    damaged = json.dumps(fame | {"0123456789ab": [1, 2]})
    tab = Tab(Storage(VETERAN | {"colorlines.results": damaged})).open("fame")
    assert (len(tab.rows()), set_aside(tab.storage)) == (1, [damaged])
    assert "damaged" in tab.message


def test_a_snapshot_that_disagrees_with_its_record_gives_way():
    tab = Tab().play(20)
    save = json.loads(tab.storage.items[game_key(tab.storage)])
    save["snapshot"]["score"] = 9999
    tab.storage.items[game_key(tab.storage)] = json.dumps(save)
    assert tab.reloaded().game.state == played(3, 20).state


def test_with_no_room_to_set_it_aside_it_is_left_alone():
    storage = Tab().storage
    key = game_key(storage)
    storage.items[key] = "x" * 900
    storage.room = size(storage.items) + 500
    tab = Tab(storage).play(3)
    assert (storage.items[key], tab.game) == ("x" * 900, played(3, 3))
    storage.room = 5000
    assert (tab.play(1).reloaded().game, set_aside(storage)) == (played(3, 4), ["x" * 900])


def test_full_storage_plays_on_says_so_and_recovers():
    tab = Tab()
    tab.storage.room = size(tab.storage.items)
    assert "can't save" in tab.play(20).message
    assert len(tab.do("new").save_as("Ada").rows()) == 1
    tab.storage.room = 10**6
    assert tab.press("New").message == ""
    again = tab.reloaded()
    assert (again.scene.best, len(again.open("fame").rows())) == (played(3, 20).score, 1)


def test_refusing_storage_plays_on_and_can_still_export():
    storage = Storage()
    storage.refusing = True
    tab = Tab(storage).play(20)
    assert ("can't save" in tab.message, tab.game) == (True, played(3, 20))
    other = Tab(seed=9)
    other.import_file(tab.export())
    assert other.game == played(3, 20)


@settings(max_examples=300)
@given(st.sampled_from(sorted(VETERAN)), st.data())
def test_no_damage_stops_the_game(key, data):
    text = json.dumps(data.draw(mutated(json.loads(VETERAN[key]))))
    tab = Tab(Storage(VETERAN | {key: text}))
    for sheet in SHEETS:
        assert tab.open(sheet).text
    for link in ("daily", "seed=8&beat=50", ""):
        game = tab.link(link).do("redo").do("undo").play(1).game
        assert tab.reloaded().game == game or "Update the game" in tab.message


def test_a_tab_reloads_into_the_rules_that_it_had():
    first = Tab().play(5)
    second = Tab(first.storage).set(rules="easy").do("leave")
    assert (first.reloaded().game, first.do("leave").game) == (played(3, 5), played(3, 5))
    assert (second.reloaded().game.rules, Tab(first.storage).game.rules) == ("easy", "easy")


def test_a_game_is_not_overwritten_while_its_result_waits_for_room():
    tab = Tab().play()
    tab.storage.room = size(tab.storage.items)
    assert tab.press("New").play(1).reloaded().game == played(3)


def test_the_move_after_the_last_that_a_record_holds_is_refused(monkeypatch):
    monkeypatch.setattr(record, "MOST_MOVES", 5)
    tab = Tab().play(6)
    assert "cannot have more than" in tab.message
    assert (tab.reloaded().game, set_aside(tab.storage)) == (tab.game, [])


@pytest.mark.parametrize(
    "later",
    [
        lambda tab: tab.app.set_hidden(hidden=True),
        lambda tab: tab.app.set_hidden(hidden=False),
        lambda tab: tab.wait(seconds=10),
    ],
    ids=["hidden", "shown", "left alone"],
)
def test_a_result_that_waited_for_room_is_written_without_another_move(later):
    tab = Tab().play()
    tab.storage.room = size(tab.storage.items)
    assert "can't save" in tab.save_as("Ada").press("New").message
    tab.storage.room = 10**6
    later(tab)
    assert Tab(tab.storage).open("fame").rows()[0].startswith("Ada 46 moves")


def test_a_second_tabs_move_does_not_replace_a_longer_game_that_waits():
    first = Tab().play(10)
    second = Tab(first.storage)
    first.storage.room = size(first.storage.items)
    first.play(12).storage.room = 10**6
    other = second.move(second.game.board.legal_moves()[-1]).set(theme="dark").game
    first.app.set_hidden(hidden=False)
    tab = Tab(first.storage)
    assert (tab.game, tab.scene.best) == (played(3, 22), played(3, 22).score)
    assert tab.open("recent").press(tab.buttons[-1]).game == other


def test_clearing_the_statistics_makes_room_for_what_waits():
    tab = Tab()
    for _ in range(8):
        tab.play().press("New")
    tab.storage.room = size(tab.storage.items)
    assert "can't save" in tab.play(3).message
    tab.open("statistics").press("Reset the statistics").press("Reset")
    assert Tab(tab.storage).game == tab.game


def test_looking_writes_nothing():
    tab = veteran()
    before = dict(tab.storage.items)
    for sheet in (*SHEETS, "puzzles", "lessons"):
        tab.open(sheet).do("dismiss")
    for link in ("seed=5", "seed=8&beat=50", "daily=2026-12-01", "puzzles", "watch", ""):
        tab.link(link).reloaded()
    assert tab.wait(days=1).link("daily").storage.items == before


def test_the_browser_is_asked_to_keep_the_first_points_and_any_import_of_records():
    tab = Tab().set(theme="dark").play(2)
    assert not tab.device.asked_to_keep
    assert tab.play(18).device.asked_to_keep
    assert Tab().import_file(tab.export()).device.asked_to_keep


def test_a_safari_player_with_records_is_warned_once_and_not_during_play():
    def in_safari(tab):
        tab.device.erases_unused_storage = lambda: True
        return tab

    tab = in_safari(Tab())
    assert tab.open("menu").message == tab.back().play(20).message == ""
    assert "Safari erases" in tab.do("new").message
    assert in_safari(tab.reloaded()).open("menu").message == ""
    assert "Safari erases" in in_safari(Tab()).import_file(tab.export()).message
    assert Tab().play(20).do("new").message == ""
