import pytest

from tests.browser.fonts import use_test_fonts
from tests.browser.player import Player


@pytest.fixture
def new_player(new_context, url):
    """Makes players, each with a profile of their own unless `beside` another."""
    players = []

    def new_player(size=(390, 844), beside=None, moving=False, **options):
        # With no graphics card, drawing the motion is most of a test's time.
        options["reduced_motion"] = "no-preference" if moving else "reduce"
        viewport = {"width": size[0], "height": size[1]}
        context = beside.page.context if beside else new_context(viewport=viewport, **options)
        page = context.new_page()
        use_test_fonts(page)
        players.append(Player(page, url))
        return players[-1]

    yield new_player
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def desktop(new_player):
    return new_player((1440, 900), has_touch=False, is_mobile=False)


@pytest.fixture
def lively(new_player):
    return new_player(moving=True)
