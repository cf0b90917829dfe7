import json
from itertools import permutations
from random import Random

import pytest

from colorlines import Board
from colorlines.app.storage.puzzles import ACHIEVEMENTS, OUTCOMES, PLACES, PuzzlePlace
from colorlines.app.storage.store import Store
from colorlines.app.ui.markup import Node
from colorlines.coach.steps import finished
from colorlines.puzzles import solver
from colorlines.puzzles.lessons import LESSONS
from colorlines.puzzles.rating import Outcome, rating_of
from colorlines.puzzles.solver import solve
from tests.app.rig import Device, Storage, Tab, find, size

# Red has to fill a1 before b1, which would wall it off.
ROWS = "........R/........R/" + "........./" * 5 + "B......../..RRRG..."
LINK = f"puzzle={ROWS}&goal=line&moves=2"
SWEEP = (
    "puzzle=.B...Y.../..B....../...BYY..Y/..BYBY.../..Y.BY.../.Y..Y..../...BB..../....B..../"
    "....B....&goal=sweep&moves=4"
)


def opened(fragment, storage=None, **options):
    return Tab(storage, fragment, **options).work()


def screen(tab):
    return tab.app.navigation.screen


def entry(tab):
    return screen(tab).source.entry(screen(tab).state)


def win(tab):
    for move in finished(solve(screen(tab).attempt)).moves:
        tab.move(move)
    assert tab.scene.solved
    return tab


def lose(tab):
    while not (attempt := screen(tab).attempt).over:
        tab.move(next(m for m in attempt.board.legal_moves() if not attempt.play(m).solved))
    return tab


def ask(tab):
    return tab.press(next(name for name in tab.buttons if name.startswith("Hint")))


def hint(tab):
    return ask(tab).work().message


def outcomes(tab):
    return OUTCOMES.read(tab.context.store)


def drawn(tab, kind):
    """The cells of the overlay's circles of one class, or in a group of that class."""

    def circles(node, within):
        if isinstance(node, Node):
            within = within or node.attributes.get("class") == kind
            if within and node.tag == "circle":
                column, row = (int(float(node.attributes[axis])) for axis in ("cx", "cy"))
                yield f"{'abcdefghi'[column]}{9 - row}"
            for child in node.children:
                yield from circles(child, within)

    return " ".join(sorted(circles(tab.scene.overlay, within=False)))


def test_a_link_is_played_to_its_end_with_the_goal_in_view():
    tab = opened(LINK)
    assert tab.game.board == Board.parse(ROWS)
    assert "Clear a line 2 moves left" in tab.text
    assert "Clear a line 1 move left" in tab.move("i8-a1").text
    assert (tab.game.board.free, tab.scene.solved) == (74, False)
    assert (tab.move("i9-b1").scene.solved, tab.message) == (True, "Solved!")
    assert tab.text.startswith("Clear a line Solved in 2 moves")
    assert tab.press("Share").device.shared == [
        f"Color Lines puzzle: Clear a line (2 moves)\nhttps://example.org/lines/#{LINK}"
    ]
    assert outcomes(tab) == {}
    assert tab.press("More puzzles").work().fragment == "puzzles"


def test_a_failure_shows_why_and_offers_another_try():
    tab = opened(LINK).move("i8-b1").move("i9-b2")
    why = "Out of moves, and no spare ball has a path to a1."
    assert (tab.message, drawn(tab, "ghost")) == (why, "a1")
    assert (tab.tap("b2").selected, tab.message) == (None, why)
    assert (tab.open("menu").message, tab.back().message, tab.reloaded().message) == ("", why, why)
    assert "1 move left" in tab.press("Undo").text
    tab.move("i9-b2").press("Try again")
    assert (tab.game.board, tab.scene.overlay, tab.message) == (Board.parse(ROWS), None, "")
    win(tab)


def test_a_sweep_fails_at_the_move_that_clears_nothing():
    tab = opened(SWEEP).move("b9-a9")
    assert tab.message.startswith("That move cleared nothing.")
    assert drawn(tab, "rings") == "a9"
    assert win(tab.do("undo")).game.board.free == 81


