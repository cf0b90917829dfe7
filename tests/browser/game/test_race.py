"""A race and the king's tower on the built site."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from colorlines import Game
from tests.positions import long_record, played

NAME = "<img src=x> & 李"
# The gaps between the final score's digits and the drawings of the rivals beside them.
GAPS = """digits => {
  const score = document.querySelector(".result .number"), range = new Range();
  score.textContent = "8".repeat(digits);
  score.dataset.digits = digits;
  range.selectNodeContents(score);
  const [left, text, right] = [score.previousElementSibling, range, score.nextElementSibling]
    .map((part) => part.getBoundingClientRect());
  return [text.left - left.right, right.left - text.right];
}"""


def test_a_race_shows_the_friends_score_and_name_through_a_reload(player):
    player.open(f"#race={played(3).encode()}&by={quote(NAME)}&utm_source=chat")
    rival = player.page.locator("#rival")
    expect(rival).to_have_text("0")
    game = player.play(Game.new(3), 10)
    expect(rival).to_have_text(str(game.score))
    player.reload().sees(game)
    expect(rival).to_be_visible()
    expect(rival).to_have_text(str(played(3, 10).score))
    expect(player.page.locator("#king-label")).to_have_text(NAME)
    player.press("My game")
    expect(rival).to_be_hidden()
    expect(player.page.locator("#king-label")).to_have_text("King")

    player.page.evaluate("link => { location.hash = link }", f"race={long_record()}")
    expect(player.page.locator("#king")).to_have_text(str(Game.decode(long_record()).score))


@pytest.mark.parametrize("size", [(320, 568), (320, 800), (568, 320)])
def test_a_long_final_score_keeps_clear_of_the_rivals(new_player, size):
    player = new_player(size).resume(played(3, 20))
    player.press("New")
    expect(player.dialog).to_be_visible()
    gaps = {digits: min(player.page.evaluate(GAPS, digits)) for digits in range(1, 7)}
    assert {digits: gap for digits, gap in gaps.items() if gap < 6} == {}
