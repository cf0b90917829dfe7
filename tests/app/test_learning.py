"""Learning from a game's mistakes."""

import pytest

from colorlines.app.coaching.advice import position_of
from colorlines.app.coaching.reasons import better_sentence, fault_sentence, first_hint
from colorlines.app.screens.review.analysis import analysis_of
from colorlines.app.screens.review.exercise import Exercise
from colorlines.app.storage.reviews import MISTAKES
from colorlines.coach.network import UNIT
from colorlines.coach.search import best_moves
from colorlines.coach.steps import finished
from tests.app.reviewing import GAME, REPLAY, analysis, arrows, counter, verdict, with_class
from tests.app.rig import Tab, text_of
from tests.positions import played


@pytest.fixture
def quiz():
    return Tab(fragment=REPLAY).work().press("Learn from your mistakes").work()


@pytest.fixture
def worst():
    Tab(fragment=REPLAY).work()
    return analysis().findings[analysis().ranked[0]]


def cues(tab):
    return [timed.cue.name.lower() for timed in tab.app.take_feedback().motion.cues]


def test_the_answer_is_hidden_until_it_is_asked_for(quiz, worst):
    better = str(worst.verdict.better)
    assert quiz.game == played(3, analysis().ranked[0])
    assert (arrows(quiz), quiz.hint, better in quiz.text) == ({str(worst.move): True}, None, False)
    assert verdict(quiz.press("Hint").work()) == f"Hint {first_hint(worst.critique.remedy)}"
    assert better[:2] in verdict(quiz.press("Hint").work().press("Hint").work())
    assert with_class(quiz.scene.overlay, "g", "rings")
    assert (quiz.hint, better[3:] in quiz.text) == (None, False)
    assert verdict(quiz.press("Show the answer").work()).endswith(better_sentence(worst.critique))
    assert (arrows(quiz), quiz.hint) == ({better: False}, better)
    assert verdict(quiz.press("Your move")).endswith(fault_sentence(worst.critique.fault))
    assert (arrows(quiz), quiz.hint) == ({str(worst.move): True}, None)


def test_a_wrong_move_is_told_why_and_the_board_waits_for_another(quiz, worst):
    start = quiz.game
    said = verdict(quiz.move(worst.move).work())
    assert said == f"That is the move you played. {fault_sentence(worst.critique.fault)}"
    assert (quiz.game.state, quiz.hint, cues(quiz)[-1]) == (start.state, None, "wrong")


def test_the_coachs_own_move_is_praised_as_that(quiz, worst):
    start, better = quiz.game, worst.verdict.better
    assert verdict(quiz.move(better).work()) == (
        f"The coach's own move! {better_sentence(worst.critique)}"
    )
    moved = start.board.moved(better)
    assert (quiz.game.board, cues(quiz)[-1]) == (moved.without(moved.lines()), "right")
    assert quiz.tap(str(better)[3:]).selected is None
    assert quiz.press("Show what follows").work().game.moves[start.move_count] == better
    assert quiz.press("Back to the move").work().game.state == start.state


def test_another_move_that_is_nearly_as_good_is_right_too(quiz):
    def runners_up(index):
        values = finished(best_moves(position_of(played(3, index))))
        return [move for move in values if 0 < max(values.values()) - values[move] < UNIT / 2]

    index = next(filter(runners_up, analysis().ranked))
    quiz.link(f"{REPLAY}&try={index + 1}").work().move(runners_up(index)[0])
    assert verdict(quiz.work()).startswith("A good move!")
    assert quiz.press("Show what follows").work().game.moves[index] == runners_up(index)[0]


def test_a_try_must_win_back_half_of_what_was_lost(quiz, worst):
    slight = worst._replace(verdict=worst.verdict._replace(loss=1.2))
    tries = [worst.verdict._replace(loss=loss) for loss in (0.5, 0.7, 0.9)]
    assert [Exercise(quiz.game, slight).accepts(each) for each in tries] == [True, False, False]
    grave = worst._replace(verdict=worst.verdict._replace(loss=5))
    assert [Exercise(quiz.game, grave).accepts(each) for each in tries] == [True, True, False]


def test_it_walks_through_each_distinct_mistake_and_ends_in_the_review(quiz):
    ranked = analysis().ranked
    for number, index in enumerate(ranked, start=1):
        assert (counter(quiz), quiz.game.move_count) == (
            f"Mistake {number} of {len(ranked)}",
            index,
        )
        assert quiz.scene.kind.name == "REVIEW"
        if number == 2:
            quiz.press("Skip").work()
        else:
            quiz.press("Show the answer").work().press(
                "Next mistake" if number < len(ranked) else "Done"
            )
            quiz.work()
    assert (quiz.scene.title, quiz.game) == ("Review", GAME)
    assert quiz.message.startswith(f"{len(ranked) - 1} mistakes that you tried will come back")
    assert len(MISTAKES.read(quiz.context.store)) == len(ranked) - 1


def test_a_reload_keeps_the_place_and_back_leads_to_the_review(quiz):
    before = counter(quiz.press("Skip").work()), quiz.game
    analysis_of.cache_clear()
    tab = quiz.reloaded().press("Hint").work()
    assert (counter(tab), tab.game) == before
    assert tab.back().scene.title == "Review"


def test_a_move_made_before_the_question_is_ready_is_judged(worst):
    tab = Tab(fragment=f"{REPLAY}&try={analysis().ranked[0] + 1}")
    assert "own move" in verdict(tab.move(worst.verdict.better).work())


def test_a_move_that_was_fine_can_be_tried_and_does_not_come_back():
    tab = Tab(fragment=REPLAY).work()
    index = next(i for i, found in analysis().findings.items() if found.verdict.band == "fine")
    tab.link(f"{REPLAY}&try={index + 1}").work()
    assert (verdict(tab), tab.scene.overlay) == ("Find the best move.", None)
    assert "move!" in verdict(tab.move(GAME.moves[index]).work())
    assert not MISTAKES.read(tab.context.store)


def test_a_wrong_try_with_the_better_moves_ball_is_told_that_the_ball_is_right(quiz, worst):
    exercise, source = Exercise(quiz.game, worst), worst.verdict.better.source
    for move in set(quiz.game.board.legal_moves()) - {worst.move, worst.verdict.better}:
        said = text_of(exercise.wrong(move).card)
        assert said.startswith("The right ball." if move.source == source else "Not that one.")


def test_skipping_just_after_a_reload_goes_on_to_the_next_mistake(quiz):
    ranked = analysis().ranked
    analysis_of.cache_clear()
    tab = quiz.reloaded()
    assert counter(tab) == f"Move {ranked[0] + 1}"
    tab.press("Skip").work()
    assert (counter(tab), tab.game.move_count) == (f"Mistake 2 of {len(ranked)}", ranked[1])


def test_skipping_every_mistake_promises_nothing(quiz):
    for _ in analysis().ranked:
        quiz.press("Skip").work()
    assert (quiz.scene.title, quiz.message, MISTAKES.read(quiz.context.store)) == ("Review", "", {})


def test_each_mistake_has_the_same_reason_in_practice_as_in_the_review(quiz):
    for index in analysis().ideas.groups:
        review = Tab(fragment=REPLAY).work().slide(index).work()
        quiz.link(f"{REPLAY}&try={index + 1}").work().press("Show the answer").work()
        for side in ("Better", "Your move"):
            assert verdict(quiz.press(side)) == verdict(review.press(side))
