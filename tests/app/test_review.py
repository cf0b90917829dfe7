"""The review: its story, its verdicts, and getting about."""

import json
from binascii import crc32

import pytest

from colorlines import Game, Move, best_move
from colorlines.app.coaching.reasons import critique_sentence
from colorlines.app.screens.review.analysis import analysis_of
from colorlines.app.screens.review.ideas import Ideas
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


def test_a_plain_link_tells_the_story_beside_the_last_position(review):
    findings, ranked = analysis().findings, analysis().ranked
    worst = max((f.verdict.drop, index) for index, f in findings.items() if f.critique)[1]
    blunders = sum(findings[index].verdict.band == "blunder" for index in ranked)
    assert (review.game, review.scene.best) == (GAME, None)
    assert 5 < accuracy(review) < 70
    assert f"Mistakes {len(ranked) - blunders} Blunders {blunders} Turning" in verdict(review)
    assert f"move {worst + 1} cut the chance to survive" in verdict(review)
    assert "Better" not in review.text


def test_the_games_own_button_opens_on_the_turning_point_and_keeps_its_answer_back():
    tab = Tab().play().press("New").open("recent").press("Replay the game that scored 40")
    assert tab.game.move_count == 0
    tab.work()
    turning = analysis().ranked[0]
    assert (tab.game, tab.hint) == (played(3, turning), None)
    assert arrows(tab) == {str(GAME.moves[turning]): True}
    assert tab.reloaded().work().game == played(3, turning)


def test_a_mistake_is_said_and_drawn(review):
    index = analysis().ranked[0]
    move, found, critique = analysis().findings[index]
    review.press("Show why")
    assert verdict(review).startswith(f"Move {index + 1} · {found.band.title()} {move}")
    assert verdict(review).endswith(critique_sentence(critique))
    assert arrows(review) == {str(move): True, str(found.better): False}
    assert (review.hint, accuracy(review)) == (str(found.better), analysis().accuracy)


def test_the_line_that_is_meant_is_lit(review):
    for index in analysis().ideas.groups:
        fault, remedy = analysis().findings[index].critique
        lit = with_class(review.slide(index).scene.overlay, "path", "lit")
        assert len(lit) == len(fault.evidence.lines + remedy.evidence.lines)
    assert any(
        f.critique and f.critique.remedy.evidence.lines for f in analysis().findings.values()
    )


def test_the_chart_has_a_scale_and_marks_every_flagged_move(review):
    [chart] = with_class(review.screen, "svg", "chart")
    marks = "".join(path.attributes["d"] for path in find(chart, "path"))
    assert marks.count("M") == sum(f.verdict.flagged for f in analysis().findings.values()) > 3
    assert "100% 50% 0" in review.text


def test_mistakes_are_ranked_by_the_drop_in_the_chance_to_survive(review):
    drops = [analysis().findings[index].verdict.drop for index in analysis().ranked]
    assert drops == sorted(drops, reverse=True)
    assert [row.partition(".")[0] for row in review.rows()] == [
        str(index + 1) for index in analysis().ranked[:12]
    ]
    groups = analysis().ideas.groups
    assert sorted(index for first in analysis().ranked for index in groups[first]) == list(groups)
    assert f"{max(map(len, groups.values()))} times" in review.text


def test_the_list_of_moves_marks_as_many_as_the_story_counts(review):
    pages = {name for first in (0, 24) for name in review.slide(first).buttons}
    marks = [name.split()[1][5:] for name in pages if "-" in name and name[0].isdigit()]
    assert marks.count("?") + marks.count("??") == len(analysis().ranked)
    assert len(list(filter(None, marks))) == len(analysis().ideas.groups)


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
    assert f"31. {GAME.moves[30]}" in fresh.buttons
    steps = [
        fresh.do("step", key).game.move_count for key in ("1", "-1", "first", "-1", "last", "1")
    ]
    assert steps == [31, 30, 0, 0, 46, 46]


def test_a_caption_gains_its_verdict_without_waiting_its_turn(fresh):
    assert "·" not in verdict(fresh.slide(20))
    fresh.work(until=lambda: "·" in verdict(fresh))
    assert (verdict(fresh)[:9], analysis().chances) == ("Move 21 ·", [])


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
    start, better = review.press("Show why").game, Move.parse(review.hint)
    game = review.press("Play it out").work().game
    first, second, *_ = game.moves[start.move_count :]
    after = start.play(better)
    assert (first, second) == (better, best_move(after.board, after.preview))
    assert review.press("Back to the move").game == start


def test_playing_on_from_a_move_judges_each_one_and_saves_nothing(review):
    index, stored = analysis().ranked[0], review.storage.documents()
    start = review.press("Show why").press("Play from here").game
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
    assert tab.reloaded().press("Back to the game").message == "This game now counts as assisted."


def test_lines98_is_judged_as_forecast_is():
    found = []
    for rules in ("lines98", "forecast"):
        tab = Tab(fragment=f"game={played(3, 20, rules).encode()}").work()
        found.append((accuracy(tab), tab.rows()))
    assert found[0] == found[1]
    assert found[0][1]


@pytest.mark.parametrize("rules", ["squares", "blocks"])
def test_without_a_coach_a_replay_can_be_stepped_through_and_played_on(rules):
    game = played(3, 12, rules)
    tab = Tab(fragment=f"game={game.encode()}&review").work()
    assert (tab.game, tab.scene.title) == (game, "Replay")
    assert verdict(tab.slide(4).work()) == f"Move 5 {game.moves[4]}"
    assert not any(word in tab.text for word in ("Accuracy", "survive", "coach", "Analysing"))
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
    assert f"5001. {game.moves[5000]}" in tab.slide(5000).buttons
    assert len(json.dumps(tab.screen, default=id)) < 12_000


@pytest.mark.parametrize("option", ["", "&try=700"])
def test_a_long_replay_that_turns_out_illegal_says_so(option):
    deal, _, moves = long_record().rpartition(".")[0].rpartition(".")
    body = f"{deal}.{moves[:3000]}bbb"
    tab = Tab(fragment=f"game={body}.{crc32(body.encode()):08x}{option}").work()
    assert tab.message == "Move 1001 of the record cannot be played"
    assert tab.scene.title == "Color Lines"
