"""Every player starts from one snapshot, and nothing of the build's machine or moment is in it."""

from datetime import UTC, datetime

import pytest

from colorlines import smart_move
from tests.browser.player import Player
from tools import browsers


def test_two_new_players_get_different_deals(new_context, url):
    def deal():
        player = Player(new_context().new_page(), url).open()
        opening = player.saved_game()  # The page's script chose this one, and Python the next.
        player.press("New")
        assert player.saved_game() != opening
        return player.saved_game().encode()

    assert deal() != deal()


@pytest.mark.parametrize(
    ("zone", "hours", "day"),
    [("Pacific/Kiritimati", 14, "2027-03-02"), ("Pacific/Pago_Pago", -11, "2027-02-28")],
)
def test_dates_follow_the_player_s_zone(new_context, url, zone, hours, day):
    page = new_context(timezone_id=zone).new_page()
    page.clock.set_system_time(datetime(2027, 3, 1, 10, 30, tzinfo=UTC))
    player = Player(page, url).open("#daily")
    player.move(smart_move(player.board()))
    assert day in page.evaluate("JSON.stringify(localStorage)")

    in_python = """
        import datetime, time
        f"{datetime.date.today()} {time.timezone} {time.tzname[0]}"
    """
    assert browsers.run_python(page, in_python) == f"{day} {-3600 * hours} UTC{hours:+03}00"
