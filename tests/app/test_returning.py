"""Mistakes that come back, and the habits in the statistics."""

import pytest

from colorlines import Game, best_move
from colorlines.app.coaching.schedule import due_mistakes, remember
from colorlines.app.screens.review.exercise_sources import reoriented
from colorlines.app.screens.scores.counted import scorecards
from colorlines.app.screens.scores.habits import habits_in
from colorlines.app.storage.reviews import ACCURACY, MISTAKES, Scorecard, StoredMistake
from colorlines.coach.geometry import images
from tests.app.reviewing import GAME, REPLAY, analysis, counter, verdict
from tests.app.rig import Tab
from tests.positions import played


@pytest.fixture
def tab():
    """Two mistakes have been tried."""
    tab = Tab(fragment=REPLAY).work().press("Learn from your mistakes").work()
    return tab.press("Hint").work().press("Skip").work().press("Show the answer").work().do("leave")


def due(tab):
    return len(due_mistakes(tab.context.store, tab.device.day))


def solve(tab):
    tab.work().move(best_move(tab.game.board, tab.game.preview)).work()
    assert "move!" in verdict(tab)
    return tab


def turnings(board):
    return ["".join(board.cells[images(cell)[turn]] for cell in range(81)) for turn in range(8)]


def test_mistakes_come_back_the_next_day_another_way_round(tab):
    assert tab.link("mistakes").message == "No more mistakes are due today."
    tab.wait(days=1).link("mistakes").work()
    original = played(3, analysis().ranked[0])
    assert tab.game.board.cells in turnings(original.board)[1:]
    assert (tab.game.preview, tab.scene.overlay) == (original.preview, None)
    assert counter(tab) == "Due today: 2"
    assert tab.reloaded().game == tab.game


def test_one_that_is_solved_waits_longer_and_one_that_needed_a_hint_does_not(tab):
    first = tab.wait(days=1).link("mistakes").game
    solve(solve(tab).press("Next mistake").work().press("Hint").work()).press("Done")
    assert (tab.scene.title, tab.message) == ("Color Lines", "No more mistakes are due today.")
    assert [due(tab.wait(days=1)) for _ in range(3)] == [1, 1, 2]
    again = tab.link("mistakes").press("Skip").game
    assert again.board.cells in turnings(first.board)[1:]


def store_a_sound_move(tab):
    """As an earlier coach might have: today's would play the move itself."""
    start = Game.from_position(played(5, 12).board, "RGB", 0)
    sound = start.play(best_move(start.board, start.preview)).encode()
    remember(tab.context.store, sound, tab.device.day)


def test_a_stored_move_that_the_coach_does_not_fault_is_retired_unasked():
    tab = Tab()
    store_a_sound_move(tab)
    assert due(tab.wait(days=1)) == 1
    tab.link("mistakes").work()
    assert (tab.scene.title, tab.message) == ("Color Lines", "No more mistakes are due today.")
    assert due(tab.wait(days=60)) == 0


def test_real_mistakes_still_come_back_beside_a_retired_one(tab):
    store_a_sound_move(tab)
    assert due(tab.wait(days=1)) == 3
    solve(solve(tab.link("mistakes")).press("Next mistake")).press(
        "Next mistake" if due(tab) else "Done"
    ).work()
    assert (tab.scene.title, due(tab), due(tab.wait(days=60))) == ("Color Lines", 0, 2)


def test_a_second_tab_does_not_count_the_same_return_twice(tab):
    tab.wait(days=1).link("mistakes")
    other = Tab(tab.storage, "mistakes", day=tab.device.day)
    solve(tab), solve(other)
    assert sorted(card.streak for card in MISTAKES.read(tab.context.store).values()) == [0, 1]


def test_a_forecast_is_turned_with_its_board():
    game = played(3, 9, "forecast")
    start = Game.from_position(game.board, game.preview, 0, "forecast", game.landing)
    record, seen = start.play(played(3, 10, "forecast").moves[-1]).encode(), set()
    for returns in range(7):
        posed, move = reoriented(record, returns)
        turn = turnings(posed.board).index(game.board.cells)
        assert posed.state.landing == tuple(images(cell)[turn] for cell in game.state.landing)
        assert posed.board.route(move)
        seen.add(turn)
    assert seen == set(range(1, 8))


