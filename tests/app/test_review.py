"""The review: its story, its verdicts, and getting about."""

import json
from binascii import crc32
from collections import Counter

import pytest

from colorlines import Game, Move, best_move
from colorlines.app.coaching.habits import HABITS, habit_of
from colorlines.app.coaching.reasons import better_sentence, fault_sentence
from colorlines.app.screens.review.analysis import analysis_of
from colorlines.app.screens.review.ideas import Ideas
from colorlines.app.screens.review.takeaway import main_habit
from colorlines.coach.critique import Critique
from colorlines.coach.faults import Fault
from colorlines.coach.reasons import Evidence, Reason
from tests.app.reviewing import (
    GAME,
    REPLAY,
    accuracy,
    analysis,
    arrows,
    counter,
    verdict,
    with_class,
)
from tests.app.rig import Tab, find
from tests.positions import board_with, long_record, played


@pytest.fixture
def fresh():
    analysis_of.cache_clear()
    return Tab(fragment=REPLAY)


@pytest.fixture
def review():
    return Tab(fragment=REPLAY).work()


def at_the_worst(tab):
    return tab.slide(analysis().ranked[0]).work()


def test_a_review_leads_with_the_costliest_habit_its_moves_and_a_way_to_practise(review):
    findings, costs = analysis().findings, Counter()
    habit_at = {i: habit_of(findings[i].critique.fault.kind) for i in analysis().ranked}
    for index, habit in habit_at.items():
        costs[habit] += findings[index].verdict.loss
    key = next(habit for habit, _cost in costs.most_common() if habit)
    examples = sorted([index for index, habit in habit_at.items() if habit == key][:3])
    assert (review.game, review.scene.best) == (GAME, None)
    assert verdict(review) == f"Main habit: {HABITS[key].name} {HABITS[key].advice}"
    assert [b for b in review.buttons if b.startswith("Move ")] == [
        f"Move {i + 1}" for i in examples
    ]
    assert review.press(f"Move {examples[0] + 1}").game == played(3, examples[0])
    assert review.press("Practise").fragment == f"guess={key}"


def test_each_figure_says_what_it_means_and_counts_the_moves_that_are_marked(review):
    marks = [name.split()[1][5:] for name in review.press("All moves").buttons if name[0].isdigit()]
    text = review.back().text
    assert 5 < accuracy(review) < 40
    assert "out of 100. That is low; 65 is good." in text
    assert f"Blunders {marks.count('??')} Moves much worse" in text
    assert f"Mistakes {marks.count('?')} Moves a little worse" in text
    assert len(list(filter(None, marks))) == len(analysis().ideas.groups) > 3


def test_the_games_own_button_opens_on_the_main_habit_and_keeps_its_answer_back():
    tab = Tab().play().press("New").open("recent").press("Replay the game that scored 40")
    assert tab.game.move_count == 0
    tab.work()
    example = main_habit(analysis()).examples[0]
    assert (tab.game, tab.hint) == (played(3, example), None)
    assert arrows(tab) == {str(GAME.moves[example]): True}
    assert tab.reloaded().work().game == played(3, example)


def test_a_mistake_and_its_better_move_are_said_and_drawn_one_at_a_time(review):
    for index in analysis().ideas.groups:
        move, found, why = analysis().findings[index]
        assert verdict(review.slide(index)).startswith(f"{found.band.title()} {move}")
        assert verdict(review).endswith(fault_sentence(why.fault))
        assert (arrows(review), review.hint) == ({str(move): True}, None)
        assert len(with_class(review.scene.overlay, "path", "lit")) == len(why.fault.evidence.lines)
        assert verdict(review.press("Better")).endswith(better_sentence(why))
        assert (arrows(review), review.hint) == ({str(found.better): False}, str(found.better))
        lines = sum(len(job.evidence.lines) for job in why.remedy.jobs)
        assert len(with_class(review.scene.overlay, "path", "lit")) == lines
    assert any(f.critique and f.critique.remedy.also for f in analysis().findings.values())


