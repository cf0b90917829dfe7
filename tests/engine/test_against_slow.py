from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colorlines import Game
from colorlines.engine.events import Landed
from colorlines.engine.grid import cells_of
from colorlines.engine.paths import regions
from colorlines.engine.rules import RULE_SETS
from tests.engine import slow
from tests.engine.slow import PLACES, boards


@given(boards())
def test_legal_moves(board):
    assert board.legal_moves() == [slow.as_move(*move) for move in slow.moves(slow.balls_of(board))]


@given(boards())
def test_lines_and_runs(board):
    balls = slow.balls_of(board)
    assert {PLACES[cell] for cell in cells_of(board.lines())} == slow.lines(balls)
    for cell, place in enumerate(PLACES):
        assert board.run_length(cell) == (slow.longest_run(balls, place) if place in balls else 0)


@pytest.mark.parametrize("rules", RULE_SETS)
@given(boards())
def test_what_is_removed(rules, board):
    found = {PLACES[cell] for cell in cells_of(board.finished(RULE_SETS[rules].shape))}
    assert found == slow.finished(slow.balls_of(board), rules)


@given(boards())
def test_regions(board):
    balls = slow.balls_of(board)
    expected = {frozenset({p, *slow.distances(balls, p)}) for p in PLACES if p not in balls}
    found = [frozenset(PLACES[cell] for cell in cells_of(part)) for part in regions(board.empty)]
    assert (set(found), len(found)) == (expected, len(expected))


@given(boards(), st.integers(0, 80))
def test_the_reachable_cells_of_a_ball_or_an_empty_cell(board, cell):
    place = PLACES[cell]
    joined = set(slow.distances(slow.balls_of(board), place)) - {place}
    assert board.reachable(cell) == sorted(map(PLACES.index, joined))


@given(boards())
def test_routes_are_shortest_and_keep_to_empty_cells(board):
    balls = slow.balls_of(board)
    for source, target in slow.moves(balls)[::23]:
        route = [PLACES[cell] for cell in board.route(slow.as_move(source, target))]
        assert (route[0], route[-1]) == (source, target)
        assert len(route) - 1 == slow.distances(balls, source)[target]
        assert not set(route[1:]) & set(balls)
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(route))


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(max_examples=50)
@given(
    boards(),
    st.integers(0, 2**64 - 1),
    st.lists(st.integers(0, 10_000), min_size=1, max_size=8),
)
def test_turns(rules, board, seed, picks):
    """The slow rules are told only which cells the dice chose."""
    game = Game.from_position(board, seed=seed, rules=rules)
    for pick in picks:
        balls = slow.balls_of(game.board)
        moves = slow.moves(balls)
        assert game.over == (not moves)
        if game.over:
            break
        source, target = moves[pick % len(moves)]
        after, events = game.turn(slow.as_move(source, target))
        drops = [event.balls for event in events if isinstance(event, Landed)]
        balls, points = slow.checked(slow.moved(balls, source, target), rules)
        if points and balls:
            assert (drops, after.preview) == ([], game.preview)
        else:
            assert tuple(colour for _, colour in drops[0]) == game.preview[: 81 - len(balls)]
        for drop in drops:
            landed = {PLACES[cell]: colour for cell, colour in drop}
            assert len(landed) == len(drop)
            assert not set(landed) & set(balls)
            balls, more = slow.checked(balls | landed, rules)
            points += more
        assert (slow.balls_of(after.board), after.score) == (balls, game.score + points)
        game = after
    assert Game.decode(game.encode()).state == game.state
