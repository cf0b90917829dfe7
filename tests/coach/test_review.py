import pytest

from colorlines import Board, Game, IllegalMoveError, Move, best_move, smart_move
from colorlines.coach.critique import critique
from colorlines.coach.position import read_position
from colorlines.coach.review import BLUNDER, LOST, Verdict, accuracy, judge
from colorlines.coach.steps import finished
from colorlines.coach.survival import chance_to_survive


def seen(game):
    return read_position(game.board, game.preview, game.rules, game.landing)


def verdict(game, move, **options):
    return finished(judge(seen(game), move, **options))


@pytest.fixture(scope="module")
def weak_moves():
    """Those of Smart Move's games, each with its position and verdict."""
    found = []
    for seed in range(1, 7):
        game = Game.new(seed)
        while move := smart_move(game.board):
            found.append((game, move, verdict(game, move)))
            game = game.play(move)
    return found


def test_the_coachs_own_moves_are_fine(coached_moves):
    for game, move in coached_moves[::4]:
        assert verdict(game, move)[:3] == ("fine", move, 0)
    for game, _ in coached_moves[::25]:
        assert verdict(game, best_move(game.board, game.preview, "deep")).band == "fine"


def test_passing_over_the_only_rescue_is_a_blunder():
    board = Board.parse(
        "RRRR.RGYB/YGCBRPOYG/CBPORYGCB/POYGRCBPO/YGCBRPOYG/CBPOYGCBP/POYGCBPOY/YGCBPOYGC/CBPOYGCB."
    )
    found = verdict(Game.from_position(board, "GGB"), Move.parse("h1-i1"))
    assert (found.band, found.better) == ("blunder", Move.parse("f9-e9"))


def test_a_weak_game_has_all_three_bands_and_its_chance_falls(weak_moves):
    for game, move, found in weak_moves[:100]:
        if found.flagged:
            assert found.better == best_move(game.board, game.preview) != move
    verdicts = [found for _, _, found in weak_moves]
    fine, mistakes, blunders = (
        [found.loss for found in verdicts if found.band == band]
        for band in ("fine", "mistake", "blunder")
    )
    assert 0 <= min(fine) <= max(fine) < min(mistakes) <= max(mistakes) < min(blunders)
    assert all(0 <= found.drop <= found.chance <= 1 for found in verdicts)
    assert verdicts[0].chance > 0.9
    assert verdicts[-1].chance < 0.01


def test_no_move_is_blamed_once_the_game_is_lost(weak_moves):
    lost = [found for _, _, found in weak_moves if found.chance < LOST]
    assert max(found.loss for found in lost) > BLUNDER
    assert {found.band for found in lost} == {"lost"}


@pytest.mark.parametrize("rules", ["classic", "easy", "forecast", "lines98"])
def test_the_chance_rises_with_the_value_and_fastest_where_the_game_is_in_doubt(rules):
    position = seen(Game.new(1, rules))
    chances = [chance_to_survive(position, value) for value in range(-5, 82)]
    assert (chances[0], chances[-1]) == (0, 1)
    assert chances == sorted(chances)
    assert len(set(chances)) == 51
    safe, in_doubt = (
        chance_to_survive(position, value) - chance_to_survive(position, value - 3)
        for value in (56, 30)
    )
    assert in_doubt > 2 * safe


def test_the_same_board_is_safer_under_kinder_rules(weak_moves):
    game, move, classic = next(each for each in weak_moves if 0.25 < each[2].chance < 0.45)
    easy = finished(judge(seen(game)._replace(colours="RYGBP"), move))
    assert easy.chance > classic.chance + 0.2
    shown, same = (seen(Game.new(1, rules)) for rules in ("forecast", "lines98"))
    assert chance_to_survive(shown, 30) == chance_to_survive(same, 30)
    assert chance_to_survive(shown, 30) > chance_to_survive(seen(game), 30) + 0.1


def test_accuracy_counts_only_the_moves_that_mattered():
    perfect, loose = (Verdict("fine", Move(0, 1), loss, 0.9, 0) for loss in (0, 1.7))
    hopeless = Verdict("lost", Move(0, 1), 9, 0.05, 0.05)
    assert (accuracy([perfect, hopeless]), accuracy([perfect, loose])) == (100, 37)
    assert accuracy([hopeless]) is None


def test_under_a_tenth_of_mistakes_get_the_general_reason(weak_moves):
    flagged = [(game, move, found) for game, move, found in weak_moves if found.flagged]
    kinds = [critique(seen(game), move, found.better).fault.kind for game, move, found in flagged]
    assert kinds.count("general") < len(kinds) / 10
    assert len(set(kinds)) >= 6


def test_a_thorough_verdict_names_the_coachs_move_beside_a_fine_one(weak_moves):
    for game, move, _ in weak_moves[:30]:
        found = verdict(game, move, thorough=True)
        assert found.loss == 0 or found.better == best_move(game.board, game.preview)


def test_the_forecast_decides_whether_a_move_is_a_mistake():
    game, bands = Game.new(1, "forecast"), set()
    for _ in range(60):
        blind = best_move(game.board, game.preview)
        assert not finished(judge(seen(game)._replace(landing=()), blind)).flagged
        bands.add(verdict(game, blind).band)
        game = game.play(blind)
    assert bands & {"mistake", "blunder"}


def test_an_illegal_move_is_refused():
    game = Game.from_position(Board.from_cells("RG" + "." * 79))
    with pytest.raises(IllegalMoveError, match="occupied"):
        verdict(game, Move(0, 1))