def test_the_chart_has_a_scale_and_marks_every_flagged_move(review):
    [chart] = with_class(review.screen, "svg", "chart")
    marks = "".join(path.attributes["d"] for path in find(chart, "path"))
    assert marks.count("M") == sum(f.verdict.flagged for f in analysis().findings.values()) > 3
    assert "100% 50% 0" in review.text


def test_the_worst_moves_are_listed_by_their_loss_so_blunders_come_first(review):
    ranked, groups = analysis().ranked, analysis().ideas.groups
    losses = [analysis().findings[index].verdict.loss for index in ranked]
    assert losses == sorted(losses, reverse=True)
    rows = [row.split() for row in review.press("All moves").rows()]
    assert [row[1] for row in rows] == [str(index + 1) for index in ranked[:12]]
    assert [row[3] for row in rows] == sorted(row[3] for row in rows)
    assert sorted(index for first in ranked for index in groups[first]) == list(groups)
    assert f"missed at {max(map(len, groups.values())) - 1} other move" in review.text
    review.press(next(name for name in review.buttons if name.startswith(f"Move {ranked[0] + 1} ")))
    assert (review.view.dialog, review.game) == (None, played(3, ranked[0]))


def test_learning_is_offered_wherever_the_player_has_stepped_to(review):
    for index in range(47):
        assert review.slide(index).buttons.count("Learn from your mistakes") == 1


def test_one_idea_missed_twice_is_one():
    board, ideas = board_with(R="a1 b1 c1", G="e5"), Ideas()

    def add(index, better, *lines, remedy="three"):
        critique = Critique(Fault("idle"), Reason(remedy, evidence=Evidence(lines)))
        return ideas.add(index, board, Move.parse(better), critique).copy()

    assert add(0, "a1-a5", 31) == [0]
    assert add(2, "a1-a6") == [0, 2]
    assert add(3, "b1-a6") == [0, 2, 3]
    assert add(4, "e5-a6") == [4]
    assert add(5, "c1-i9", 31) == [0, 2, 3, 5]
    assert add(20, "a1-a5", 31) == [20]
    assert add(21, "a1-a5", 31, remedy="clears") == [21]
    assert add(22, "a1-a5", 31, remedy="clears") == [21, 22]


def test_a_fine_move_is_told_what_it_does(review):
    index = next(index for index in range(46) if played(3, index + 1).state.clearing_moves)
    assert verdict(review.slide(index)).endswith(f"Fine {GAME.moves[index]} Clears 5 balls.")


def test_a_lost_game_blames_no_move(review):
    assert "no move was likely to save" in verdict(review.press("Previous move"))
    assert arrows(review) == {str(GAME.moves[-1]): False}


def test_stepping_by_button_key_and_slider_keeps_caption_and_counter_together(fresh):
    assert (fresh.game.state, counter(fresh)) == (GAME.state, "End")
    assert fresh.press("Previous move").game == played(3, GAME.move_count - 1)
    assert fresh.press("First position").press("Previous move").game == Game.new(3)
    assert (verdict(fresh.press("Next move")), counter(fresh)) == (
        f"Move 2 {GAME.moves[1]}",
        "2 / 46",
    )
    assert fresh.slide(30).game.state == played(3, 30).state
    assert f"31. {GAME.moves[30]}" in fresh.press("All moves").buttons
    fresh.back()
    steps = [
        fresh.do("step", key).game.move_count for key in ("1", "-1", "first", "-1", "last", "1")
    ]
    assert steps == [31, 30, 0, 0, 46, 46]


def test_a_caption_gains_its_verdict_without_waiting_its_turn(fresh):
    unjudged = f"Move 21 {GAME.moves[20]}"
    assert verdict(fresh.slide(20)) == unjudged
    fresh.work(until=lambda: verdict(fresh) != unjudged)
    assert (list(analysis().findings), analysis().chances) == ([20], [])


def test_the_analysis_shows_progress_and_can_be_cancelled(fresh):
    chances = analysis().chances
    fresh.work(until=lambda: len(chances) == 9).press("Cancel").work().slide(20).work()
    assert next(find(fresh.screen, "progress")).attributes["value"] == "9"
    assert accuracy(fresh) is None
    fresh.press("Continue").work()
    assert (len(chances), list(find(fresh.screen, "progress"))) == (46, [])
    assert fresh.game.move_count == 20


