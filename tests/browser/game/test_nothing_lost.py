"""Each fault of storage, injected in a real browser."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from colorlines import Game, smart_move
from tests.positions import DATA, long_record, played
from tools.saved_game import stored_form, stored_settings

GAME = played(3, 20)
BREAK_AT_THE_NEXT_TAP = """() => addEventListener("pointerdown", () => {
    %s = () => { throw Error("boom") };
})"""
KEEP_AUDIO = """AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this }
}"""
WATCH_WRITES = """() => {
    const put = Storage.prototype.setItem;
    window.ballsWhenSaved = [];
    Storage.prototype.setItem = function (key, text) {
        const balls = document.querySelectorAll('#board [data-ball]');
        if (key.includes('.game:')) ballsWhenSaved.push(balls.length);
        put.call(this, key, text);
    };
}"""
FILL = """() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
        try { localStorage.setItem(count++, 'x'.repeat(size)); } catch { size >>= 1; }
    }
}"""


def import_file(player, data):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files({"name": "export.json", "mimeType": "application/json", "buffer": data})
    return player.page.locator("#sheet-status")


def test_a_move_is_saved_before_it_is_drawn_and_outlives_a_killed_tab(player, new_player):
    player.resume(Game.new(3)).page.evaluate(WATCH_WRITES)
    game = player.play(Game.new(3), 2)
    assert player.page.evaluate("ballsWhenSaved") == [5, 8]
    other = new_player(beside=player)
    player.page.close()
    other.open().sees(game)
    other.press("Undo", "Undo")
    other.sees(Game.new(3))


def test_the_final_score_is_open_again_after_a_reload(player):
    player.resume(GAME).press("New")
    expect(player.reload().dialog).to_contain_text("Final score")
    player.press("Back to the game")
    player.sees(player.play(GAME, 1))


def test_a_long_game_resumes_and_undoes(player):
    game = Game.decode(long_record())
    player.resume(game).sees(game)
    player.play(game, 1)
    player.press("Undo", "Undo")  # The second answers the question.
    player.sees(game)


def test_a_stale_tab_catches_up(player, new_player):
    other = new_player(beside=player.resume(Game.new(3))).open()
    game = player.play(Game.new(3), 20)
    expect(other.page.locator("#best")).to_have_text(str(game.score))
    other.page.bring_to_front()
    expect(other.page.locator("#free")).to_have_text(str(game.board.free))
    game = other.play(game, 1)
    other.press("New")
    other.dialog.get_by_label("Name").fill("Ada")
    other.press("Save")
    expect(player.dialog.get_by_role("listitem")).to_contain_text("Ada")
    player.sees(game)


def test_damaged_data_is_set_aside_and_newer_data_is_left_alone(player):
    newer = {"colorlines.results": '{"v":3,"entries":[]}'}
    player.store(stored_form(GAME) | newer | {"colorlines.best": "{oops"}).open().sees(GAME)
    expect(player.message).to_contain_text("damaged")
    player.menu("Hall of Fame")
    expect(player.dialog).to_contain_text("Update the game")
    stored = player.page.evaluate("({...localStorage})")
    assert [text for key, text in stored.items() if ".aside:" in key] == ["{oops"]
    assert newer.items() <= stored.items()


def test_full_storage_plays_on_and_says_so(player):
    # Full before the start, or the first paint's copy of the page would shrink and make room.
    player.store(stored_form(Game.new(3))).page.add_init_script(f"({FILL})()")
    game = player.open().play(Game.new(3), 12)
    player.sees(game)
    expect(player.message).to_contain_text("can't save")
    assert player.saved_game() != game
    player.page.evaluate("localStorage.removeItem(0)")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert player.saved_game() == game
    expect(player.message).not_to_contain_text("can't save")


def test_refusing_storage_plays_on_and_says_so(player):
    refuse = "{ get() { throw new DOMException('No', 'SecurityError'); } }"
    player.page.add_init_script(f"Object.defineProperty(window, 'localStorage', {refuse})")
    player.open("#seed=3").sees(player.play(Game.new(3), 3))
    expect(player.message).to_contain_text("can't save")


def test_an_audio_device_that_will_not_open_only_means_silence(player):
    player.page.add_init_script("AudioContext = function () { throw Error('no device') }")
    player.resume(GAME).sees(player.play(GAME, 2))
    expect(player.dialog).to_have_count(0)


@pytest.mark.parametrize(
    "broken", ["Element.prototype.animate", "AudioContext.prototype.createOscillator"]
)
def test_an_unexpected_error_is_shown_with_the_record_and_the_save_is_kept(lively, broken):
    move = smart_move(GAME.board)
    game, (source, target) = GAME.play(move), str(move).split("-")
    lively.page.add_init_script(KEEP_AUDIO)
    lively.resume(GAME).tap(source)
    lively.page.wait_for_function("() => window.audio?.state == 'running'")
    lively.page.evaluate(BREAK_AT_THE_NEXT_TAP % broken)
    lively.tap(target)
    expect(lively.dialog).to_contain_text("Something went wrong")
    report = lively.dialog.get_by_role("textbox").input_value()
    assert (Game.decode(report.split()[0]), "boom" in report) == (game, True)
    assert lively.errors.pop() == report
    with lively.page.expect_navigation():
        lively.press("Reload")
    lively.ready().sees(game)


def test_export_here_and_import_there(player, new_player):
    player.store(json.loads((DATA / "stored-v1.json").read_text(encoding="utf-8"))).open()
    game = player.saved_game()
    player.menu("Settings")
    with player.page.expect_download() as download:
        player.press("Export")
    contents = json.loads(download.value.path().read_text(encoding="utf-8"))
    resaved = json.dumps(contents, indent=2, ensure_ascii=False).replace("\n", "\r\n")

    other = new_player().open()
    other.menu("Settings")
    for data, cause in [
        (b"PK\x03\x04", "not JSON"),
        (b"[" * 9999, "not a Color Lines"),
        (b" " * 10_000_001, "10 MB"),
    ]:
        expect(import_file(other, data)).to_contain_text(cause)
    expect(import_file(other, resaved.encode("utf-16"))).to_contain_text("1 unfinished game")
    expect(import_file(other, b"")).to_contain_text("empty")
    expect(import_file(other, resaved.encode("utf-8-sig"))).to_contain_text("nothing new")
    expect(other.page.locator("html")).to_have_attribute("data-theme", "retro")
    other.press("Close")
    other.sees(game)
    other.menu("Hall of Fame")
    expect(other.dialog.get_by_role("listitem")).to_contain_text("Ада 李")


def test_persistent_storage_is_asked_for_with_the_first_points(player):
    player.page.add_init_script(
        "StorageManager.prototype.persist = async () => (window.asked = true)"
    )
    game = player.resume(Game.new(3)).play(Game.new(3), 1)
    assert player.page.evaluate("window.asked") is None
    assert player.play(game, 12).score
    assert player.page.evaluate("window.asked") is True


def test_a_safari_tab_warns_once_that_it_erases_records(player):
    player.page.add_init_script("navigator.standalone = false")
    player.resume(GAME).press("New")
    expect(player.dialog).to_contain_text("Safari erases")
    expect(player.reload().dialog).to_contain_text("Final score")
    assert "Safari" not in player.dialog.inner_text()


def test_a_name_is_kept_as_it_is_typed_and_new_enters_it(player):
    player.resume(GAME).press("New")
    field = player.dialog.get_by_label("Name")
    field.press_sequentially("Aa")
    field.press("ArrowLeft")
    field.press_sequentially("dd")
    expect(player.reload().dialog.get_by_label("Name")).to_have_value("Adda")
    player.press("New")
    player.menu("Hall of Fame")
    expect(player.dialog.get_by_role("listitem")).to_contain_text("Adda")


def test_a_tab_reloads_into_its_own_rules_from_the_first_paint_on(player):
    game = Game.new(3, "lines98")
    player.store(stored_settings(rules="lines98")).resume(game)
    player.page.evaluate("s => { Object.assign(localStorage, s) }", stored_settings(rules="easy"))
    player.page.reload(wait_until="domcontentloaded")
    assert player.board() == game.board
    player.ready().sees(game)


def test_the_clock_ticks_and_midnight_deals_the_next_daily_game(player):
    player.page.clock.install(time=datetime.fromisoformat("2026-12-25T23:00"))
    player.store(stored_settings(clock=True)).resume(GAME)
    player.page.clock.run_for("01:00")
    player.page.clock.fast_forward("05:00")  # as when the device sleeps
    expect(player.page.locator("#clock")).to_have_text(re.compile(r"^1:\d\d$"))
    player.page.evaluate("localStorage.removeItem('colorlines.settings')")
    player.page.evaluate("dispatchEvent(new Event('storage')); location.hash = 'daily'")
    expect(player.page.locator("#title")).to_contain_text("25")
    player.page.clock.fast_forward("01:00:00")
    expect(player.message).to_contain_text("A new day")
    player.sees(Game.new(20261226))