def test_hints_give_the_colour_the_ball_and_the_move():
    tab = opened(LINK)
    assert (hint(tab), drawn(tab, "rings")) == ("The colour to clear is red.", "c1 d1 e1 i8 i9")
    assert (hint(tab), drawn(tab, "rings"), tab.hint) == ("Move the ball on i9.", "i9", None)
    assert (hint(tab), tab.hint) == ("Move it to a1.", "i9-a1")
    assert hint(tab) == "Move it to a1."
    # The player goes another way, and the colour is not told twice.
    assert hint(tab.move("i8-a1")) == "Move the ball on i9."
    assert (hint(tab), tab.hint) == ("Move it to b1.", "i9-b1")


def test_a_hint_in_a_lost_position_says_so_before_it_takes_moves_back():
    tab = opened(LINK).move("i8-b1")
    assert hint(tab) == "There is no solution from here. The next hint takes back 1 move."
    assert tab.game.board != Board.parse(ROWS)
    assert hint(tab) == "1 move was taken back. The colour to clear is red."
    assert tab.game.board == Board.parse(ROWS)
    assert hint(lose(tab)).startswith("2 moves were taken back.")


@pytest.mark.parametrize(
    "pasted",
    [
        LINK + ".",
        LINK.upper() + ")",
        LINK.replace("&", "&amp;").replace("/", "%2F"),
        f"goal=line&moves=2&puzzle={ROWS}",
        f"goal=line&moves=2&puzzle={ROWS}.",
    ],
)
def test_a_link_reads_the_same_as_chat_apps_deliver_it(pasted):
    assert win(opened(pasted).reloaded())


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (LINK.replace(ROWS, ROWS[:29]), "9 rows, not 3"),
        (LINK.replace("line", "mate"), "goal is one of line, sweep"),
        (LINK.replace("=2", "=7"), "1 to 4 moves"),
        (LINK.replace("B", "X"), "X"),
        (LINK + "&rules=easy", "newer release"),
        ("puzzles=chess", "newer release"),
        ("lesson=chess", "newer release"),
    ],
)
def test_an_unreadable_link_says_why_and_leaves_the_game(fragment, cause):
    tab = opened(fragment)
    assert (tab.fragment, cause in tab.message) == ("", True)


def test_a_link_that_is_cut_anywhere_says_so():
    tab = Tab()
    for length in range(len("puzzle="), len(LINK)):
        assert "cut short" in tab.link(LINK[:length]).message


def test_a_hint_shows_that_it_is_thinking_and_more_taps_change_nothing():
    tab = ask(opened("puzzles"))
    search = tab.app.job
    assert (tab.message, "Hint thinking…" in tab.buttons) == ("Looking for a hint…", True)
    assert ask(tab).do("smart").app.job is search
    assert tab.work().message.startswith("The colour to clear is")


def test_the_hint_button_says_when_it_costs_rating():
    tab = opened("puzzles")
    assert "Hint costs rating" in tab.buttons
    hint(tab)
    for free in (tab, opened(LINK), opened("lesson=gap"), opened("puzzles=streak")):
        assert "Hint" in free.buttons


def test_a_link_that_cannot_be_solved_says_so_however_soon_it_is_played():
    hopeless = LINK.replace("line", "sweep")
    for tab in (opened(hopeless), Tab(fragment=hopeless).move("i9-h9").press("Hint").work()):
        assert (tab.message, tab.buttons) == ("This puzzle cannot be solved.", ["More puzzles"])
        assert tab.tap("i9", "h9").do("undo").game.board == Board.parse(ROWS)


def test_a_link_that_is_too_large_to_check_says_so_and_can_be_played(monkeypatch):
    monkeypatch.setattr(solver, "MOST_STEPS", 5)
    tab = opened(f"puzzle={'RRRR.RRRR/........./' * 4}RRRR.RRRR&goal=sweep&moves=4")
    assert "too large to check" in tab.message
    assert hint(tab) == "No hint could be found for this position."
    assert "3 moves left" in tab.move("a9-e1").text


def test_each_puzzle_outlives_a_reload_and_other_links_and_the_game_is_untouched():
    tab = Tab().play(12)
    game, before = tab.game, tab.storage.documents()
    board = tab.link(LINK).move("i8-a1").game.board
    assert tab.reloaded().game.board == board
    rated = tab.link("puzzles").work().game.board
    win(tab.link(SWEEP))
    assert tab.link(LINK).game.board == board
    assert tab.link("puzzles").work().game.board == rated
    assert tab.do("leave").game == game
    assert before.items() <= tab.storage.documents().items()


