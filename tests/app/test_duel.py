"""The king and the challenger, in play and at the end of a game."""

import pytest

from colorlines.app.ui.duel import rise, rivals, room
from colorlines.app.ui.segments import display
from colorlines.app.ui.shell import shell
from tests.app.rig import Storage, Tab, find
from tests.positions import played
from tools.saved_game import stored_items, stored_settings

LUCKY = 20270123  # Smart Move passes 100 on this deal.


def with_best(best):
    bests = {table: {"classic": best} for table in ("best", "unassisted-best")}
    return Tab(Storage(stored_items(bests) | stored_settings(taught=True)), seed=LUCKY)


def drawn(tab):
    return {use.attributes["href"] for use in find(tab.screen, "use")}


def test_a_new_players_king_holds_100_while_best_is_their_own():
    tab = Tab()
    assert (tab.scene.king, tab.scene.best) == (100, 0)
    tab.play()
    assert (tab.scene.king, tab.scene.best, tab.scene.crowned) == (100, 40, False)
    assert "A new best score! 40 The king holds 100." in tab.text


@pytest.mark.parametrize("best", [10, 101])
def test_the_challenger_rises_to_each_king_and_takes_the_crown_at_the_end(best):
    tab, falls = with_best(best), 0
    while not tab.game.over:
        scene = tab.play(1).scene
        assert scene.king == min(king for king in (best, 100, 250) if king >= tab.game.score)
        assert rise(scene) == tab.game.score / scene.king
        falls += "The next king holds 250." in tab.message
    assert (falls, "A new best score!" in tab.text) == (1, True)
    assert {"#hat-crown", "#hat-bare"} <= drawn(tab)
    assert "The king holds" not in tab.text


def test_a_score_below_best_wins_no_crown():
    tab = with_best(5000).play()
    assert "The king holds 250." in tab.text
    assert "A new best score!" not in tab.text
    assert {"#hat-crown", "#hat-helmet"} <= drawn(tab)


def test_in_a_challenge_the_king_holds_the_score_to_beat_and_best_is_left_out():
    values = shell(Tab(fragment="seed=3&beat=35").view)
    assert (values["king text"], values["best-figure hidden"]) == ("35", True)


def test_their_faces_follow_the_game():
    tab, moods = Tab(fragment="seed=3&beat=45"), []
    while not tab.game.over:
        moods.append(tuple(rival.face for rival in rivals(tab.play(1).scene)))
        assert (room(tab.scene) == "crowded") == (tab.game.board.free <= 15)
    assert list(dict.fromkeys(moods)) == [
        ("calm", "asleep"),
        ("calm", "calm"),
        ("calm", "afraid"),
        ("afraid", "glad"),
        ("sad", "glad"),
    ]


def test_the_final_score_opens_before_its_curve_is_traced():
    tab = Tab.resuming(played(3, 40)).do("new")
    curve = tab.app.navigation.screen.curve
    assert (curve.free, "Final score" in tab.text) == ([], True)
    tab.app.work()
    assert 0 < len(curve.free) < 20
    tab.work()
    assert curve.free == [played(3, moves).board.free for moves in range(41)]
    assert len(next(find(tab.screen, "polyline")).attributes["points"].split()) == 41


def test_each_digit_lights_its_own_segments():
    lit = [display(digit).lit for digit in range(10)]
    assert [path.count("M") for path in lit] == [6, 2, 5, 5, 4, 5, 6, 3, 7, 6]
    assert len(set(lit)) == 10
    assert (display(5).box, display(1234567).box) == ("0 0 48 20", "0 0 84 20")
