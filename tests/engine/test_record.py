import json
from binascii import crc32
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colorlines import Game, IllegalMoveError, UnreadableError
from colorlines.engine import record
from colorlines.engine.timeline import Timeline
from tests.positions import DATA, played

GOLDEN = json.loads((DATA / "golden.json").read_text(encoding="utf-8"))
RECORD = played(3, 20).encode()


def signed(body):
    return f"{body}.{crc32(body.encode('ascii', 'replace')):08x}"


@pytest.mark.parametrize("golden", GOLDEN, ids=lambda golden: golden["record"][:16])
def test_golden_records_never_change(golden):
    game = Game.decode(golden["record"])
    found = {"board": str(game.board), "preview": "".join(game.preview), "score": game.score}
    assert found | {"record": game.encode()} == golden
    assert quote(golden["record"], safe="") == golden["record"]


def test_a_record_survives_being_wrapped_and_saved():
    assert Game.decode(f"\ufeff {RECORD[:30]}\r\n{RECORD[30:]}\n") == played(3, 20)


def test_every_cut_and_every_changed_character_is_noticed():
    for at in range(len(RECORD)):
        for damaged in (RECORD[:at], RECORD[:at] + "bc"[RECORD[at] == "b"] + RECORD[at + 1 :]):
            with pytest.raises(UnreadableError):
                Game.decode(damaged)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a Color Lines record"),
        (RECORD[:-3], "cut short or altered"),
        ("2.anything at all", "newer release"),
        (signed("1.hexagons.7."), "Unknown rules “hexagons”"),
        (signed("1.classic.7.bbb"), "Move 1 of the record cannot be played"),
        (signed("1.classic.7.xxx"), "Move 1 of the record cannot be played"),
        (signed("1.classic.7." + "bbb" * 250_001), "more than 250,000 moves"),
        ("1." + "b" * 2_000_000, "more than 250,000 moves"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_record_names_its_fault(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        Game.decode(text)


def test_the_longest_record_is_still_read():
    assert len(record.read(signed("1.classic.7." + "bbb" * 250_000))[1]) == 750_000


def test_a_game_stops_where_its_record_would_be_too_long():
    start = Game.from_position(played(3, 20).board, "RGB", 2**64 - 1, "forecast")
    game = Game(start.deal, start.state, "bbb" * 249_999)
    game = game.play(game.board.legal_moves()[0])
    assert record.read(game.encode()) == (game.deal, game.packed)
    move = game.board.legal_moves()[0]
    with pytest.raises(IllegalMoveError, match="more than 250,000 moves"):
        game.play(move)
    with pytest.raises(UnreadableError, match="more than 250,000 moves"):
        game.advanced(record.pack_move(move))


fields = st.one_of(
    st.sampled_from(
        ["1", "classic", "forecast", "7", "", "o" * 81, "R" * 81 + "RGB", "o" * 80 + "G"]
    ),
    st.text("bcdfghjklmnpqrstvwxoRG019/", max_size=90),
    st.text(max_size=8),
)


@settings(max_examples=500)
@given(st.sampled_from(["1.classic.7.", "1.", ""]), st.lists(fields, max_size=5))
def test_any_signed_text_is_a_game_or_is_refused(start, parts):
    try:
        game = Game.decode(signed(start + ".".join(parts)))
    except UnreadableError:
        return
    assert Game.decode(game.encode()).state == game.state


def test_a_timeline_gives_every_moment_and_follows_another_line():
    game = played(1, 68, "easy")
    assert game.move_count == 68
    timeline = Timeline(game.deal, game.packed)
    for count in (68, 0, 31, 32, 33, 64, 67):
        assert timeline.at(count).state == played(1, count, "easy").state
    other = played(1, 60, "easy")
    while other.move_count < 65:
        other = other.play(other.board.legal_moves()[0])
    timeline.follow(other.packed)
    assert timeline.at(65).state == other.state
