"""Guess the move: its rounds, its score and its positions."""

import lzma
from collections import Counter

import pytest

from colorlines import Move, best_move, smart_move
from colorlines.app.coaching.advice import position_of
from colorlines.app.coaching.habits import HABITS
from colorlines.coach.review import MISTAKE, judge
from colorlines.coach.search import best_moves, played
from colorlines.coach.steps import finished
from colorlines.engine.errors import UnreadableError
from colorlines.puzzles.guesses import CLEARING_HABIT, ROUND, nth_guess, read_guesses
from tests.app.rig import Tab, find
from tools.project import ROOT

FILE = (ROOT / "colorlines/puzzles/guesses.tsv").read_bytes()
GUESSES = read_guesses(FILE)


def opened(fragment="guess", storage=None):
    return Tab(storage, fragment).work()


def right(tab):
    return tab.move(best_move(tab.game.board, tab.game.preview)).work()


def wrong(tab):
    """Smart Move's choice is never good enough in a mixed round."""
    return tab.move(smart_move(tab.game.board)).work()


def onward(tab):
    return tab.press(tab.buttons[-1]).work()


def standing(tab):
    return tab.scene.state.score, tab.scene.best


def test_the_puzzles_front_page_leads_to_a_position_and_looking_stores_nothing():
    tab = Tab().open("puzzles")
    before = tab.storage.documents()
    tab.press("Guess the move Best: 0").work()
    assert (tab.fragment, len(tab.game.preview), tab.scene.solved) == ("guess", 3, False)
    assert "Position 1 of 10" in tab.text
    assert "Skip" not in tab.buttons
    assert tab.reloaded().work().game == opened("guess", tab.storage).game == tab.game
    assert tab.storage.documents() == before
    assert "Guess the move Best: 1" in right(tab).press("Back").buttons


def test_a_good_move_solves_scores_and_is_explained():
    tab = right(opened())
    assert (tab.scene.solved, standing(tab), bool(tab.scene.overlay)) == (True, (1, 1), True)
    assert "Position 2 of 10" in tab.press("Next position").work().text
    assert (tab.scene.solved, standing(tab)) == (False, (1, 1))


def test_a_move_about_as_good_as_the_coachs_scores_too():
    tab = opened()
    for _ in range(ROUND - 1):
        position = position_of(tab.game)
        values = finished(best_moves(position))
        second = sorted(values, key=values.get)[-2]
        if finished(judge(position, second, thorough=True)).loss < MISTAKE:
            break
        onward(tab.press("Show the answer").work())
    assert (tab.move(second).work().scene.solved, standing(tab)) == (True, (1, 1))


@pytest.mark.parametrize("miss", [wrong, lambda tab: tab.press("Hint").work()])
def test_after_a_miss_the_position_can_be_solved_but_scores_nothing_even_after_a_reload(miss):
    tab = opened()
    board = tab.game.board
    assert not miss(tab).scene.solved
    again = tab.reloaded().work()
    assert (again.game.board, "already counted" in again.text) == (board, True)
    assert (right(again).scene.solved, standing(again)) == (True, (0, 0))
    assert "Position 2 of 10" in onward(again).text


def test_a_part_of_the_board_that_is_said_to_be_closed_off_is_drawn():
    tab = opened("guess=shut")
    for _ in range(ROUND - 1):
        if "a part of the board closed off" in wrong(tab).text:
            break
        onward(tab.press("Show the answer").work())
    assert "a part of the board closed off" in tab.text
    assert "hatched" in [path.attributes.get("class") for path in find(tab.scene.overlay, "path")]


def test_a_round_ends_with_its_score_and_the_next_starts_from_nothing():
    tab, boards = opened(), set()
    for number in range(ROUND):
        boards.add(tab.game.board)
        onward(right(tab) if number % 3 == 0 else tab.press("Show the answer").work())
    assert tab.text.startswith("Round over Score 4 Best 4")
    for each in (tab.reloaded().work(), tab.press("New round")):
        assert (standing(each), "you scored 4 of 10" in each.text) == ((0, 4), True)
    assert len(boards | {tab.game.board}) == ROUND + 1
    assert standing(right(tab)) == (1, 4)


def test_a_second_tab_cannot_score_a_position_again_and_catches_up():
    one = opened()
    two = opened("guess", one.storage)
    onward(right(onward(right(wrong(one)))))
    assert standing(right(two)) == (1, 1)
    assert onward(two).game == one.game


def test_an_export_carries_the_round_and_an_old_one_undoes_nothing():
    phone = onward(right(opened()))
    old = phone.export()
    onward(right(phone.work()))
    laptop = Tab().import_file(phone.export()).import_file(old).link("guess").work()
    assert (laptop.game, standing(laptop)) == (phone.game, (2, 2))


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_has_positions_and_a_score_of_its_own(habit):
    tab = opened(f"guess={habit}")
    assert tab.game.board in {guess.game.board for guess in GUESSES if guess.habit == habit}
    assert HABITS[habit].advice in tab.text
    assert HABITS[habit].advice in onward(right(tab)).text
    assert (standing(tab), standing(tab.link("guess").work())) == ((1, 1), (0, 0))


def test_an_unknown_habit_is_refused():
    tab = opened("guess=chess")
    assert (tab.fragment, "newer release" in tab.message) == ("", True)


def offline(_name):
    raise OSError("Failed to fetch")


@pytest.mark.parametrize("fault", [offline, lambda _name: b"<html>Sign in</html>\n"])
def test_positions_that_fail_to_load_get_a_message_and_another_try(fault):
    tab = Tab()
    tab.device.asset = lambda _name: None
    assert "Loading" in tab.link("guess").tap("e5").text
    tab.device.asset = fault
    assert "could not be loaded" in tab.work().text
    del tab.device.asset
    assert right(tab.press("Try again").work()).scene.solved


def test_the_file_is_small_and_has_whole_rounds_for_every_habit():
    counts = Counter(guess.habit for guess in GUESSES)
    assert counts.keys() == HABITS.keys()
    assert all(count >= 5 * ROUND and count % ROUND == 0 for count in counts.values())
    assert len(lzma.compress(FILE)) < 25_000
    with pytest.raises(UnreadableError):
        read_guesses(FILE[:-3])


def test_no_position_repeats_until_all_have_come_and_no_mixed_one_has_a_clear_ready():
    count = sum(guess.habit != CLEARING_HABIT for guess in GUESSES)
    lap = [nth_guess(GUESSES, "", index) for index in range(count)]
    assert len({guess.rows for guess in lap}) == count
    assert [nth_guess(GUESSES, "", count + index) for index in range(ROUND)] != lap[:ROUND]
    for board in (guess.game.board for guess in lap):
        assert not played(board, smart_move(board))[1]


def test_the_positions_were_made_with_this_coach():
    """After new weights or thresholds, run `python3 build.py guesses`."""
    for guess in GUESSES[::12]:
        game = guess.game
        assert best_move(game.board, game.preview) == Move.parse(guess.best)
        if guess.habit != CLEARING_HABIT:
            verdict = finished(judge(position_of(game), smart_move(game.board), thorough=True))
            assert verdict.flagged
