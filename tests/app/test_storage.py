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
from tests.positions import DATA, long_record, played

GAME = "colorlines:game:classic"
VETERAN = veteran().storage.documents()


def set_aside(storage):
    return [text for key, text in storage.items.items() if ":aside:" in key]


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
    assert tab.do("undo").game.state == game.state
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
@pytest.mark.parametrize(
    ("text", "notice"),
    [('{"v":1,"cut', "damaged"), ("[" * 5000, "damaged"), ('{"v":2,"x":1}', "newer release")],
    ids=["cut", "nested", "newer"],
)
def test_what_cannot_be_read_is_set_aside_and_the_rest_loads(key, text, notice):
    tab = Tab(Storage(VETERAN | {key: text}))
    told = tab.message
    if "setting-times" in key:  # Only an import reads it.
        told = tab.import_file(Tab().export()).message
    export = tab.export()
    assert notice in told + tab.message
    assert set_aside(tab.storage) == [text]
    assert text in json.loads(export)["set_aside"].values()
    assert all(
        tab.storage.items[other] == VETERAN[other]
        for other in VETERAN
        if other != key and "best" not in other
    )


def test_one_damaged_entry_does_not_cost_the_others():
    fame = json.loads(VETERAN["colorlines:fame"])
    damaged = json.dumps(fame | {"0123456789ab": [1, 2]})
    tab = Tab(Storage(VETERAN | {"colorlines:fame": damaged})).open("fame")
    assert (len(tab.rows()), set_aside(tab.storage)) == (1, [damaged])
    assert "damaged" in tab.message


def test_a_snapshot_that_disagrees_with_its_record_gives_way():
    tab = Tab().play(20)
    tab.storage.items[GAME] = json.dumps(json.loads(tab.storage.items[GAME]) | {"score": 9999})
    assert tab.reloaded().game.state == played(3, 20).state


def test_with_no_room_to_set_it_aside_it_is_left_alone():
    storage = Storage({GAME: "x" * 900})
    storage.room = 1500
    tab = Tab(storage).play(3)
    assert (storage.items[GAME], tab.game) == ("x" * 900, played(3, 3))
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


def test_what_a_release_stored_opens_whole():
    """tests/data/stored-v1.json is frozen: a new format adds a file, and a migration."""
    items = json.loads((DATA / "stored-v1.json").read_text(encoding="utf-8"))
    tab = Tab(Storage(items))
    assert (tab.game.move_count, tab.scene.can_redo, tab.context.settings.theme) == (
        11,
        True,
        "retro",
    )
    assert tab.open("fame").rows() == ["Ада 李 46 moves · 2026-12-25 40"]
    assert len(tab.open("recent").rows()) == 2
    assert "Games 1 Mean 40" in tab.open("statistics").text
    assert "Streak 1" in tab.open("calendar").text
    assert tab.link("seed=8&beat=50").game == played(8, 5)
    assert (tab.message, set_aside(tab.storage)) == ("", [])


@settings(max_examples=300)
@given(st.sampled_from(sorted(VETERAN)), st.data())
def test_no_damage_stops_the_game(key, data):
    text = json.dumps(data.draw(mutated(json.loads(VETERAN[key]))))
    tab = Tab(Storage(VETERAN | {key: text}))
    for sheet in SHEETS:
        assert tab.open(sheet).text
    for link in ("daily", "seed=8&beat=50", ""):
        assert tab.link(link).do("redo").do("undo").play(1).view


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
