from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colorlines import Game
from colorlines.app.links.reading import route_of
from colorlines.app.links.writing import challenge_link
from colorlines.app.ui.shell import shell
from colorlines.engine.errors import RefusalError
from tests.app.rig import Tab
from tests.positions import board_with, played, position_link

GAME = played(3, 20)
BOARD = board_with(R="a9 c5", G="b1")
POSITION = position_link(BOARD)
BARE = POSITION.partition("&")[0]


def shared(tab, kind):
    tab.open("share")
    tab.press(next(name for name in tab.buttons if name.lower().startswith(kind))).do("dismiss")
    return tab.device.shared[-1].splitlines()[-1].removeprefix("https://example.org/lines/#")


@pytest.mark.parametrize(
    ("link", "game"),
    [
        ("seed=7", Game.new(7)),
        ("seed=7&rules=easy&beat=40", Game.new(7, "easy")),
        (f"{POSITION}&seed=7", Game.from_position(BOARD, "RGB", 7)),
        (POSITION.lower(), Game.from_position(BOARD, "RGB")),
        (BARE, Game.from_position(BOARD)),
        (f"game={GAME.encode()}", GAME),
        ("daily", Game.new(20261225)),
        # As a release shares them. These must open for ever.
        ("seed=3&check=204c&beat=25", Game.new(3)),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
@pytest.mark.parametrize(
    "deliver",
    [
        lambda link: link,
        lambda link: link + ".",
        lambda link: link + ").",
        lambda link: quote(link, safe=""),
        lambda link: quote(quote(link + ".", safe=""), safe=""),
        lambda link: link.replace("&", "&amp;"),
        lambda link: link.replace("...", "…"),
        *(lambda link, mark=mark: link + mark for mark in "”»*/…。』】；👍"),
        lambda link: link + quote("❤️。谢谢"),
        lambda link: link + "1️⃣",
        lambda link: link + "&utm_source=chat&utm_medium=a%20b&fbclid=Iw_1-x",
        lambda link: link + "?utm_source=chat&campaign=7.",
        lambda link: link.replace("&", "&amp;") + "&amp;utm_source=mail",
        lambda link: quote(f"\u202a{link[:9]}\u200b\u00ad{link[9:]}\u2060\ufeff", safe="=&/"),
    ],
)
def test_links_open_as_chat_apps_deliver_them(link, game, deliver):
    tab = Tab(fragment=deliver(link))
    assert (tab.message, tab.game) == ("", game)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (POSITION[:42], "Row 4 from the top needs 9 cells, not 3"),
        (POSITION.replace("G", "X", 1), "row 9 from the top, “X”"),
        (POSITION[:-1], "three of the letters"),
        (f"{POSITION}&landing=e5", "do not show where"),
        (f"{POSITION}&rules=forecast&landing=c5", "c5 is occupied"),
        ("seed=", "whole number"),
        ("seed=7x", "not “7x”"),
        ("seed=7&beat=<b>", "“<b” is not a score"),
        ("seed=7&seed=8", "altered"),
        ("seed=7&rules=hexagons", "Unknown rules"),
        ("seed=7&portals=3", "newer release"),
        ("portal=12", "newer release"),
        (f"game={GAME.encode()[:-9]}", "cut short or altered"),
        (f"game={GAME.encode()}&score=999", "altered"),
        ("game=2.classic.7..0", "newer release"),
        ("daily=2026-12-28", "not been dealt yet"),
        ("daily=2026-02-30", "not a date"),
    ],
)
def test_a_bad_link_says_why_and_leaves_the_game_alone(link, cause):
    tab = Tab().play(20)
    before = tab.storage.documents()
    for opened in (Tab(tab.storage, link), tab.link(link)):
        assert opened.message.count("link") == 1
        assert cause in opened.message
        assert (opened.game, opened.fragment) == (GAME, "")
    assert tab.storage.documents() == before


def test_sharing_a_challenge_a_replay_and_the_position():
    tab = Tab().play(20)
    challenge = Tab(fragment=shared(tab, "challenge"))
    assert (challenge.game, challenge.scene.title) == (Game.new(3), "Race against a friend")
    score_alone = Tab(fragment=challenge_link(GAME))
    assert score_alone.scene.title == f"Score to beat: {GAME.score}"
    assert "beaten the challenge" in score_alone.play().text
    replay = Tab(fragment=shared(tab, "replay"))
    assert (replay.game.state, replay.scene.title) == (GAME.state, "Review")
    position = Tab(fragment=shared(tab, "position")).game
    assert (position.board, position.preview, position.score) == (GAME.board, GAME.preview, 0)


@pytest.mark.parametrize("link", [f"{POSITION}&seed=5&rules=forecast", BARE, "seed=5&rules=easy"])
def test_a_challenge_from_any_game_is_the_same_deal(link):
    tab = Tab(fragment=link)
    start = tab.game
    assert Tab(fragment=shared(tab.play(9), "challenge")).game == start


def test_a_forecast_position_keeps_its_landing_cells():
    tab = Tab(fragment="seed=5&rules=forecast").play(9)
    opened = Tab(fragment=shared(tab, "position"))
    assert (
        opened.reloaded().game.landing
        == Game.decode(opened.game.encode()).landing
        == tab.game.landing
    )


