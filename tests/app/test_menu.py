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


def test_the_menu_has_a_dozen_choices_with_one_for_the_rules_and_one_for_the_guide():
    tab = Tab().open("menu")
    links = [link.attributes["href"] for link in find(tab.screen, "a")]
    assert links == ["guide/en/how-to-play.html"]
    assert len([name for name in tab.buttons if name != "Close"] + links) == 12
    assert tab.press("Rules Classic").press("Easy").view.dialog is None
    assert "Rules Easy" in tab.open("menu").buttons


def test_every_rule_set_has_a_picture_and_a_line_of_its_own():
    buttons = list(find(Tab().do("rules").screen, "button"))[1:]
    assert len({repr(each.children[0].children) for each in buttons}) == len(RULE_SETS)
    assert len({text_of(next(find(each, "small"))) for each in buttons}) == len(RULE_SETS)


def test_in_a_linked_game_the_ticked_rule_set_leads_to_the_players_own_game():
    tab = Tab().play(3)
    own = tab.game
    assert tab.link("seed=8").choose_rules("Classic").game == own


def test_turning_the_1990s_theme_off_brings_back_the_players_theme():
    tab, offer = Tab().set(theme="dark").open("rules"), "Use the 1990s theme"
    assert tab.choose(offer).context.settings.theme == "desktop"
    tab = tab.press("Lines 98").reloaded().open("rules")
    assert tab.choose(offer).context.settings.theme == "dark"
    tab.open("settings").choose("Retro").choose("1990s").choose("1990s").open("rules")
    assert tab.choose(offer).context.settings.theme == "retro"


def test_what_needs_the_coach_is_absent_in_squares():
    tab = Tab().choose_rules("Squares").open("menu")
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


def test_the_offer_of_shapes_goes_after_a_few_moves():
    tab = Tab().play(3)
    assert (tab.view.offer_shapes, tab.play(1).view.offer_shapes) == (True, False)
    assert not shell(tab.view)["rules-offer hidden"]
