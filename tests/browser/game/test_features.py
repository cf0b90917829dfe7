"""The binding for the coach, the links, the daily game, the languages and the guide."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from colorlines import Game, best_move, smart_move
from tests.browser.idle import count_work, wait_until_idle
from tests.positions import played

GAME = played(3, 25)
CLICK_AT_ONCE = "selectors => selectors.forEach(each => document.querySelector(each).click())"


def test_the_coach_gives_cpythons_answer_and_a_move_cancels_it(player):
    count_work(player.page)
    player.resume(GAME).press("Coach")
    expect(player.message).to_contain_text("assisted")
    source, target = str(best_move(GAME.board, GAME.preview, "deep")).split("-")
    expect(player.cell(source)).to_have_attribute("data-hint", "from")
    expect(player.cell(target)).to_have_attribute("data-hint", "to")

    # The move comes in the same instant as the question, so the coach can't have finished.
    game = player.play(GAME, 1)
    move = smart_move(game.board)
    cells = [f'[data-cell="{name}"]' for name in str(move).split("-")]
    player.page.evaluate(CLICK_AT_ONCE, ["#coach", *cells])
    wait_until_idle(player.page)
    player.sees(game.play(move))
    assert player.marked("[data-hint]") == []


def test_watching_and_pausing(player):
    count_work(player.page)
    player.resume(GAME).menu("Watch the coach")
    player.page.get_by_label("Fast").check()
    expect(player.page.locator("#score")).not_to_have_text("0")
    assert not player.page.evaluate("isIdle()")
    player.press("Pause")
    board = player.board()
    wait_until_idle(player.page)
    assert player.board() == board
    player.press("My game")
    player.sees(GAME)


def test_a_shared_link_pasted_into_an_open_tab(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).resume(GAME)
    player.menu("Share")
    player.dialog.get_by_role("button", name="Challenge").tap()
    expect(player.dialog).to_contain_text("Copied")
    link = player.page.evaluate("navigator.clipboard.readText()").split()[-1]
    player.page.goto(link + ".")
    expect(player.page.locator("#title")).to_have_text("Race against a friend")
    game = player.play(Game.new(3), 2)
    player.reload().sees(game)

    player.page.goto(link[:-1])
    expect(player.message).to_contain_text("cut short or altered")
    player.sees(game)
    player.press("My game")
    player.sees(GAME)


def test_the_daily_game_goes_by_the_local_date_and_uses_the_share_sheet(new_player):
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 20, tzinfo=UTC))
    player.page.add_init_script("navigator.share = async ({ text }) => { window.shared = text }")
    player.open().menu("Daily game")
    player.press("Play today's game")
    game = player.play(Game.new(20270302), 5)
    player.page.clock.set_fixed_time(datetime(2027, 3, 2, 12, tzinfo=UTC))
    player.reload().sees(game)
    game = player.play(game, 1000)
    expect(player.dialog).to_be_visible()
    player.press("Share the result")
    lines = player.page.evaluate("shared").splitlines()
    assert (lines[0], lines[-1]) == (
        "Color Lines · Daily game · Mar 2, 2027",
        f"{player.url}#race={game.encode()}",
    )


def test_the_language_comes_from_the_browser_and_can_be_changed(new_player):
    player = new_player(locale="ru-RU")
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 12, tzinfo=UTC))
    player.resume(played(3, 22)).page.locator("#new").tap()
    player.dialog.locator("[type=submit]").tap()
    expect(player.dialog.get_by_role("listitem")).to_contain_text("22 хода · 1 мар. 2027")
    player.page.keyboard.press("Escape")
    player.page.locator("#menu").tap()
    expect(player.dialog.get_by_role("link").first).to_have_attribute(
        "href", "guide/ru/how-to-play.html"
    )
    player.press("Настройки")
    player.dialog.get_by_role("combobox").select_option("English")
    player.press("Close")
    expect(player.reload().button("Smart Move")).to_be_visible()
    expect(player.page.get_by_role("gridcell", name="empty").first).to_be_visible()


def test_the_guide_opens_from_the_menu_and_leads_back_to_the_same_game(player):
    game = player.open("#seed=3").play(Game.new(3), 2)
    player.press("Menu")
    player.dialog.get_by_role("link", name="Guide").tap()
    player.page.get_by_role("link", name="How the pathfinder works").first.tap()
    player.page.wait_for_url("**/pathfinder.html")
    player.ready().page.evaluate(f"location.hash = 'position=R{'......../.' * 8}........'")
    expect(player.message).to_have_text("Where can the ball on a9 go?")
    player.tap("c3")
    player.page.get_by_role("link", name="Back to the game").tap()
    player.page.wait_for_url("**/#seed=3")
    player.ready().sees(game)


def test_install_is_offered_where_the_browser_does_and_hinted_on_ios(new_player):
    player = new_player().open()
    offer = (
        "Object.assign(new Event('beforeinstallprompt'), { prompt() { window.prompted = true } })"
    )
    player.page.evaluate(f"dispatchEvent({offer})")
    player.menu("Install")
    assert player.page.evaluate("prompted")
    expect(player.button("Install")).to_have_count(0)

    iphone = new_player(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)").open()
    iphone.press("Menu")
    expect(iphone.dialog).to_contain_text("Add to Home Screen")