def test_a_replay_plays_by_itself_until_it_is_paused_or_covered(review):
    review.press("Play the replay").work(until=lambda: review.game.move_count == 3)
    assert review.press("Pause").work().game == played(3, 3)
    review.press("Play the replay").work(until=lambda: review.game.move_count == 5)
    assert review.open("menu").work().do("dismiss").work().game == played(3, 5)
    assert review.press("Play the replay").work().game == GAME
    assert "Play the replay" in review.buttons


def test_the_better_move_can_be_played_out(review):
    start, better = at_the_worst(review).press("Better").game, Move.parse(review.hint)
    game = review.press("Show what follows").work().game
    first, second, *_ = game.moves[start.move_count :]
    after = start.play(better)
    assert (first, second) == (better, best_move(after.board, after.preview))
    assert review.press("Back to the move").game == start


def test_playing_on_from_a_move_judges_each_one_and_saves_nothing(review):
    index, stored = analysis().ranked[0], review.storage.documents()
    start = at_the_worst(review).press("Play from here").game
    assert "Your move" in verdict(review.move(GAME.moves[index]).work())
    assert review.game == played(3, index + 1)
    assert (review.press("Start again").game, review.storage.documents()) == (start, stored)
    assert review.press("Back to the review").game == start


@pytest.mark.parametrize("option", ["", "&try=3", "&from=3"])
def test_help_on_the_live_games_deal_marks_it(option):
    tab = Tab().play(20).link(f"game={played(3, 20).encode()}{option}").do("leave")
    assert tab.play(1).assisted


def test_a_review_marks_a_game_only_if_it_is_resumed():
    tab = Tab().play(20).do("new").press("Review").do("leave")
    assert not tab.assisted
    assert (
        tab.reloaded().press("Back to the game").play(1).message
        == "This game now counts as assisted."
    )


def test_lines98_is_judged_as_forecast_is():
    found = []
    for rules in ("lines98", "forecast"):
        tab = Tab(fragment=f"game={played(3, 20, rules).encode()}").work()
        found.append((accuracy(tab), tab.press("All moves").rows()))
    assert found[0] == found[1]
    assert found[0][1]


@pytest.mark.parametrize("rules", ["squares", "blocks"])
def test_without_a_coach_a_replay_can_be_stepped_through_and_played_on(rules):
    game = played(3, 12, rules)
    tab = Tab(fragment=f"game={game.encode()}&review").work()
    assert (tab.game, tab.scene.title) == (game, "Replay")
    assert verdict(tab.slide(4).work()) == f"Move 5 {game.moves[4]}"
    assert not any(word in tab.text for word in ("Accuracy", "Chance", "coach", "Analysing"))
    assert tab.press("Play from here").move(game.moves[4]).work().game == played(3, 5, rules)
    assert Tab(fragment=f"game={game.encode()}&try=2").work().buttons[-1] == "Start again"


def test_a_game_with_no_moves_can_be_reviewed():
    tab = Tab(fragment=f"game={Game.new(1).encode()}&review").work()
    assert (accuracy(tab), "no mistakes" in tab.text) == (None, True)
    assert counter(tab.press("Next move").press("Play the replay").work()) == "End"


def test_ten_thousand_moves_make_a_screen_of_ordinary_size():
    tab, game = Tab(fragment=f"game={long_record()}"), Game.decode(long_record())
    assert "Replaying" in tab.text
    tab.work(until=lambda: len(analysis_of(long_record()).chances) == 5)
    assert tab.game.state == game.state
    assert f"5001. {game.moves[5000]}" in tab.slide(5000).press("All moves").buttons
    assert len(json.dumps(tab.screen, default=id)) < 20_000


@pytest.mark.parametrize("option", ["", "&try=700"])
def test_a_long_replay_that_turns_out_illegal_says_so(option):
    deal, _, moves = long_record().rpartition(".")[0].rpartition(".")
    body = f"{deal}.{moves[:3000]}bbb"
    tab = Tab(fragment=f"game={body}.{crc32(body.encode()):08x}{option}").work()
    assert tab.message == "Move 1001 of the record cannot be played"
    assert tab.scene.title == "Color Lines"
