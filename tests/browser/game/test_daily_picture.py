"""The daily result goes to a stand-in for a phone's share sheet."""

from playwright.sync_api import expect

from colorlines import Game

SHARE_SHEET = """
  window.takesFiles = true;
  navigator.canShare = ({ files }) => !files || takesFiles;
  navigator.share = async (offer) => {
    window.shared = { ...offer, within: window.event?.type };
  };
"""
# For each cell of the picture, the colour at a point, given from the cell's centre.
READ_BACK = """async ([x, y]) => {
  const picture = await createImageBitmap(shared.files[0]);
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  return Array.from({ length: 81 }, (_, cell) =>
    pen.getImageData(72 + x + cell % 9 * 72, 204 + y + Math.floor(cell / 9) * 72, 1, 1)
      .data.join());
}"""


def test_the_result_is_shared_with_its_board_within_the_tap_where_the_device_can(player):
    page = player.page
    page.add_init_script(SHARE_SHEET)
    page.clock.set_fixed_time("2026-12-25T12:00")
    game = player.open("#daily").play(Game.new(20261225), 1000)
    expect(player.dialog).to_contain_text(f"Smart Move on this deal: {game.score} points")
    # The button lies on the edge of the shield that covers the board after a game's last tap.
    expect(page.locator("#shield")).to_have_count(0)

    player.press("Share the result")
    offer = page.evaluate("[shared.within, shared.files[0].type, shared.text]")
    assert offer[:2] == ["click", "image/png"]
    pixels = page.evaluate(READ_BACK, [0, 20])
    pairs = set(zip(game.board.cells, pixels, strict=True))
    assert len(pairs) == len(set(pixels)) == len(set(game.board.cells)) == 7
    # A shape covers the centre of its ball, but for cyan's, which is a ring.
    centres = dict(zip(game.board.cells, page.evaluate(READ_BACK, [0, 0]), strict=True))
    below = dict(zip(game.board.cells, page.evaluate(READ_BACK, [0, 10]), strict=True))
    assert [centres[colour] for colour in "RGB"] == ["255,255,255,255"] * 3
    assert below["C"] == "4,34,44,255" != centres["C"]

    page.evaluate("takesFiles = false")
    player.press("Share the result")
    assert page.evaluate("shared") == {"text": offer[2], "within": "click"}
