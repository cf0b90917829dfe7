"""Ten years of heavy play must fit in the 5,000,000 characters that browsers give."""

from datetime import date, timedelta

from colorlines import Game
from colorlines.app.storage.games import OLD_COPIES
from colorlines.app.storage.log import DAYS, LOGS, DailyScore, LoggedGame
from colorlines.app.storage.puzzles import OUTCOMES, PLACES, SOLVED_DAYS, PuzzlePlace
from colorlines.app.storage.results import RESULTS, Result
from colorlines.app.storage.reviews import ACCURACY, MISTAKES, Scorecard, StoredMistake
from colorlines.app.storage.rows import key_of
from colorlines.engine import record
from colorlines.engine.rules import RULE_SETS
from colorlines.puzzles.rating import Outcome
from tests.app.rig import Tab, size
from tests.app.test_review_storage import RECORD, TALLY
from tests.positions import long_record

YEARS, GAMES_A_DAY, MOVES, STAMP = 10, 10, 1000, 1_900_000_000
DATES = [(date(2027, 1, 1) + timedelta(days)).isoformat() for days in range(365 * YEARS)]


def keys(count, salt=""):
    return [key_of(f"{salt}{number}") for number in range(count)]


def test_ten_years_of_heavy_play_fit_and_can_be_exported():
    """Whatever has no bound is filled for every day, and the rest is filled up to its bound."""
    tab = Tab(day=DATES[0])
    store, packed = tab.context.store, record.read(long_record())[1]
    for seed in range(110):
        tab.link(f"seed={seed}").play(1)
    for _ in range(40):
        tab.wait(days=1).link("daily").play(1)
    assert (len(store.names("game:linked")), len(store.names("game:daily"))) == (100, 30)

    logged, game = (
        keys(len(DATES) * GAMES_A_DAY),
        LoggedGame(0, 1234, 567, STAMP, 210, 170, 30, 10, 2, 1),
    )
    for digit in "0123456789abcdef":
        LOGS["classic", digit].merge(store, {key: game for key in logged if key[0] == digit})
    OLD_COPIES.merge(store, dict.fromkeys(keys(YEARS * 52 * len(RULE_SETS)), True))
    DAYS.merge(store, dict.fromkeys(DATES[50:], DailyScore(1234, 567, True)))
    for rules in RULE_SETS:
        text = record.write(Game.new(1, rules).deal, packed[: MOVES * record.MOVE_WIDTH])
        result = Result(True, False, "Ада" * 13, 0, DATES[0], rules, 0, MOVES, 9999, False, text)
        results = {
            key: result._replace(assisted=n < 50, stamp=STAMP * 2 * (n > 60) + n, score=999 - n)
            for n, key in enumerate(keys(120, rules))
        }
        RESULTS.merge(store, results)
        if RULE_SETS[rules].of_lines:
            card = Scorecard(True, STAMP, STAMP, "0" * 12, 567, 100, TALLY)
            ACCURACY.merge(store, {f"{rules}:{2**47 + n}": card for n in range(999)})
    assert len(RESULTS.read(store)) == 50 + 20 * len(RULE_SETS)
    mistake = StoredMistake(10, STAMP, DATES[0], 2, RECORD)
    MISTAKES.merge(store, {key[:8]: mistake for key in keys(9000)})
    OUTCOMES.merge(store, {key[:8]: Outcome(STAMP, False, 2000, 1023) for key in keys(9000)})
    PLACES.merge(store, {f"link:{k}": PuzzlePlace(STAMP, k, "a1-b2 " * 6) for k in keys(99)})
    SOLVED_DAYS.merge(store, dict.fromkeys(DATES, True))

    print(size(tab.storage.items))
    assert 3_000_000 < size(tab.storage.items) < 4_000_000
    assert Tab().import_file(tab.export()).message.startswith("Imported.")
