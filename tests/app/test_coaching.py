"""The Coach button, Watch, and fetching the weights."""

import pytest

from colorlines import Move, best_move
from colorlines.app.coaching.advice import position_of
from colorlines.app.coaching.demonstration import Demonstration
from colorlines.app.coaching.evidence import drawn_reason
from colorlines.app.coaching.reasons import sentence
from colorlines.app.screens.review.analysis import analysis_of
from colorlines.app.ui.overlay import overlay
from colorlines.coach import weights
from colorlines.coach.reasons import explain
from tests.app.rig import Tab
from tests.coach.crowded import cleared_by, largest_clear, nearly_lost
from tests.positions import played

REPLAY = f"game={played(3, 6).encode()}"
FAILED = "The coach could not be loaded. Check the connection and try again."


def offline(_name):
    raise OSError


def damaged(_name):
    return b"<html>Not found</html>"


@pytest.fixture
def unloaded(monkeypatch):
    """As in a browser, where the weights are in no file. Sound ones need not be parsed again."""
    sound, load = weights.current(), weights.load

    def load_quickly(data):
        if data == damaged(""):
            yield from load(data)
        weights._Current.weights = sound

    def no_file():
        assert weights.loaded()
        return iter(())

    analysis_of.cache_clear()
    monkeypatch.setattr(weights._Current, "weights", None)
    monkeypatch.setattr(weights, "load", load_quickly)
    monkeypatch.setattr(weights, "load_file", no_file)


@pytest.mark.parametrize("rules", ["classic", "forecast", "lines98"])
def test_the_coach_answers_quickly_then_deeply_and_says_why(rules):
    game = played(3, 25, rules)
    tab = Tab().set(rules=rules)
    tab = Tab.resuming(game, tab.storage).do("coach")
    quick, deep = (
        best_move(game.board, game.preview, level, rules=rules, landing=game.landing)
        for level in ("quick", "deep")
    )
    assert tab.work(until=lambda: tab.hint).hint == str(quick)
    assert (tab.work().hint, tab.game) == (str(deep), game)
    reason = explain(position_of(game), deep)
    assert tab.message == f"{sentence(reason)} This game now counts as assisted."
    assert tab.scene.overlay == overlay(drawn_reason(reason))
    assert "assisted" not in tab.do("coach").work().message


def test_a_move_cancels_the_coach():
    tab = Tab().play(25).do("coach")
    tab.work(until=lambda: tab.hint).play(1)
    assert (tab.app.job, tab.hint, tab.message) == (None, None, "")


@pytest.mark.parametrize("fault", [offline, damaged])
@pytest.mark.parametrize(
    ("fragment", "try_again", "works"),
    [
        ("", lambda tab: tab.do("coach"), lambda tab: tab.hint),
        ("watch", lambda tab: tab.press("Continue"), lambda tab: tab.hint),
        (REPLAY, lambda tab: tab.press("Continue"), lambda tab: "Accuracy" in tab.text),
        (f"{REPLAY}&try=3", lambda tab: tab.press("Continue"), lambda tab: "Hint" in tab.buttons),
        (f"{REPLAY}&from=3", lambda tab: tab.play(1), lambda tab: "Play on" not in tab.text),
    ],
    ids=["coach", "watch", "review", "try again", "play on"],
)
@pytest.mark.usefixtures("unloaded")
def test_weights_that_fail_get_one_message_and_another_try(fault, fragment, try_again, works):
    tab = Tab(fragment=fragment)
    sound, tab.device.asset = tab.device.asset, fault
    if not tab.app.job:
        try_again(tab)
    assert (tab.work().message, tab.app.job) == (FAILED, None)
    assert not tab.screen or "loaded" not in tab.text
    assert try_again(tab).work().message == FAILED

    tab.device.asset = lambda _name: None
    try_again(tab).app.work()
    assert tab.message == "Loading the coach…"
    tab.device.asset = sound
    tab.work(until=lambda: weights.loaded() and works(tab))
    assert works(tab)
    assert "load" not in tab.message.lower()


@pytest.mark.usefixtures("unloaded")
def test_weights_that_do_not_arrive_cost_the_game_nothing():
    tab = Tab().play(3)
    tab.device.asset = offline
    assert not tab.do("coach").work().assisted


@pytest.mark.usefixtures("unloaded")
def test_pausing_watch_ends_the_wait_for_the_weights():
    tab = Tab(fragment="watch")
    tab.device.asset = lambda _name: None
    assert tab.work(until=lambda: tab.message).press("Pause").message == ""


@pytest.mark.usefixtures("unloaded")
def test_a_replay_can_be_stepped_and_played_without_the_weights():
    tab = Tab(fragment=REPLAY)
    tab.device.asset = offline
    assert tab.work().press("First position").work().text.count("Move 1") == 1
    assert tab.press("Play the replay").work().game == played(3, 6)


def test_the_coach_plays_its_own_game_with_pause_and_speed():
    tab = Tab().play(5)
    before = tab.storage.documents()
    game = tab.link("watch").game
    tab.work(until=lambda: tab.hint)
    assert tab.hint == str(best_move(game.board, game.preview))
    assert tab.press("Pause").work().game == game
    tab.choose("Fast").press("Continue").work(until=lambda: tab.game.score)
    assert (tab.hint, tab.storage.documents()) == (None, before)
    assert tab.open("menu").app.job is None
    assert tab.do("leave").game == played(3, 5)


def test_watch_steps_back_and_forward_through_the_same_game_and_stays_paused():
    tab, seen = Tab(fragment="watch").press("Previous move").work(), []
    for _ in range(4):
        seen.append((tab.game, tab.hint, tab.message))
        tab.press("Next move").work()
    assert [game.move_count for game, _hint, _why in seen] == [0, 1, 2, 3]
    assert all(hint and why for _game, hint, why in seen)
    for shown in reversed(seen):
        assert (tab.do("step", "-1").work().game, tab.hint, tab.message) == shown
    tab.press("Continue").work(until=lambda: tab.game.move_count == 3)
    assert "Continue" in tab.press("Previous move").buttons
    assert (tab.work().game, tab.hint, tab.message) == seen[2]
    assert tab.do("step", "1").work().game == seen[3][0]


@pytest.mark.parametrize(("chosen", "watched"), [("lines98", "lines98"), ("squares", "classic")])
def test_watch_plays_by_rules_that_the_coach_knows_and_shows_no_best(chosen, watched):
    tab = Tab().set(rules=chosen).link("watch")
    tab.work(until=lambda: tab.game.move_count == 3 and tab.hint)
    assert (tab.game.rules, tab.scene.best) == (watched, None)
    assert tab.message
    assert tab.scene.overlay


def test_coach_and_watch_take_the_largest_clear_on_a_nearly_full_board():
    for game in nearly_lost()[:120:8]:
        storage = Tab().set(rules=game.rules, ask_before_help=False).storage
        tab = Tab.resuming(game, storage).do("coach").work()
        assert cleared_by(game.board, tab.hint) == largest_clear(game.board)
    watch = Tab(fragment="watch")
    for game in nearly_lost():
        shown = Demonstration(watch.screen, game)
        list(shown.choose())
        route = shown.drawn_on(watch.scene).marks.hint
        assert cleared_by(game.board, Move(route[0], route[-1])) == largest_clear(game.board)
