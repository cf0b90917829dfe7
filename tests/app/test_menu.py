"""The menu, and the first minute."""

from colorlines import Game, smart_move
from colorlines.app.coaching.schedule import remember
from colorlines.app.ui.shell import shell
from colorlines.engine.rules import RULE_SETS
from tests.app.rig import Tab, find, name_of, text_of


def news(tab):
    return [name_of(b) for b in find(tab.screen, "button") if "title" in b.attributes][2:]


def test_ways_to_play_come_first_then_the_records_then_the_rest():
    buttons = Tab().open("menu").buttons
    order = ["Daily game", "Puzzles", "Watch the coach", "Hall of Fame", "Settings"]
    assert [name for name in buttons if name in order] == order


def test_todays_game_is_marked_until_it_is_played():
    tab = Tab()
    assert news(tab.open("menu")) == ["Daily game"]
    tab.do("dismiss").link("daily").play().do("dismiss")
    assert news(tab.open("menu")) == []
    assert news(tab.wait(days=1).open("menu")) == ["Daily game"]


def test_mistakes_have_a_place_only_while_some_are_due():
    tab = Tab()
    mistake = Game.from_position(tab.game.board).play(smart_move(tab.game.board))
    remember(tab.context.store, mistake.encode(), tab.device.today())
    assert "Your mistakes" not in tab.open("menu").buttons
    assert "Your mistakes 1" in tab.wait(days=1).open("menu").text


def test_muting_is_one_tap():
    tab = Tab().open("menu")
    assert not tab.press("Mute").context.settings.sound
    assert tab.press("Mute").context.settings.sound


def test_every_rule_set_has_a_picture_and_a_line_of_its_own():
    rules = next(find(Tab().open("menu").screen, "fieldset"))
    assert {radio.attributes["value"] for radio in find(rules, "input")} == set(RULE_SETS)
    assert len({repr(picture.children) for picture in find(rules, "svg")}) == len(RULE_SETS)
    assert len({text_of(line) for line in find(rules, "small")}) == len(RULE_SETS)


def test_lines_98_offers_the_desktop_theme_and_the_way_back():
    tab, offer = Tab().set(theme="dark").open("menu"), "Use the 1990s desktop theme"
    assert offer not in tab.text
    assert tab.choose("Lines 98").context.settings.theme == "dark"
    assert tab.choose(offer).context.settings.theme == "desktop"
    assert tab.choose(offer).context.settings.theme == "dark"


def test_what_needs_the_coach_is_absent_in_squares():
    tab = Tab().open("menu").choose("Squares")
    assert "Watch the coach" not in tab.buttons
    assert shell(tab.view)["coach hidden"]
    assert {"Review", "Replay"} & set(tab.do("dismiss").play().buttons) == {"Replay"}


def test_the_install_hint_tells_a_player_with_games_how_to_bring_them():
    tab = Tab()
    tab.device.install_way = lambda: "hint"
    assert "Add to Home Screen" in tab.open("menu").text
    assert "Export" not in tab.text
    assert "use Export here and Import there" in tab.do("dismiss").play(1).open("menu").text


def test_the_prompt_states_the_goal_and_follows_the_player():
    tab = Tab()
    source, target = str(smart_move(tab.game.board)).split("-")
    assert tab.scene.prompt == "Line up five of one colour. Tap a ball to begin."
    assert tab.tap(source).scene.prompt == "Now tap an empty cell to move it there."
    assert tab.tap(target).scene.prompt == "Three more balls land whenever a move clears nothing."
    assert tab.play(1).scene.prompt == "Line up five of one colour."
    assert "lessons" in tab.play(1).scene.prompt
    assert "lessons" in tab.tap(str(smart_move(tab.game.board))[:2]).scene.prompt
    tab.do("deselect")
    while not tab.game.score:
        tab.play(1)
    assert tab.scene.prompt == tab.do("new").press("New").scene.prompt == ""


def test_the_prompt_gives_the_goal_of_the_rules_that_are_played():
    assert Tab().choose_rules("Squares").scene.prompt.startswith("Make a square of four")
    veteran = Tab().play(20)
    assert veteran.link("seed=4&rules=blocks").scene.prompt.startswith("Join seven")
    assert veteran.link("seed=4&rules=easy").scene.prompt == ""


def test_the_offer_of_other_rules_stays_as_the_way_back():
    values = shell(Tab().choose_rules("Squares").play(5).view)
    assert (values["rules-offer hidden"], values["these-rules text"]) == (False, "Squares")


def test_the_offers_end_with_the_first_game():
    tab = Tab()
    assert (shell(tab.view)["rules-offer hidden"], tab.view.offer_shapes) == (False, True)
    assert tab.do("shapes").reloaded().view.shapes
    tab.play().press("New")
    assert (shell(tab.view)["rules-offer hidden"], tab.view.offer_shapes) == (True, False)
