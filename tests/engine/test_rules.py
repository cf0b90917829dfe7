"""Every rule and figure of docs/rules.md, on boards that show it."""

from collections import Counter

import pytest

from colorlines import Game, IllegalMoveError, Move
from colorlines.engine import turn
from colorlines.engine.dice import Dice
from colorlines.engine.events import Cleared, Landed, Moved
from colorlines.engine.grid import parse_cell
from tests.positions import CROWD, board_with, play, played


def start(preview="OYP", seed=1, base="." * 81, rules="classic", **balls):
    return Game.from_position(board_with(base, **balls), preview, seed, rules)


def test_the_opening_has_five_balls_and_a_preview_of_three():
    for seed in range(200):
        game = Game.new(seed)
        assert (game.board.free, len(game.preview), game.score, game.over) == (76, 3, 0, False)


def test_an_opening_that_holds_a_line_is_dealt_again(monkeypatch):
    class Loaded(Dice):
        rolls = iter([0, 0, 1, 0, 2, 0, 3, 0, 4, 0, 9, 1, 20, 2, 30, 3, 40, 4, 50, 5])

        def roll(self, _sides):
            return next(self.rolls)

    monkeypatch.setattr(turn, "opening_dice", Loaded)
    assert Game.new(0).board == board_with(O="a8", Y="c7", G="d6", C="e5", B="f4")