def test_a_solved_link_stays_solved_on_a_reload_and_starts_over_when_it_is_opened_again():
    tab = win(opened(LINK))
    assert tab.reloaded().scene.solved
    assert opened(LINK, tab.storage).game.board == Board.parse(ROWS)


def test_a_second_tab_follows_and_cannot_skip_a_puzzle_twice():
    one = opened("puzzles")
    two = opened("puzzles", one.storage)
    win(one)
    two.app.refresh()
    assert two.scene.solved
    board = one.press("Next puzzle").game.board
    assert two.press("Next puzzle").game.board == board
    assert len(outcomes(two)) == 1


def test_a_clean_solution_raises_the_rating_and_undo_is_free():
    tab = opened("puzzles")
    first, board = entry(tab), tab.game.board
    win(tab.move(first.solution.split()[0]).press("Undo"))
    rating = rating_of(outcomes(tab).values())
    assert rating > 800
    assert f"Rating {rating} +{rating - 800}" in tab.buttons
    assert "Difficulty 1 of 5" in tab.text
    assert tab.press("Next puzzle").game.board != board
    assert f"Rating {rating}" in tab.buttons


@pytest.mark.parametrize("miss", [hint, lose])
def test_a_hint_or_a_failure_counts_once_and_a_reload_does_not_undo_that(miss):
    tab = opened("puzzles")
    miss(tab)
    counted = outcomes(tab)
    assert rating_of(counted.values()) < 800
    assert outcomes(win(tab.reloaded().work().press("Undo").do("undo").do("undo"))) == counted


def test_a_puzzle_can_be_skipped_only_once_it_has_counted():
    tab = opened("puzzles")
    board = tab.game.board
    assert (tab.press("Skip").game.board, tab.message) == (board, "Try it first, or take a hint.")
    hint(tab)
    assert tab.do("new").game.board != board


def test_a_theme_is_practised_to_its_end_and_the_sheet_shows_how_it_went():
    tab = Tab().open("puzzles").press("Crosses").work()
    lose(win(tab).press("Next puzzle"))
    assert "cross" in entry(tab).themes
    assert "Crosses 1 of 2 solved" in tab.back().buttons
    assert "does not compare you with other players." in tab.text
    assert len(next(find(tab.screen, "polyline")).attributes["points"].split()) == 3

    pack = screen(lose(tab.press("Crosses 1 of 2 solved").work())).source.pack
    tried = {entry.id: Outcome(1, True, 800, 0) for entry in pack if "cross" in entry.themes}
    OUTCOMES.merge(tab.context.store, tried)
    tab.app.refresh()
    assert tab.press("Skip").message == "You have tried every puzzle of this kind."


@pytest.mark.parametrize("fragment", ["puzzles", "puzzles=streak"])
def test_a_waiting_puzzle_that_was_met_elsewhere_does_not_come_again(fragment):
    tab = win(opened(fragment)).press("Next puzzle")
    waiting, step = entry(tab).id, screen(tab).state.step
    OUTCOMES.merge(tab.context.store, {waiting: Outcome(1, True, 800, 0)})
    again = opened(fragment, tab.storage)
    tab.app.refresh()
    for each in (tab, again):
        assert (entry(each).id != waiting, screen(each).state.step) == (True, step)


def test_a_streak_with_no_untried_puzzle_left_keeps_the_one_in_play():
    tab = opened("puzzles=streak")
    tried = {each.id: Outcome(1, True, 800, 0) for each in screen(tab).source.pack}
    OUTCOMES.merge(tab.context.store, tried)
    board = tab.move(entry(tab).solution.split()[0]).game.board
    assert tab.reloaded().work().game.board == board


def test_a_streak_gets_harder_until_a_failure_and_keeps_its_best():
    tab, ratings = opened("puzzles=streak"), []
    assert hint(tab) == "There are no hints while the streak lasts."
    for _ in range(3):
        ratings.append(entry(tab).rating)
        win(tab).press("Next puzzle")
    assert ratings == sorted(ratings) != [ratings[0]] * 3
    tab = lose(tab.reloaded().work())
    assert "The streak is over. Your best is 3." in tab.text
    assert "Streak 3" in win(tab.press("Try again")).buttons
    assert "Streak 1" in win(tab.press("New streak")).buttons
    assert "Puzzle streak Best: 3" in tab.press("Streak 1").buttons