def test_help_on_a_link_to_my_own_deal_is_help():
    tab = Tab().play(20).link("seed=3").play(2)
    assert not tab.do("leave").play(1).assisted
    assert tab.link("seed=3").do("undo").do("leave").play(1).assisted


def test_a_shared_link_that_is_altered_or_cut_says_so():
    link = challenge_link(GAME)
    for spoiled in (
        link + "0",
        link[:-1],
        link.rpartition("&")[0],
        link.replace("seed=3", "seed=4"),
    ):
        assert "cut short or altered" in Tab(fragment=spoiled).message


def test_a_shared_position_opens_whole_or_not_at_all_wherever_it_is_cut():
    link = shared(Tab(fragment="seed=5&rules=forecast").play(9), "position")
    assert Tab(fragment=link).game.rules == "forecast"
    for length in range(1, len(link)):
        with pytest.raises(RefusalError, match="cut short"):
            route_of(f"#{link[:length]}")


def test_three_games_are_saved_apart_and_mine_is_one_tap_away():
    tab = Tab().play(20).link("seed=7").play(4).link("daily").play(6)
    assert tab.reloaded().game == played(20261225, 6)
    assert tab.link("seed=7").reloaded().game == played(7, 4)
    assert (tab.do("leave").game, tab.fragment) == (GAME, "")


def test_new_in_a_linked_game_never_destroys_the_ordinary_one():
    tab = Tab().play(20)
    assert (tab.link("seed=7").do("new").game, tab.message) == (GAME, "Back in your own game.")
    assert tab.link("seed=7").play().press("Play again").game == Game.new(7)
    assert tab.play().press("New").game == GAME


@pytest.mark.parametrize("moves", [1, 20, 1000], ids=["no points", "points", "finished"])
def test_a_link_in_another_tab_ends_no_linked_game(moves):
    first = Tab(fragment="seed=3").play(moves)
    second = Tab(first.storage, "seed=7").play(2)
    assert (first.do("deselect").game, first.reloaded().game) == (played(3, moves),) * 2
    assert second.reloaded().game == played(7, 2)


def test_unfinished_linked_games_wait_under_recent_games():
    tab = Tab()
    for seed in range(1, 6):
        tab.link(f"seed={seed}&beat={seed}0").play(seed)
    tab.link("seed=9").do("leave").open("recent")
    assert [name[:27] for name in tab.buttons[1:]] == [
        *(f"Continue: Score to beat: {seed}0" for seed in (5, 4, 3)),
        "Show all",
    ]
    assert tab.press("Show all").press(tab.buttons[-1]).reloaded().game == played(1, 1)


def test_a_linked_game_names_its_rules_once():
    tab = Tab(fragment="seed=3&rules=easy&beat=50").play(1)
    shown = shell(tab.view)
    assert (shown["title text"], shown["subtitle text"]) == ("Score to beat: 50", "Easy")
    assert "Score to beat: 50 Easy · 0 points" in tab.do("leave").open("recent").text


def test_links_that_were_only_opened_push_out_no_played_game():
    tab = Tab(fragment="seed=3").play(1)
    for seed in range(100, 220):
        tab.link(f"seed={seed}")
    assert len(tab.context.store.names("game:linked")) == 1
    assert tab.link("seed=3").game == played(3, 1)


def test_over_the_limit_finished_games_go_first_and_then_the_shortest_with_a_word():
    tab = Tab(fragment="seed=3").play(30).link("seed=4").play()
    assert {tab.link(f"seed={seed}").play(1).message for seed in range(100, 199)} == {""}
    assert tab.link("seed=4").game == Game.new(4)
    assert tab.play(1).message == "Only 100 linked games are kept. The shortest is gone: 1 move."
    assert tab.link("seed=3").game == played(3, 30)


pieces = st.sampled_from(
    [
        *"&=%./+ ",
        "seed",
        "position",
        "game",
        "race",
        "by",
        "daily",
        "next",
        "beat",
        "7",
        BARE,
        "%ff",
    ]
)


@settings(max_examples=400)
@given(st.lists(pieces | st.text(max_size=3), min_size=1, max_size=8).map("".join).filter(bool))
def test_any_fragment_opens_or_says_why(fragment):
    tab = Tab(fragment=fragment)
    assert tab.scene.title != "Color Lines" or tab.message


def test_playing_again_keeps_an_unfinished_game():
    tab = Tab(fragment="seed=3&beat=500").play(20).do("new").press("Play again")
    assert tab.reloaded().game == Game.new(3)
    assert tab.play(1).reloaded().game == played(3, 1)
    tab.open("recent").press(next(name for name in tab.buttons if "20 moves" in name))
    assert (tab.game, tab.view.dialog) == (GAME, None)


@pytest.mark.parametrize("link", ["daily", "seed=3"])
def test_a_reload_reopens_no_result_that_was_closed(link):
    tab = Tab(fragment=link).play()
    tab.call(tab.app.navigation.screen.playthrough.finish)
    assert tab.reloaded().view.dialog
    assert not tab.back().reloaded().view.dialog
    assert tab.do("leave").link(link).view.dialog
