"""The page hooks of docs/architecture.md that lead through the menu."""

from playwright.sync_api import expect


def test_the_menus_buttons_and_the_theme_have_their_fixed_names(player):
    player.open()
    for name in ("Puzzles", "Hall of Fame", "Statistics", "Recent games", "Settings"):
        player.menu(name)
        expect(player.dialog.get_by_role("heading", level=2)).to_have_text(name)
        player.page.keyboard.press("Escape")
        expect(player.dialog).to_have_count(0)
    root = player.page.locator("html")
    expect(root).to_have_attribute("data-theme", "light")
    player.menu("Settings")
    player.dialog.get_by_label("Dark").check()
    expect(root).to_have_attribute("data-theme", "dark")
