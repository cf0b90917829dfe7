"""Which king holds the tower, and whose score he has."""

import json

import pytest

from colorlines.app.game.kings import Holder, King, next_king
from tests.app.rig import Storage, Tab, find
from tests.positions import played

WHOLE, PART = played(3), played(3, 20)


def king(tab):
    return tab.scene.king_label, tab.scene.king


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        ("classic", [100, 250, 500, 1000, 2500, 5000, 10_000, 25_000]),
        ("lines98", [200, 500, 1000, 2000]),
        ("squares", [500, 1250, 2500]),
    ],
)
def test_each_king_falls_to_one_point_more_than_he_holds(rules, scores):
    for before, points in zip([-1, *scores], scores, strict=False):
        assert next_king(rules, before + 1) == next_king(rules, points) == King(points)


def test_the_players_own_best_takes_its_place_among_them():
    kings = [next_king("classic", score, unassisted=131) for score in (0, 101, 131, 132)]
    assert kings == [King(100), King(131, Holder.PLAYER), King(131, Holder.PLAYER), King(250)]


def test_a_fallen_king_is_followed_at_once_and_the_screen_says_whose_score_it_is():
    tab = Tab().play(20).do("new").press("New").link("seed=3")
    assert king(tab) == ("Your best", PART.score)
    said = {tab.play(1).message for _ in range(WHOLE.move_count - 1)}
    assert said == {"", "You have passed your unassisted best! The next king holds 100."}
    assert king(tab) == ("King", 100)


def test_the_final_score_names_the_players_own_best():
    tab = Tab().play().press("New").link("seed=3").play(20).do("new")
    assert f"Your unassisted best is {WHOLE.score}." in tab.text


def test_saving_a_score_does_not_make_it_that_games_own_king():
    tab = Tab().play().save_as("Ada")
    assert king(tab.reloaded()) == king(tab) == ("King", 100)
    assert king(tab.press("New")) == ("Your best", WHOLE.score)


def test_the_daily_attempt_can_set_the_players_own_king():
    tab = Tab(fragment="daily").play().do("dismiss").do("leave")
    assert king(tab) == ("Your best", played(20261225).score)


def with_an_assisted_best():
    """The better game is taken back by a move only after its board was full."""
    tab = Tab().play(20).do("new").press("New")
    tab = Tab.resuming(played(3, WHOLE.move_count - 1), tab.storage).play()
    return tab.set(ask_before_help=False).press("Take back a move").play().press("New")


def test_an_assisted_score_is_best_but_never_the_kings_even_after_an_import():
    tab = with_an_assisted_best()
    for device in (tab, tab.reloaded(), Tab().import_file(tab.export())):
        assert (device.scene.best, king(device)) == (WHOLE.score, ("Unaided", PART.score))


def test_removing_the_unassisted_entry_does_not_crown_the_assisted_one():
    tab = with_an_assisted_best().open("fame").press("Rename or remove")
    tab.use([*find(tab.screen, "li")][1].children[-1]).press("Remove").press("Remove")
    assert len(Tab(tab.storage).open("fame").rows()) == 1
    assert king(Tab(tab.storage)) == ("Unaided", PART.score)


@pytest.mark.parametrize("table", ["fame", "recent"])
def test_a_best_from_version_1_is_the_kings_only_where_a_result_shows_it_unassisted(table):
    def row(game, assisted):
        facts = [game.score, game.move_count, assisted, False, "Ada", game.encode()]
        return [1_700_000_000, "2026-01-01", "classic", *facts]

    rows = {"a" * 12: row(PART, False), "b" * 12: row(played(3, 12), False)}
    documents = {"best": {"v": 1, "classic": WHOLE.score}}

    def migrated():
        return Tab(Storage({f"colorlines:{k}": json.dumps(d) for k, d in documents.items()}))

    assert king(migrated()) == ("King", 100)
    documents[table] = {"v": 1, **rows, "c" * 12: row(WHOLE, True)}
    file = json.dumps({"v": 1, "format": "colorlines-export", "documents": documents}).encode()
    for tab in (migrated(), Tab().import_file(file)):
        assert (tab.scene.best, king(tab)) == (WHOLE.score, ("Unaided", PART.score))
