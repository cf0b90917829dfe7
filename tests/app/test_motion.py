"""How a turn is acted out, and how it sounds."""

import re

import pytest

from colorlines import Game, smart_move
from colorlines.app.ui.motion import Motion
from colorlines.app.ui.sounds import Cue, TimedCue, buzzes, notes
from colorlines.engine.grid import NAMES
from colorlines.engine.rules import RULE_SETS
from tests.app.rig import Tab
from tests.positions import board_with, position_link

FIVE = board_with(R="a1 b1 c1 d1 e4", G="h7")


def motion_of(game, move):
    after, events = game.turn(move)
    return Motion(events, after)


def acted_by(motion, actor):
    return [step for step in motion.steps if step.actor == actor]


def place(frame):
    x, y = map(int, re.findall(r"(-?\d+)%", frame["transform"]))
    return NAMES[y // 100 * 9 + x // 100]


def scale(frame):
    return map(float, re.search(r"scale\((.*?)\)", frame["transform"])[1].split(","))


@pytest.mark.parametrize(("speed", "length"), [("normal", 600), ("fast", 300), ("off", 0)])
def test_motion_follows_the_route_and_the_speed(speed, length):
    tab = Tab(fragment=position_link(FIVE)).set(speed=speed)
    motion = tab.move("e4-e1").app.take_feedback().motion
    assert ([cue.cue for cue in motion.cues], motion.length) == ([Cue.ROLL, Cue.CLEAR], length)
    routes = [[*map(place, roll.frames)] for roll in acted_by(motion, "roller")]
    assert (routes, bool(motion.steps)) == (([["e4", "e1"]], True) if length else ([], False))


def test_a_clear_runs_from_the_moved_ball_along_its_line_in_its_colour():
    motion = motion_of(Game.from_position(FIVE), "e4-e1")
    sparks = sorted(acted_by(motion, "spark"), key=lambda spark: spark.delay)
    assert [place(spark.frames[0]) for spark in sparks] == ["e1", "d1", "c1", "b1", "a1"]
    [beam], [points] = acted_by(motion, "beam"), acted_by(motion, "points")
    assert (place(beam.frames[0]), place(beam.frames[1]), beam.span) == ("e1", "c1", 5)
    assert (points.text, points.colour, beam.colour) == ("+5", "R", "R")


@pytest.mark.parametrize(
    ("rules", "balls", "beams", "big"),
    [
        ("lines98", "a2 b2 d2 e2", 1, False),
        ("lines98", "a2 b2 d2 e2 f2", 1, True),
        ("classic", "a2 b2 d2 e2 d3 e4 f5 g6", 2, True),
        ("squares", "b2 b3 c3", 4, False),
        ("squares", "b2 b3 c3 d2 d3", 5, True),
        ("blocks", "a2 b2 a3 b3 a4 b4", 5, False),
        ("blocks", "a2 b2 a3 b3 e2 d2 d3", 5, True),
    ],
)
def test_a_clear_is_an_event_by_the_measure_of_its_rules(rules, balls, beams, big):
    game = Game.from_position(board_with(R=f"{balls} i9", G="h7"), rules=rules)
    motion = motion_of(game, "i9-c2")
    assert [cue.cue for cue in motion.cues] == [Cue.ROLL, Cue.BIG_CLEAR if big else Cue.CLEAR]
    assert len(acted_by(motion, "beam")) == beams
    assert bool(acted_by(motion, "wave")) == bool(acted_by(motion, "confetti")) == big


def test_forecast_balls_stand_until_they_grow_and_the_next_ones_follow():
    game = Game.new(3, "forecast")
    taken, *kept = game.state.landing
    move = next(move for move in game.board.legal_moves() if move.target == taken)
    motion = motion_of(game, move)
    grown = {step.place: step for step in acted_by(motion, "cell")}
    for cell in kept:
        width, height = scale(grown[cell].frames[0])
        assert 0.4 < width == height < 0.6, "it starts at the size of a forecast ball"
        assert grown[cell].delay >= motion.steps[0].duration
    assert grown[taken].frames[0]["opacity"] == 0
    assert [grown[cell].delay for cell in game.play(move).state.landing] == [motion.length] * 3


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_turn_of_a_game_can_be_played_and_marks_its_new_balls(rules):
    game, hearts = Game.new(5, rules), set()
    while not game.over:
        move = smart_move(game.board, rules)
        motion, after = motion_of(game, move), game.play(move)
        for step in motion.steps:
            offsets = [frame["offset"] for frame in step.frames if "offset" in frame]
            assert offsets == sorted(offsets), "a browser refuses any other order"
            assert set().union(*step.frames) <= {"transform", "opacity", "offset", "easing"}
        before = game.board.moved(move)
        new = [cell for cell in range(81) if after.board[cell] and not before[cell]]
        assert sorted(motion.landed) == new
        hearts |= {(after.board.free, cue.size) for cue in motion.cues if cue.cue == Cue.HEARTBEAT}
        game = after
    assert {hard for _, hard in hearts} == {0, 1}
    assert all(0 < free <= 15 and hard == (free <= 6) for free, hard in hearts)


def test_every_cue_has_a_sound():
    assert all(notes([TimedCue(cue, size=1)]) for cue in Cue)


def test_each_colour_has_its_own_note_and_a_longer_line_climbs_higher():
    board = board_with(**{colour: f"a{row}" for row, colour in enumerate("ROYGCBP", start=1)})
    tab = Tab(fragment=position_link(board))
    heard = [notes(tab.tap(f"a{row}").app.take_feedback().motion.cues) for row in range(1, 8)]
    assert len({note.pitch for [note] in heard}) == 7
    five, seven = (notes([TimedCue(Cue.CLEAR, size=balls)])[-1].pitch for balls in (5, 7))
    assert five < seven


def test_a_turns_buzzes_are_one_pattern():
    assert buzzes([TimedCue(Cue.ROLL), TimedCue(Cue.LAND, 100)]) == []
    assert buzzes([TimedCue(Cue.CLEAR, 300), TimedCue(Cue.OVER, 700)]) == [0, 300, 25, 375, 90]