def test_the_daily_puzzle_is_everyones_and_sits_beside_the_daily_game():
    tab = Tab().open("calendar").press("Daily puzzle").work()
    assert tab.game.board == opened("puzzles=daily").game.board
    assert "Daily puzzle Solved today" in win(tab).open("calendar").buttons
    assert opened("puzzles=daily", tab.storage).scene.solved
    tomorrow = opened("puzzles=daily", tab.storage, day="2026-12-26")
    assert (tomorrow.scene.title, tomorrow.scene.solved) == ("Daily puzzle, 2026-12-26", False)
    assert "Daily puzzle Not solved yet" in tomorrow.open("puzzles").buttons


def test_an_untouched_daily_puzzle_changes_at_midnight():
    tab, new = opened("puzzles=daily"), opened("puzzles=daily", day="2026-12-26")
    before = tab.storage.documents()
    assert tab.wait(days=1).scene.title == "Daily puzzle, 2026-12-26"
    assert tab.game.board == tab.reloaded().work().game.board == new.game.board
    assert tab.storage.documents() == before


def test_a_solved_daily_puzzle_leads_to_the_new_one():
    tab = win(opened("puzzles=daily")).wait(days=1)
    assert tab.scene.solved
    assert tab.press("Today’s puzzle").scene.title == "Daily puzzle, 2026-12-26"
    assert "More puzzles" in win(tab).buttons


def test_midnight_does_not_swap_a_daily_puzzle_that_is_begun():
    tab = opened("puzzles=daily")
    tab.move(entry(tab).solution.split()[0])
    tab.device.day = "2026-12-26"
    again = tab.reloaded().work()
    assert (again.game.board, again.scene.title) == (tab.game.board, "Daily puzzle, 2026-12-25")
    assert "Daily puzzle Not solved yet" in win(again).open("puzzles").buttons


def offline(_name):
    raise OSError("Failed to fetch")


@pytest.mark.parametrize("asset", [offline, lambda _name: b"<html>Sign in</html>\n"])
def test_a_pack_that_fails_gets_a_message_and_another_try(asset):
    tab = Tab(fragment="puzzles")
    assert tab.tap("e5").do("smart").do("new").message == "Loading the puzzles…"
    tab.device.asset = asset
    assert tab.work().message.startswith("The puzzles could not be loaded.")
    del tab.device.asset
    win(tab.press("Try again").work())


def test_every_lesson_leads_to_the_next_and_needs_no_pack():
    tab = Tab()
    tab.device.asset = offline
    tab.open("lessons").press("Five in a row")
    for lesson in LESSONS.values():
        assert (tab.scene.title, lesson.text in tab.text) == (lesson.title, True)
        for number in range(1, len(lesson.boards)):
            assert f"Puzzle {number}/3" in tab.buttons
            win(tab).press("Next puzzle")
        assert win(tab).message == "You have finished this lesson!"
        assert ("Practise" in tab.buttons) == bool(lesson.theme)
        tab.do("new")
    assert (tab.fragment, outcomes(tab)) == ("puzzles", {})
    assert tab.back().text.count("Finished") == len(LESSONS)


def test_a_saved_puzzle_that_no_longer_fits_is_replaced():
    tab = opened(LINK).move("i8-a1")
    ((slot, go),) = PLACES.read(tab.context.store).items()
    odd = {
        slot: go._replace(stamp=go.stamp + 1, played="a5-a6"),
        "rated": PuzzlePlace(1, "0badf00d"),
    }
    PLACES.merge(tab.context.store, odd | {"lesson:gap": PuzzlePlace(1, "0badf00d", step=7)})
    for fragment in (LINK, "puzzles", "lesson=gap"):
        win(opened(fragment, tab.storage))


def test_progress_is_exported_and_merges():
    phone, laptop = win(opened("puzzles=streak")), lose(opened("puzzles=daily"))
    both = outcomes(phone) | outcomes(laptop)
    laptop.import_file(phone.export())
    assert (outcomes(laptop), len(both)) == (both, 2)
    assert "Puzzle streak Best: 1" in laptop.open("puzzles").buttons


ROWS_OF = {
    OUTCOMES: lambda r: (f"{r.randrange(2500):08x}", Outcome(r.randrange(99), False, 800, 1)),
    PLACES: lambda r: (
        r.choice(["rated", f"link:{r.randrange(900)}"]),
        PuzzlePlace(r.randrange(99), "0" * 8),
    ),
    ACHIEVEMENTS: lambda r: (r.choice(["streak", "daily"]), r.randrange(99)),
}


