"""Racing a friend's recorded game."""

from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from colorlines import Game
from colorlines.app.links import RaceLink
from colorlines.app.links.reading import route_of
from colorlines.app.ui.shell import shell
from colorlines.engine import record
from tests.app.rig import Tab, find
from tests.positions import long_record, played

FRIEND = played(3)
RACE = f"race={FRIEND.encode()}"
ADA = f"{RACE}&by=Ada"
SHORT = played(3, 20)


def last_link(tab):
    return tab.device.shared[-1].splitlines()[-1].partition("#")[2]


def challenge(tab):
    tab.press(next(name for name in tab.buttons if name.startswith("Challenge")))
    return last_link(tab)


def stall(tab, moves):
    """Play the first legal move, which scores nothing on these deals."""
    for _ in range(moves):
        tab.move(tab.game.board.legal_moves()[0])
    return tab


def test_the_friends_score_keeps_step_with_the_players_moves():
    tab = Tab(fragment=ADA)
    shown = shell(tab.view)
    assert (tab.game, shown["title text"]) == (Game.new(3), "Race against Ada")
    assert (shown["king-label text"], shown["king text"]) == ("Ada", str(FRIEND.score))
    assert (shown["rival-figure hidden"], shown["best-figure hidden"]) == (False, True)
    for moves in range(1, 21):
        assert shell(stall(tab, 1).view)["rival text"] == str(played(3, moves).score)
    assert tab.scene.prompt == f"Ada leads by {SHORT.score}."
    for _ in range(20):
        tab.do("undo")
    assert tab.scene.rival == 0
    assert tab.play(20).scene.prompt == "The scores are equal."


def test_a_friend_whose_game_was_shorter_keeps_their_score_and_is_beaten_once():
    tab, said = Tab(fragment=f"race={SHORT.encode()}"), []
    while tab.game.score < FRIEND.score:
        said.append(tab.play(1).message)
    assert said.count("You have won the race!") == 1
    assert (tab.scene.rival, tab.scene.king_label) == (SHORT.score, "Friend")
    assert tab.scene.prompt == f"You lead by {FRIEND.score - SHORT.score}."
    assert "You have won the race!" in tab.play().text


def test_the_friends_moves_stay_hidden_until_the_end():
    tab = Tab(fragment=ADA).play(20).do("new").work()
    assert "Friend's replay" not in tab.buttons
    tab.press("End the race")
    assert f"Ada scored {FRIEND.score}." in tab.text
    curves = [line.attributes["points"].split() for line in find(tab.screen, "polyline")]
    assert [len(points) for points in curves] == [FRIEND.move_count + 1, 21]
    assert tab.press("Friend's replay").whole_game == FRIEND
    assert "Friend's replay" in tab.back().buttons


def test_one_tap_sends_back_a_race_under_the_name_that_the_player_gave():
    tab = Tab(fragment=ADA).play(20).do("new").press("End the race")
    assert last_link(tab.press("Send your result")) == f"race={SHORT.encode()}"
    assert f"I scored {SHORT.score} points, and you scored {FRIEND.score}." in tab.device.shared[0]
    tab.type_name("Bo & Co.").reloaded()
    answer = Tab(fragment=last_link(tab.press("Send your result")))
    assert (answer.scene.title, answer.scene.king) == ("Race against Bo & Co.", SHORT.score)


@pytest.mark.parametrize(("own_moves", "next_step"), [(0, "New"), (20, "Send your result")])
def test_a_newcomers_next_step_is_a_game_of_their_own(own_moves, next_step):
    tab = Tab().play(own_moves).link(ADA).play()
    buttons = find(tab.screen, "button")
    assert [b.children[-1] for b in buttons if "class" in b.attributes] == [next_step]
    assert (tab.press("New").fragment, tab.game.move_count) == ("", own_moves)


def test_a_race_counts_for_nothing():
    tab = Tab(fragment=ADA).play().press("New")
    assert (tab.scene.best, tab.scene.king, tab.open("fame").rows()) == (0, 100, [])


def test_a_race_outlives_a_reload_back_recent_games_and_an_export():
    tab = Tab().link(ADA).play(20)
    ways = [
        tab.reloaded(),
        tab.reloaded().link("seed=7").reloaded().back(),
        Tab(tab.storage).open("recent"),
        Tab().import_file(tab.export()).open("recent"),
    ]
    for way in ways:
        if way.view.dialog:
            way.press(next(b for b in way.buttons if b.startswith("Continue: Race against Ada")))
        assert (way.game, way.scene.rival, way.fragment) == (SHORT, SHORT.score, ADA)


def test_two_races_and_a_practice_game_on_one_deal_stay_apart():
    links = {ADA: 5, f"race={SHORT.encode()}&by=Bo": 9, "seed=3": 2}
    tab = Tab()
    for link, moves in links.items():
        assert tab.link(link).wait(days=1).game == Game.new(3)
        tab.play(moves)
    for device in (tab, Tab().import_file(tab.export())):
        assert {link: device.link(link).game.move_count for link in links} == links


def test_playing_again_races_the_same_friend():
    tab = Tab(fragment=ADA).play().press("Play again").reloaded()
    assert (tab.game, tab.scene.title) == (Game.new(3), "Race against Ada")


