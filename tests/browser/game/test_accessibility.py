from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.game.screens import CUT_OFF, tour
from tests.positions import played

AXE = """async () => {
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const options = { runOnly: tags, resultTypes: ['violations'], preload: false };
    const { violations } = await axe.run(options);
    return violations.flatMap(v => v.nodes.map(n => `${v.id} ${n.target}: ${n.failureSummary}`));
}"""


def violations(player, axe_source):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(axe_source)
    return player.page.evaluate(AXE)


@pytest.mark.parametrize(
    ("theme", "language"), [("light", "de"), ("dark", "ru"), ("retro", "es"), ("desktop", "vi")]
)
def test_axe_finds_nothing_and_no_text_is_cut_off(new_player, axe_source, theme, language):
    """On every screen in every theme, on the smallest phone and in the longest languages."""
    player = new_player((320, 568))
    found = {
        screen: violations(player, axe_source) + player.page.evaluate(CUT_OFF)
        for screen in tour(player, theme=theme, language=language)
    }
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_the_theme_follows_the_system_until_one_is_chosen(player):
    root = player.open().page.locator("html")
    expect(root).to_have_attribute("data-theme", "light")
    player.page.emulate_media(color_scheme="dark")
    expect(root).to_have_attribute("data-theme", "dark")
    player.menu("Settings")
    player.dialog.get_by_label("Light").check()
    expect(root).to_have_attribute("data-theme", "light")


SHAPES = """() => new Set([...document.querySelectorAll('#board [data-ball] i, #preview i')]
    .map(ball => getComputedStyle(ball, '::after').maskImage)).size"""


def test_each_colour_gets_its_own_shape_by_choice_or_under_forced_colours(new_player):
    game = played(3, 40)
    player = new_player().resume(game)
    assert player.page.evaluate(SHAPES) == 1
    player.menu("Settings")
    player.dialog.get_by_label("Shapes on the balls").check()
    assert player.page.evaluate(SHAPES) == 7

    forced = new_player(forced_colors="active").resume(game)
    fills = "balls => new Set(balls.map(ball => getComputedStyle(ball).backgroundImage)).size"
    assert (
        forced.page.evaluate(SHAPES)
        == forced.page.eval_on_selector_all("#board [data-ball] i", fills)
        == 7
    )


def test_reduced_motion_moves_nothing(player):
    player.resume(played(3, 5))
    player.page.context.new_cdp_session(player.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    player.play(played(3, 5), 1)
    assert player.page.evaluate("document.getAnimations().length") == 0
    player.tap(player.marked("[data-ball]")[0])
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_the_challenger_climbs_and_takes_the_crown(player):
    game = played(3, 0)
    player.open("#seed=3&beat=10")
    tower, hats = player.page.locator("#duel .challenger"), player.page.locator("[id$=-hat]")
    heights, worn = {}, "hats => hats.map(hat => hat.getAttribute('href')).join(' ')"
    expect(player.page.locator("#king")).to_have_text("10")
    expect(player.page.locator("#best")).to_be_hidden()
    while game.score <= 10:
        assert hats.evaluate_all(worn) == "#hat-helmet #pixel-helmet #hat-crown #pixel-crown"
        heights[game.score] = tower.bounding_box()["y"]
        game = player.play(game, 1)
    assert heights[0] > heights[5] > heights[10]
    assert hats.evaluate_all(worn) == "#hat-crown #pixel-crown #hat-bare #pixel-bare"


# For each ball, the least contrast with its tile that any of eight spokes meets across its edge.
EDGES = """async ([picture, scale]) => {
    const bytes = Uint8Array.from(atob(picture), letter => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const linear = v => (v /= 255) <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4;
    const light = (x, y) => {
        const at = 4 * (Math.floor(y * scale) * image.width + Math.floor(x * scale));
        return [0.2126, 0.7152, 0.0722].reduce((sum, w, i) => sum + w * linear(data[at + i]), 0.05);
    };
    return [...document.querySelectorAll('#board [data-ball] i')].map(ball => {
        const { x, y, width } = ball.getBoundingClientRect(), radius = width / 2;
        const cell = ball.parentNode.getBoundingClientRect();
        const tile = light(cell.x + cell.width * 0.86, cell.y + cell.width * 0.86);
        const contrast = (angle, inset) => {
            const along = turn => radius + (radius - inset) * turn(angle);
            const edge = light(x + along(Math.cos), y + along(Math.sin));
            return Math.max(edge / tile, tile / edge);
        };
        // A ball is painted up to half a pixel from its box.
        const insets = [-0.5, 0, 0.5, 1, 1.5];
        const spokes = [0, 1, 2, 3, 4, 5, 6, 7].map(spoke =>
            Math.max(...insets.map(inset => contrast(spoke * Math.PI / 4, inset))));
        return [ball.dataset.drawn, Math.min(...spokes)];
    });
}"""


def test_the_edge_of_every_ball_stands_out_from_its_tile_in_every_theme(new_player):
    """Measured in pixels, with each colour on a plain, a chequered, a lit and a gold tile."""
    player, empty = new_player(device_scale_factor=2), "........./"
    player.open(f"#position={empty}{'.ROYGCBP./' * 4}{(empty * 4)[:-1]}")
    page = player.page
    page.evaluate("""() => 'bcdefgh'.split('').forEach(file => {
        const [lit, gold] = [6, 5].map(at => document.querySelector(`[data-cell=${file}${at}]`));
        lit.dataset.awaited = '';
        gold.ariaSelected = 'true';
        gold.firstChild.dataset.drawn += ' selected';
    })""")
    for theme in ("light", "dark", "retro", "desktop"):
        page.evaluate("theme => colorlines.applySettings({ theme })", theme)
        edges = page.evaluate(EDGES, [b64encode(page.screenshot()).decode(), 2])
        assert len(edges) == 28
        assert [(theme, *edge) for edge in edges if edge[1] < 3] == []


LISTEN = """
    window.heard = { notes: 0, buzzes: 0 };
    navigator.audioSession = {};
    navigator.vibrate = () => heard.buzzes++;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
"""


def test_sound_and_vibration_each_have_a_switch(player):
    player.page.add_init_script(LISTEN)
    game = player.resume(played(3, 0)).play(played(3, 0), 12)
    heard = player.page.evaluate("heard")
    assert min(heard.values()) > 0
    assert player.page.evaluate("navigator.audioSession.type") == "ambient"
    player.menu("Settings")
    for switch in ("Sound", "Vibration"):
        player.dialog.get_by_label(switch).uncheck()
    player.press("Close")
    assert player.play(game, 12).score > game.score
    assert player.page.evaluate("heard") == heard
