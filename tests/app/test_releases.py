"""Living beside a tab of the first release, and with what a later one has stored."""

import json

import pytest

from colorlines import Game
from tests.app.rig import Storage, Tab
from tests.positions import DATA, played

RESULT = [1, "2027-01-01", "hexagons", 50, 0, False, False, "Ada", "1.hexagons.1..00000000"]
LATER = {
    "settings": {"v": 1, "confetti": True, "theme": "neon"},
    "best": {"v": 1, "hexagons": 50},
    "fame": {"v": 1, "0123456789ab": RESULT},
    "days": {"v": 1, "2026-01-01": ["0123456789ab", 5, 9, True, "gold"]},
    "log:classic:0": {"v": 1, "0123456789ab": [1] * 10},
    "game:hexagons": {"v": 1, "record": RESULT[-1]},
    "wallet": {"v": 3, "coins": [1, 2]},
}


def exported(tab):
    return json.loads(tab.export())["documents"]


def test_what_a_later_release_stored_is_kept_exported_and_imported():
    tab = Tab(Storage({f"colorlines:{name}": json.dumps(value) for name, value in LATER.items()}))
    tab.link("daily").play().link("").play().save_as("Bob").press("New").set(sound=False)
    assert (tab.open("statistics").message, tab.open("fame").message) == ("", "")
    other = Tab().import_file(tab.export())
    assert other.message == "Imported. Parts that need a newer release are kept for it."
    for documents in (exported(tab), exported(other)):
        for name, document in LATER.items():
            assert document.items() <= documents[name].items()


def test_a_later_releases_fields_stay_in_a_save():
    tab, key = Tab(), "colorlines:game:classic"
    tab.storage.items[key] = json.dumps(json.loads(tab.storage.items[key]) | {"mood": "calm"})
    assert exported(tab.reloaded().play(3))["game:classic"]["mood"] == "calm"


def test_a_newer_version_of_a_document_costs_the_file_nothing_else():
    contents = json.loads(Tab().play().press("New").export())
    contents["documents"]["fame"] = {"v": 2, "entries": []}
    file = json.dumps(contents).encode()
    assert "nothing new" in Tab().import_file(file).import_file(file).message
    tab = Tab(seed=1).play().press("New").import_file(file)
    assert (len(tab.open("recent").rows()), len(tab.open("fame").rows())) == (2, 1)
    assert '{"v":2,"entries":[]}' in json.loads(tab.export())["set_aside"].values()


@pytest.mark.parametrize("rules", ["lines98", "squares", "blocks"])
def test_nothing_new_is_stored_where_the_first_release_would_strip_it(rules):
    tab = Tab().set(rules=rules, theme="desktop", clock=True).do("leave").play(60).do("new")
    score = tab.save_as("Ada").game.score
    released = ("settings", "best", "fame", "recent", "days", "linked", "game:", "daily:")
    for key, text in tab.link(f"seed=1&rules={rules}").play(1).storage.items.items():
        if key.removeprefix("colorlines:").startswith(released):
            assert not any(word in key + text for word in (rules, "desktop", "clock"))
    other = Tab().import_file(tab.export())
    assert (other.game.rules, other.scene.best, other.context.settings.theme) == (
        rules,
        score,
        "desktop",
    )
    assert other.open("fame").rows()[0].startswith("Ada")


def test_a_choice_in_a_tab_of_the_first_release_holds_over_an_earlier_new_one():
    tab = Tab().set(theme="desktop")
    tab.storage.items["colorlines:settings"] = '{"v":1,"theme":"dark"}'
    assert tab.reloaded().context.settings.theme == "dark"


def test_the_first_releases_linked_game_outlives_other_links():
    tab = Tab(
        Storage(json.loads((DATA / "stored-v1.json").read_text(encoding="utf-8"))), "seed=7"
    ).play(1)
    assert tab.link("seed=8").game == played(8, 5)


def test_a_full_board_that_the_first_release_logged_counts_once_and_keeps_its_date():
    tab = Tab.resuming(played(3))
    untouched, identifier = tab.storage.items["colorlines:game:classic"], tab.save.id
    key = tab.save.key
    items = {
        k: text.replace(key, identifier)
        for k, text in tab.do("new").press("New").storage.items.items()
    }
    old = {k: v for k, v in json.loads(untouched).items() if k not in ("time", "day", "name")}
    items["colorlines:game:classic"] = json.dumps(old | {"ending": True})
    del items["colorlines:fame"]
    tab = Tab(Storage(items), day="2026-12-28").save_as("Ada")
    assert tab.rows() == ["Ada 46 moves · 2026-12-25 40"]
    assert (len(tab.open("recent").rows()), "Games 1 " in tab.open("statistics").text) == (1, True)


def test_an_illegal_redo_that_the_first_release_imported_is_refused():
    tab, key = Tab(), "colorlines:game:classic"
    tab.storage.items[key] = json.dumps(json.loads(tab.storage.items[key]) | {"redo": "bbb"})
    tab = tab.reloaded().do("redo")
    assert (tab.game, bool(tab.message)) == (Game.new(3), True)