def test_colours_are_equally_likely_and_may_repeat():
    previews = [Game.new(seed).preview for seed in range(4200)]
    counts = Counter(colour for preview in previews for colour in preview)
    assert set(counts) == set("ROYGCBP")
    assert all(abs(count - 1800) < 140 for count in counts.values())
    assert any(len(set(preview)) == 1 for preview in previews)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("a1-b2", "No path from a1 to b2"),
        ("a1-a3", "No path from a1 to a3"),
        ("a1-a2", "a2 is occupied"),
        ("a1-a1", "a1 is occupied"),
        ("e5-e6", "There is no ball on e5"),
    ],
)
def test_a_ball_neither_steps_diagonally_nor_jumps(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        play(start(R="a1", G="a2 b1"), move)


def test_a_move_off_the_board_is_illegal():
    with pytest.raises(IllegalMoveError, match="leaves the board"):
        start(R="i1").play(Move(-1, 3))


@pytest.mark.parametrize(
    ("balls", "move", "removed", "points"),
    [
        ("a1 b1 c1 d1", "i9-e1", 5, 5),
        ("a1 a2 a3 a4", "i9-a5", 5, 5),
        ("a1 b2 d4 e5", "i9-c3", 5, 5),
        ("a5 b4 d2 e1", "i9-c3", 5, 5),
        ("a1 b1 c1 e1 f1", "i9-d1", 6, 8),
        ("a1 b1 c1 e1 f1 g1", "i9-d1", 7, 11),
        ("c2 d2 e2 f2 b3 b4 b5 b6", "i9-b2", 9, 17),
        ("c5 d5 f5 g5 c3 d4 f6 g7", "i9-e5", 9, 17),
        ("a1 b1 c1 d1 a3 b3 c3 d3 e3", "i9-e1", 10, 20),
    ],
)
def test_scores(balls, move, removed, points):
    before = start(R=f"{balls} i9", G="h7")
    after = play(before, move)
    assert (after.score, after.board.free - before.board.free) == (points, removed)


def test_a_run_does_not_go_round_the_edge():
    assert play(start(R="g5 h5 i5 a4 e9"), "e9-b4").score == 0


def test_lines_are_looked_for_everywhere():
    assert play(start(R="a1 b1 c1 d1 e1", G="i9"), "i9-i8").board == board_with(G="i8")


def test_a_clear_brings_no_balls_and_keeps_the_preview():
    after = play(start(R="a1 b1 c1 d1 i9", G="h7"), "i9-e1")
    assert (after.board, after.preview) == (board_with(G="h7"), tuple("OYP"))


def test_any_other_move_lands_the_preview_and_leaves_the_old_game_alone():
    before = start(R="a1")
    after, events = before.turn(Move.parse("a1-a3"))
    assert sorted(after.board.cells.replace(".", "")) == sorted("ROYP")
    assert [type(event) for event in events] == [Moved, Landed]
    assert before.board == board_with(R="a1")


@pytest.mark.parametrize(("empty", "landed"), [("a1", "O"), ("a1 e5", "OY")])
def test_the_first_balls_land_when_few_cells_are_free(empty, landed):
    after, events = start(base=CROWD, empty=empty).turn(Move.parse("a2-a1"))
    assert "".join(colour for _, colour in events[1].balls) == landed
    assert after.over
    with pytest.raises(IllegalMoveError, match="game is over"):
        play(after, "a1-a2")


def test_a_line_made_by_the_final_drop_scores_and_rescues():
    before = start("GGG", base=CROWD, G="a1 b1 c1 d1", R="e1 f1", empty="e2")
    after, events = before.turn(Move.parse("e1-e2"))
    assert [type(event) for event in events] == [Moved, Landed, Cleared]
    assert (after.over, after.score, after.board.free) == (False, 5, 5)


def test_an_emptied_board_gets_the_preview():
    after = play(start(R="a1 b1 c1 d1 i9"), "i9-e1")
    assert (after.score, sorted(after.board.cells.replace(".", ""))) == (5, sorted("OYP"))
    assert start().board.free == 78


def test_a_game_that_never_clears_lasts_26_moves():
    lengths = set()
    for seed in range(20):
        game = Game.new(seed)
        while not game.over:
            game = game.play(game.board.legal_moves()[0])
        if game.score == 0:
            lengths.add(game.move_count)
    assert lengths == {26}


def test_three_fives_in_eight_moves_keep_the_board_level():
    game = before = start(R="a1 b1 c1 d1 f1", G="a3 b3 c3 d3 f3", B="a5 b5 c5 d5 f5", P="i9")
    game = play(game, "f1-e1", "f3-e3", "f5-e5")
    for _ in range(5):
        game = game.play(game.board.legal_moves()[0])
    assert (game.score, game.board.free) == (15, before.board.free)


@pytest.mark.parametrize(("free", "chance"), [(30, 0.1), (15, 0.2)])
def test_the_chance_that_a_drop_fills_a_given_cell(free, chance):
    board, trials = board_with("." * free + CROWD[free:]), 3000
    move, hits = board.legal_moves()[0], Counter()
    for seed in range(trials):
        landed = Game.from_position(board, "ROY", seed).turn(move)[1][1]
        hits.update(cell for cell, _ in landed.balls)
    assert len(hits) == free
    assert all(abs(count / trials - chance) < 0.025 for count in hits.values())


def test_one_seed_gives_the_same_previews_whatever_is_played():
    def previews(pick):
        game, seen = Game.new(5), {}
        while not game.over:
            seen[game.state.drops] = game.preview
            game = game.play(game.board.legal_moves()[pick])
        return list(seen.values())[:26]

    assert previews(0) == previews(-1)


def test_boards_that_differ_by_one_ball_share_most_drops():
    shared = 0
    for seed in range(300):
        game = start(seed=seed, base=CROWD[:27] + "." * 54)
        one, other = (game.turn(Move.parse(move))[1][1].balls for move in ("a7-a1", "a7-i5"))
        shared += len(set(one) & set(other))
    assert shared / 900 > 0.93


def test_easy_has_five_colours():
    games = [played(seed, 60, "easy") for seed in range(5)]
    assert {ball for game in games for ball in game.board.cells} == set(".RYGBP")


def test_forecast_balls_land_where_they_were_shown():
    for seed in range(50):
        game = Game.new(seed, rules="forecast")
        move = next(m for m in game.board.legal_moves() if str(m)[3:] not in game.landing)
        after = game.play(move)
        assert tuple(after.board[name] for name in game.landing) == game.preview
    assert Game.new(1).landing is None


def test_a_forecast_ball_whose_cell_is_taken_lands_elsewhere():
    elsewhere = set()
    for seed in range(50):
        game = start(seed=seed, rules="forecast", R="a1")
        first, *others = map(parse_cell, game.landing)
        landed = game.turn(Move(parse_cell("a1"), first))[1][1].balls
        assert landed[1:] == tuple(zip(others, "YP", strict=True))
        assert landed[0][0] not in (first, *others)
        elsewhere.add(landed[0][0])
    assert len(elsewhere) > 25


def test_a_forecast_stays_through_a_clear():
    before = start(rules="forecast", R="a1 b1 c1 d1 i9", G="h7")
    assert play(before, "i9-e1").landing == before.landing
