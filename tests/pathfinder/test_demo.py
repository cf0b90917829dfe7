"""What the controls of the pathfinder's page do, and how its links are read."""

import random
from urllib.parse import quote

import pytest

from colorlines import Game
from colorlines.app.links.writing import position_link
from colorlines.engine.grid import NAMES
from colorlines.pathfinder import drawing
from colorlines.pathfinder.demo import STAGES, Demo
from colorlines.pathfinder.problem import OPEN_BOARD, problem_of

EMPTY_ROWS = "/........." * 8
LINK = OPEN_BOARD.fragment


def after(*presses, demo=None):
    """A demonstration after these intents. A cell's name is a tap on it."""
    demo = demo or Demo()
    for press in presses:
        demo.handle(*(("tap", press) if press in NAMES else (press,)))
    return demo


def played_out(demo):
    """What each stride shows, until the run pauses by itself."""
    moments = [demo.moment]
    while demo.playing:
        demo.tick()
        moments.append(demo.moment)
    return moments


def test_on_the_first_board_a_wave_is_a_diamond_and_is_the_whole_queue():
    demo = after("stride wave", "next")
    assert demo.moment.queue == ("d6", "c5", "e5", "d4")
    assert after("next", demo=demo).moment.message == "Wave 2 finds 8 cells."
    assert set(demo.moment.queue) == {cell for cell, n in demo.moment.seen.items() if n == 2}


def test_a_cell_s_step_takes_one_cell_from_the_queue_or_adds_one():
    queues = [" ".join(moment.queue) for moment in played_out(after("play"))]
    assert queues[:8] == [
        *("d5", "", "d6", "d6 c5", "d6 c5 e5", "d6 c5 e5 d4"),
        *("c5 e5 d4", "c5 e5 d4 d7"),
    ]


def test_a_line_s_step_follows_the_code():
    demo = after("stride line")
    lines = [after("next", demo=demo).line for _ in range(9)]
    assert lines == [1, 2, 3, 4, 5, 6, 8, 9, 5]
    said = {moment.message for moment in played_out(after("play", demo=demo))}
    assert {"g5 holds a ball, so skip it.", "d6 has been seen already, so skip it."} <= said
    assert demo.moment.message == "Done: 67 cells are in reach."


@pytest.mark.parametrize("stride", [0, 1, -1])
def test_back_undoes_next_all_the_way_through_the_three_stages(stride):
    demo, shown = Demo(), []
    for stage in reversed(STAGES):
        after(f"stage {stage.name}", f"stride {stage.strides[stride].value}", demo=demo)
    while demo.can_go_on:
        shown.append(demo.moment)
        after("next", demo=demo)
    assert demo.moment.message == "Smart Move chooses b3-b1. Clears 5 balls."
    while shown:
        assert after("back", demo=demo).moment == shown.pop()
    assert not demo.can_go_back


def test_a_tap_on_an_empty_cell_traces_the_route_back_from_it():
    moments = played_out(after("f6"))
    assert [moment.route for moment in moments[1:4]] == [("f6",), ("f6", "e6"), ("f6", "e6", "d6")]
    assert moments[-1].message == "The route takes 3 steps."
    assert "never saw i9" in played_out(after("i9"))[-1].message


def test_smart_move_shows_each_ball_s_own_search():
    *for_each_ball, _choice = played_out(after("stage smart_move", "play"))
    assert " ".join(moment.ball for moment in for_each_ball[:3]) == "h9 b8 i8"
    assert len(for_each_ball) == 81 - OPEN_BOARD.board.free
    assert all(moment.seen[moment.ball] == 0 for moment in for_each_ball)
    bests = [moment.ball for moment in for_each_ball if "best so far" in moment.message]
    assert bests == ["h9", "b8", "b3"]


def test_an_edit_shows_its_effect_at_once_and_the_run_then_starts_again():
    demo = after("edit", "colour C", "d6", "c5", "e5")
    assert (demo.problem.board["d6"], demo.moment.seen["d7"]) == ("C", 8)
    assert after("d4", demo=demo).moment.message == "Done: 0 cells are in reach."
    assert after("d6", "edit", demo=demo).moment.seen == {}
    assert after("edit", "reset", demo=demo).problem == OPEN_BOARD


def test_an_edit_always_leaves_a_ball_to_move_and_a_cell_to_reach():
    assert after("edit", "d5", "h5").problem[1:] == ("h9", "i1")
    demo = after("edit", "clear", "d5")
    assert (demo.problem.board.free, demo.refusal) == (
        80,
        "The board needs a ball and an empty cell",
    )
    assert after(*(name for name in NAMES if name != "d5"), demo=demo).problem.board.free == 1


@pytest.mark.parametrize(
    "pasted", [LINK, f"{LINK}).", quote(LINK), LINK.replace("...", "…"), LINK.upper()]
)
def test_a_link_opens_as_people_paste_it(pasted):
    assert problem_of(pasted) == OPEN_BOARD


def test_a_position_from_the_game_opens_too():
    assert problem_of(position_link(Game.new(7))).board == Game.new(7).board


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:44], "needs 9 cells"),
        (LINK[:-1], "is not a cell"),
        (LINK.replace("d5", "a1"), "There is no ball on a1"),
        (LINK.replace("h5", "g5"), "g5 is occupied"),
        (f"position=.........{EMPTY_ROWS}", "needs a ball"),
        ("seed=7", "cut short"),
    ],
)
def test_a_bad_link_names_its_fault_and_keeps_the_board(link, cause):
    demo = after("edit", "a1")
    edited = demo.problem
    demo.follow(link)
    assert (cause in demo.refusal, demo.problem) == (True, edited)


def test_no_order_of_presses_breaks_the_page_or_its_link():
    dice, demo = random.Random(1), Demo()
    buttons = ["next", "next", "back", "play", "restart", "edit", "undo", "deselect"]
    for _ in range(150):
        stages = [f"stage {stage.name}" for stage in STAGES]
        strides = [f"stride {stride.value}" for stride in demo.stage.strides]
        after(dice.choice([*buttons, *stages, *strides, *dice.sample(NAMES, 6)]), demo=demo)
        assert drawing.cell_attributes(demo.problem.board, demo.moment, "e5")["aria-label"]
        assert problem_of(demo.problem.fragment) == demo.problem