def test_a_mistake_that_cannot_be_played_is_given_up(tab):
    MISTAKES.merge(tab.context.store, {"00000000": StoredMistake(0, 1, "2020-01-01", 0, "1." * 50)})
    assert (tab.link("mistakes").message, due(tab)) == ("No more mistakes are due today.", 0)


def test_mistakes_and_accuracy_are_exported(tab):
    tab.play().press("Review").work().press("Close the review").press("New")
    other = Tab(day="2026-12-26").import_file(tab.export())
    assert due(other) == 2
    assert f"Latest: {analysis().accuracy}" in other.open("statistics").text


def test_only_the_players_own_games_keep_their_accuracy():
    tab = Tab(fragment=REPLAY).work().do("leave")
    assert "Review a game of yours" in tab.open("statistics").text
    tab.do("dismiss").play().press("New").link(REPLAY).work().do("leave")
    [card] = scorecards(tab.context.store, "classic")
    assert (card.accuracy, card.moves) == (analysis().accuracy, GAME.move_count)
    assert habits_in(card).total() == len(analysis().ranked)
    tab.open("statistics").press("Reset the statistics").press("Reset")
    assert scorecards(tab.context.store, "classic") == []


@pytest.mark.parametrize(
    ("games", "trend"),
    [
        ([(50, 3), (50, 3)], "a few more games"),
        ([(50, 3), (50, 3), (100, 3), (100, 3)], "getting rarer."),
        ([(50, 2), (50, 2), (50, 4), (50, 3)], "more common"),
        ([(50, 3), (50, 3), (50, 3), (50, 3)], "about as common"),
    ],
)
def test_the_statistics_name_the_commonest_mistake_and_its_trend(games, trend):
    tab = Tab()
    for number, (moves, times) in enumerate(games):
        card = Scorecard(True, number, number, "", moves, 40, f"blocker={times} other=9 slow=1")
        ACCURACY.merge(tab.context.store, {f"classic:{number}": card})
    assert "Leaving a line blocked" in tab.open("statistics").text
    assert tab.text.index(trend) < tab.text.index("Accuracy over time")
    assert tab.press("Practise").view.history[-1] == "#guess=blocker"


def test_rules_without_a_coach_have_no_accuracy():
    assert "ccuracy" not in Tab().choose_rules("Squares").open("statistics").text


def test_a_reload_stays_on_a_mistake_until_it_is_put_right(tab):
    first = tab.wait(days=1).link("mistakes").work().press("Hint").work().game
    tab = tab.reloaded().work()
    assert (tab.game, counter(tab)) == (first, "Due today: 2")
    tab = solve(tab).reloaded().work()
    assert (tab.game != first, counter(tab)) == (True, "Due today: 1")
    assert [card.streak for card in MISTAKES.read(tab.context.store).values()] == [0, 0]


def latest_accuracy(tab):
    return [card.moves for card in scorecards(tab.context.store, "classic")]


@pytest.mark.parametrize("change", [lambda tab: tab.play(2), lambda tab: tab.do("undo")])
def test_a_review_of_another_state_is_not_the_finished_games_accuracy(change):
    tab = Tab().play(22).do("new").press("Review").work().do("leave")
    assert latest_accuracy(tab) == [22]
    old = tab.export()
    change(tab.press("Back to the game")).do("new").press("New")
    assert latest_accuracy(tab) == latest_accuracy(tab.import_file(old)) == []


def test_a_review_from_the_final_score_stays_with_the_finished_game_until_it_is_cleared():
    tab = Tab().play(22).do("new").press("Review").work().do("leave").press("New")
    old = tab.export()
    assert latest_accuracy(tab) == latest_accuracy(Tab().import_file(old)) == [22]
    tab.open("statistics").press("Reset the statistics").press("Reset")
    assert latest_accuracy(tab.import_file(old)) == []


def test_a_skipped_mistake_comes_back_tomorrow_and_keeps_its_streak(tab):
    solve(solve(tab.wait(days=1).link("mistakes")).press("Next mistake")).press("Done")
    tab.wait(days=3).link("mistakes").press("Skip").press("Skip")
    assert [card.streak for card in MISTAKES.read(tab.context.store).values()] == [1, 1]
    assert (due(tab), due(tab.wait(days=1))) == (0, 2)
