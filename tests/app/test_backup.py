import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colorlines import Game
from colorlines.engine import game as engine
from colorlines.engine import record
from tests.app.damage import mutated
from tests.app.rig import Tab
from tests.app.veteran import SHEETS, veteran
from tests.positions import long_record, played

VETERAN = veteran()
FILE = VETERAN.export()
CONTENTS = json.loads(FILE)


def imported(data, tab=None):
    tab = tab or Tab(seed=99)
    tab.import_file(data)
    return tab


def changed(**changes):
    return json.dumps(CONTENTS | changes).encode()


def with_document(name, document):
    return changed(documents=CONTENTS["documents"] | {name: document})


def documents(file):
    """Without the ids of games, which each device gives."""
    found = json.loads(file)["documents"].items()
    return {name.rpartition(":")[0] or name: value | {"id": None} for name, value in found}


PRETTY = json.dumps(CONTENTS, indent=4, ensure_ascii=False).replace("\n", "\r\n")


@pytest.mark.parametrize(
    "data",
    [
        FILE,
        PRETTY.encode("utf-8-sig"),
        PRETTY.encode("utf-16"),
        PRETTY.encode("utf-16-be"),
        json.dumps(CONTENTS, sort_keys=True).encode(),
    ],
    ids=["as written", "mark, CRLF and indents", "UTF-16", "UTF-16 with no mark", "keys sorted"],
)
def test_everything_arrives_on_another_device(data):
    tab = imported(data)
    assert tab.message == (
        "Imported. The file's game is on the board. 1 unfinished game waits under Recent games."
    )
    assert (tab.game, tab.scene.can_redo) == (VETERAN.game, True)
    assert documents(tab.export()) == documents(FILE)


def test_import_merges_and_twice_is_once():
    tab = Tab(seed=1).play().save_as("Here").press("New").play(5)
    mine, best = tab.game, max(played(1).score, played(3).score)
    once = imported(FILE, tab).storage.documents()
    assert (tab.game, tab.scene.best, "Recent games" in tab.message) == (mine, best, True)
    assert imported(FILE, tab).storage.documents() == once
    assert sorted(row.split()[0] for row in tab.open("fame").rows()) == ["Here", "Ада"]
    assert "Games 3 " in tab.open("statistics").text  # One is a daily game.
    assert any("11 moves" in name for name in tab.open("recent").buttons)


def test_the_same_game_is_taken_from_whichever_device_is_ahead():
    phone = Tab().play(5)
    early = phone.export()
    laptop = imported(early).play(5)
    assert imported(laptop.export(), phone).game == played(3, 10)
    assert imported(early, phone).game == played(3, 10)


@pytest.mark.parametrize("undone", [0, 3])
def test_a_game_that_has_filled_the_board_still_moves_to_another_device(undone):
    phone = Tab().set(ask_before_help=False).play()
    for _ in range(undone):
        phone.do("undo")
    assert imported(phone.export()).game == played(3, 46 - undone)


@pytest.mark.parametrize("intent", ["undo", "new"])
def test_import_spares_moves_that_only_redo_or_undo_would_bring_back(intent):
    tab = imported(FILE, Tab(seed=1).play(1).do(intent))
    assert tab.do("redo" if intent == "undo" else "undo").game == played(1, 1)


def test_import_does_not_wash_off_a_review():
    tab = Tab().play(20)
    clean = tab.export()
    tab.do("new").press("Review").link("seed=1")
    assert imported(clean, tab).do("leave").press("Back to the game").play(1).assisted


def test_an_old_file_does_not_bring_back_a_finished_game():
    tab = Tab().play(20)
    old = tab.export()
    fresh = tab.do("new").save_as("Ada").press("New").game
    assert imported(old, tab).game == fresh


GAME = next(name for name in CONTENTS["documents"] if name.startswith("game:ordinary"))


def with_record(text):
    return with_document(GAME, CONTENTS["documents"][GAME] | {"game": text})


@pytest.mark.parametrize(
    ("data", "part"),
    [
        (with_document("best", {"v": 2, "classic": "many"}), "best"),
        (with_document("best", {"v": 3, "classic": 1}), "best"),
        (with_document("wallet", {"v": 2}), "wallet"),
        (with_record(record.write(Game.new(1).deal, "bbb")), "game:ordinary"),
        (with_record("1.classic.1." + "bbb" * 250_101 + ".0"), "game:ordinary"),
    ],
    ids=["a row", "a version", "a name", "an illegal move", "too many moves"],
)
def test_a_damaged_part_is_named_and_costs_nothing_else(data, part):
    tab = imported(data)
    assert tab.message.startswith(f"Imported, except for what is damaged in “{part}")
    assert (tab.context.settings.theme, len(tab.open("recent").rows())) == ("retro", 2)


def test_a_copy_stays_if_the_game_that_went_on_from_it_is_damaged():
    phone = Tab().play(5)
    laptop, contents = imported(phone.export()), json.loads(phone.play(5).export())
    next(d for name, d in contents["documents"].items() if name.startswith("game:"))["game"] = "1."
    assert imported(json.dumps(contents).encode(), laptop).game == played(3, 5)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \r\n", "empty"),
        (b"name,score\nAda,5", "not JSON: see line 1, column 1"),
        (FILE[:200], "cut short"),
        (b"\x89PNG\r\n\x1a\n\x00", "not a Color Lines export"),
        (b'{"v": 1}', "not a Color Lines export"),
        (b"[" * 100_000, "not a Color Lines export"),
        (FILE + b" " * 10_000_000, "larger than 10 MB"),
        (changed(documents=[]), "not a Color Lines export"),
        (changed(v=3), "newer release"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_names_its_fault_and_changes_nothing(data, cause):
    tab = Tab().play(5)
    before = dict(tab.storage.items)
    assert cause in imported(data, tab).message
    assert tab.storage.items == before


@settings(max_examples=400)
@given(
    st.one_of(
        mutated(CONTENTS).map(lambda value: json.dumps(value).encode()),
        mutated(CONTENTS["documents"]).map(lambda documents: changed(documents=documents)),
        st.tuples(st.integers(0, len(FILE)), st.binary(max_size=4)).map(
            lambda edit: FILE[: edit[0]] + edit[1] + FILE[edit[0] + 1 :]
        ),
    )
)
def test_any_file_is_merged_once_or_changes_nothing(data):
    tab = Tab()
    before = tab.storage.documents()
    if not imported(data, tab).message.startswith("Imported"):
        assert tab.storage.documents() == before
        return
    once = tab.storage.documents()
    assert imported(data, tab).storage.documents() == once
    for sheet in SHEETS:
        assert "set aside" not in tab.open(sheet).message


def test_a_long_game_is_checked_a_little_at_a_time(monkeypatch):
    file = Tab.resuming(Game.decode(long_record())).export()
    tab, turns, take_turn = Tab(), [0], engine.take_turn

    def counted(*turn):
        turns[-1] += 1
        return take_turn(*turn)

    monkeypatch.setattr(engine, "take_turn", counted)
    tab.open("settings").press("Import").device.receive_file(file)
    tab.work(until=lambda: turns.append(0))
    assert (tab.game.move_count, sum(turns), max(turns)) == (10_000, 10_000, 32)