def test_a_long_record_is_played_in_a_job_before_the_race_opens():
    tab = Tab(fragment=f"race={long_record()}&by=Ada")
    assert (tab.buttons, tab.scene.rival) == (["Cancel"], None)
    assert tab.work().scene.king == Game.decode(long_record()).score
    assert tab.play(3).reloaded().work().game.move_count == 3


def illegal(text):
    deal, packed = record.read(text)
    return record.write(deal, packed + "bbb")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (illegal(SHORT.encode()), "Move 21 of the record cannot be played"),
        (illegal(FRIEND.encode()), "of the record cannot be played"),
        (illegal(long_record()), "of the record cannot be played"),
        (record.write(FRIEND.deal, "bbc" * 20_001), "more than 20,000 moves"),
        (FRIEND.encode()[:-20], "cut short or altered"),
        (f"{FRIEND.encode()}&beat=9999", "altered"),
        ("", "not a Color Lines record"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_record_that_cannot_be_raced_says_why_and_leaves_the_game_alone(text, cause):
    tab = Tab().play(20)
    before = tab.storage.documents()
    for opened in (Tab(tab.storage, f"race={text}&by=Ada"), tab.link(f"race={text}")):
        assert cause in opened.work().message
        assert (opened.game, opened.fragment) == (SHORT, "")
    assert tab.storage.documents() == before


@pytest.mark.parametrize(
    "name",
    [
        "Ada",
        "<b>{x}</b>",
        "a&seed=7",
        "100%41",
        "C++ &amp;",
        "Jr.",
        "李雷。",
        "Who?a=b",
        "👩‍🚀",
        "é…",
    ],
)
@pytest.mark.parametrize(
    "deliver",
    [
        lambda link: link,
        lambda link: link + ").",
        lambda link: link + quote("。”\u200b"),
        lambda link: link + "?utm_source=chat",
        lambda link: link.replace("&", "&amp;") + "&amp;utm_source=mail",
        lambda link: link.replace("&", "&%E2%80%8B"),
        lambda link: quote(quote(link + ".", safe=""), safe=""),
    ],
)
def test_a_name_arrives_as_it_was_typed(name, deliver):
    link = RaceLink(FRIEND.encode(), name)
    assert route_of(f"#{deliver(link.fragment)}") == link


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Ada+(home)", "Ada (home)"),
        ("%E2%80%AEAda%00%0ALee", "Ada Lee"),
        ("x" * 5000, "x" * 40),
        ("%E2%80%8B%20", "Friend"),
    ],
    ids=lambda value: value[:12],
)
def test_a_name_is_one_short_line_of_text(written, name):
    assert Tab(fragment=f"{RACE}&by={written}").scene.king_label == name


def test_a_long_name_is_shortened_in_the_title():
    assert Tab(fragment=f"{RACE}&by={'W' * 40}").scene.title == f"Race against {'W' * 15}…"


@given(st.text(max_size=45))
def test_any_name_gives_a_link_that_reads_back_as_itself(name):
    fragment = RaceLink(FRIEND.encode(), name).fragment
    assert route_of(f"#{fragment}").fragment == fragment


@pytest.mark.parametrize(("length", "raced"), [(2000, True), (2001, False)])
def test_a_challenge_that_would_be_too_long_sends_the_score_alone(length, raced):
    tab = Tab().play(20).open("share")
    address = "x" * (length - len(f"#{challenge(tab)}"))
    tab.device.address = lambda: address
    scene = Tab(fragment=challenge(tab)).scene
    assert (scene.king, scene.rival is not None) == (SHORT.score, raced)


def test_the_name_from_the_hall_of_fame_is_not_sent_unasked():
    tab = Tab().play(20).do("new").save_as("Ada").press("Share")
    assert challenge(tab) == f"race={SHORT.encode()}"
    assert challenge(tab.type_name("Bo")) == f"race={SHORT.encode()}&by=Bo"


@pytest.mark.parametrize("day", ["2026-12-23", "2026-12-24", "2026-12-25", "2026-12-26"])
def test_a_daily_result_opens_as_a_race_in_any_time_zone(day):
    sender = Tab(fragment="daily").play().type_name("Ada").press("Share the result")
    tab = Tab(fragment=last_link(sender), day=day)
    assert (tab.game, tab.scene.title) == (Game.new(20261225), "Race against Ada")
    assert ("does not count as your daily game" in tab.message) == (day == "2026-12-25")


def test_a_dated_link_from_a_time_zone_ahead_opens_and_leaves_that_days_attempt_alone():
    tab = Tab(fragment="daily=2026-12-26").play(4)
    assert tab.reloaded().game == played(20261226, 4)
    assert tab.wait(days=1).link("daily").game == Game.new(20261226)
    tab.open("recent").press(next(name for name in tab.buttons if name.startswith("Continue")))
    assert tab.game == played(20261226, 4)


def test_a_daily_attempt_gives_away_no_position_and_no_move_until_it_has_ended():
    tab = Tab(fragment="daily").play(30).open("share")
    _close, only = tab.buttons
    assert last_link(tab.press(only)) == "daily=2026-12-25"
    tab.do("dismiss").do("new").press("End the attempt").do("dismiss").open("share")
    assert [name.split()[0] for name in tab.buttons[1:]] == ["Challenge", "Replay", "Position"]