@pytest.mark.parametrize("table", ROWS_OF, ids=lambda table: table.name)
def test_tables_merge_alike_in_any_order_and_however_often(table):
    random, merged = Random(1), []
    devices = [dict(ROWS_OF[table](random) for _ in range(2000)) for _ in range(3)]
    for order in list(permutations(devices))[::2]:
        store = Store(Storage(), Device("", 0))
        for rows in (*order, order[0]):
            table.merge(store, rows)
        merged.append(table.read(store))
    assert merged == [merged[0]] * 3


def test_a_lifetime_of_progress_stays_under_100_kb():
    store = Store(storage := Storage(), Device("", 0))
    at = 2_100_000_000
    OUTCOMES.merge(store, {f"{n:08x}": Outcome(at, False, 2000, 1023) for n in range(9000)})
    played = " ".join(["a1-b2"] * 6)
    PLACES.merge(store, {f"link:{n:08x}": PuzzlePlace(at, f"{n:08x}", played) for n in range(9000)})
    assert 70_000 < size(storage.items) < 90_000


@pytest.mark.parametrize("row", [[1, True, 10**9, 0], [1, 1, 800, 0], [1, True], None])
def test_a_damaged_outcome_costs_no_other(row):
    document = {"v": 2, "0000000a": [1, True, 800, 0], "0000000b": row}
    tab = Tab(Storage({"colorlines.puzzle-outcomes": json.dumps(document)}))
    assert "Rating 914" in tab.open("puzzles").text


def test_a_screen_reader_hears_the_goal_and_the_moves_left():
    tab = opened(LINK)
    assert tab.app.take_feedback().spoken == "Clear a line. No new balls will land. 2 moves left."
    assert tab.move("i8-a1").app.take_feedback().spoken == "Moved red from i8 to a1. 1 move left."
    assert tab.reloaded().app.take_feedback().spoken.endswith("will land. 1 move left.")


@pytest.mark.parametrize("fragment", [LINK, "puzzles=daily", "lesson=six"])
def test_the_menu_shares_a_link_that_opens_the_same_puzzle(fragment):
    tab = opened(fragment).open("share")
    (text,) = tab.press(tab.buttons[-1]).device.shared
    assert opened(text.partition("#")[2], day="2030-01-01").game.board == tab.game.board


def test_a_failed_puzzle_outlasts_a_reload_and_not_a_new_visit():
    tab = lose(opened("puzzles"))
    failed = screen(tab).attempt
    assert screen(tab.reloaded().work()).attempt == failed
    assert screen(opened("puzzles", tab.storage)).attempt.puzzle != failed.puzzle


SOURCES = ["puzzles", "puzzles=cross", "puzzles=streak", "puzzles=daily", "lesson=gap", LINK]


@pytest.mark.parametrize("fragment", SOURCES)
@pytest.mark.parametrize("solved_before", [False, True])
def test_opening_stores_nothing_and_a_reload_or_a_new_tab_shows_the_same(fragment, solved_before):
    storage = win(opened(fragment)).storage if solved_before else Storage()
    before = storage.documents()
    tab = opened(fragment, storage, day="2026-12-26")
    assert not tab.scene.solved
    for again in (tab.reloaded().work(), opened(fragment, storage, day="2026-12-26")):
        assert (again.game.board, again.text) == (tab.game.board, tab.text)
    assert storage.documents() == before
    tab.move(finished(solve(screen(tab).attempt)).moves[0])
    assert storage.documents() != before
    assert tab.reloaded().work().game.board == tab.game.board


@pytest.mark.parametrize(
    ("fragment", "shown"), [("puzzles=streak", "Streak 2"), ("lesson=gap", "Puzzle 3/3")]
)
def test_a_later_look_on_another_device_does_not_replace_progress(fragment, shown):
    phone = win(win(opened(fragment)).press("Next puzzle")).press("Next puzzle")
    phone.import_file(opened(fragment).export())
    assert shown in phone.reloaded().work().buttons


def test_a_daily_puzzle_solved_under_a_wrong_date_does_not_hide_todays():
    storage = win(opened("puzzles=daily", day="2036-01-01")).storage
    assert "Daily puzzle Solved today" not in opened("", storage).open("puzzles").text
    assert "Daily puzzle Solved today" in win(opened("puzzles=daily", storage)).open("puzzles").text
