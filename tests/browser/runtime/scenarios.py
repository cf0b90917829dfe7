"""Work whose results must be the same in every Python. Each scenario yields what it sees.

This module also runs inside the site's runtime, so it needs only the standard library:

    python -m tests.browser.runtime.scenarios SCENARIO FOLDER_OF_ASSETS
"""

import binascii
import datetime
import json
import math
import re
import struct
import sys
import zlib
from itertools import count
from pathlib import Path

from colorlines import Game, best_move
from colorlines.app.text import LANGUAGES, use_catalogue
from colorlines.coach import weights
from colorlines.coach.steps import finished
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.pack import read_pack
from colorlines.puzzles.solver import solve
from tests.app import monkey, rig
from tests.app.rig import Storage, Tab
from tests.positions import DATA, long_record, played

LONE_SURROGATE = "\ud83d"
AWKWARD_TEXTS = [
    *LANGUAGES.values(),
    *("Straße İı ǅ ΐ ﬁ Σς", "e\u0301\u0323", "👩🏽‍🚀🇻🇳", "مرحبا\u202e", "\x00\x1f\x85\u2028\ufeff"),
    *(LONE_SURROGATE, f"a\udc00{LONE_SURROGATE}", "\U0010ffff"),
    *("٣", "१२", "１２", "²", "Ⅷ", "½", "1_0", "-0", "1e400", "nan", "9" * 20, "9" * 5000),
]
SHEETS = ["fame", "recent", "statistics", "settings", "menu"]


def golden_records():
    golden = json.loads((DATA / "golden.json").read_bytes())
    for record in [*(case["record"] for case in golden), long_record()]:
        game = Game.decode(record)
        yield str(game.board), game.preview, game.score, game.encode()


def coach():
    game = Game.new(seed=7)
    for _ in range(20):
        move = best_move(game.board, game.preview)
        game = game.play(move)
        yield str(move)
    tab = Tab.resuming(game).do("coach").work()
    yield tab.hint, tab.message


def review():
    tab = Tab(fragment=f"game={played(3).encode()}").work()
    for _ in range(played(3).move_count):
        yield tab.text, monkey.digest(tab.view)
        tab.do("step", "-1").work()


def puzzles():
    for entry in read_pack(rig.Device.asset(None, "pack.tsv"))[::60]:
        yield entry.id, [str(move) for move in finished(solve(Attempt.of(entry.puzzle))).moves]


def stored_and_exported_data():
    for path in sorted(DATA.glob("stored-*.json")):
        yield from _all_that_shows(Tab(Storage(json.loads(path.read_bytes()))))
    for path in sorted(DATA.glob("export-*.json")):
        yield from _all_that_shows(Tab().import_file(path.read_bytes()))


def the_monkey():
    yield from monkey.run(seed=1, steps=300)


def every_language():
    for language in LANGUAGES:
        tab = Tab().import_file((DATA / "export-9afc569.json").read_bytes())
        if language != "en":
            use_catalogue(rig.Device.asset(None, f"{language}.mo"))
        yield from (tab.open(sheet).text for sheet in SHEETS)
        yield tab.link(f"game={played(3).encode()}&review").work().text
        use_catalogue(None)


def awkward_text_in_the_game():
    for text in AWKWARD_TEXTS:
        tab = Tab.resuming(played(3, 14)).do("new").save_as(text)
        yield tab.text
        exported = tab.press("New").export()
        yield Tab().import_file(exported).open("fame").text
        for link in ("{}", "seed={}", "seed=1&beat={}", "daily=2026-01-{}", "game={}"):
            yield Tab(fragment=link.format(text)).message
        yield Tab().import_file(f'{{"version": {text}}}'.encode(errors="surrogatepass")).message


def awkward_text_in_the_library():
    for text in AWKWARD_TEXTS:
        yield text.upper(), text.title(), text.casefold(), text.split(), repr(text), f"{text:*^9.3}"
        yield text.isdigit(), text.isalnum(), text.isprintable(), re.findall(r"(?i)\d|\w+", text)
        yield json.loads(json.dumps(text)), _outcome(int, text), _outcome(float, text)
        for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-32-be", "latin-1", "ascii"):
            yield _outcome(text.encode, codec), text.encode(codec, "replace").decode(codec)


def numbers_and_dates():
    huge = 7**40_000  # CPython hands the largest conversions and divisions to `_pylong`.
    limit = sys.get_int_max_str_digits()
    yield _outcome(str, huge)
    sys.set_int_max_str_digits(0)
    yield str(huge), int(str(huge)) == huge, hex(huge // 3**30_000), hex(math.isqrt(huge))
    sys.set_int_max_str_digits(limit)
    for number in (0.1, 2.675, 1e22, 5e-324, 1.7976931348623157e308, 12345.678):
        yield repr(number), f"{number:,.2f}", round(number, 2), struct.pack("<d", number)
        yield f"{math.log(number):.9} {math.sqrt(number):.9} {math.tanh(number):.9}"
    for day in (datetime.date.min, datetime.date(2028, 2, 29), datetime.date.max):
        yield day.isoformat(), day.toordinal(), tuple(day.isocalendar()), day.strftime("%a %b %d")
    packed = zlib.compress(long_record().encode())
    yield binascii.crc32(zlib.decompress(packed)), binascii.b2a_base64(bytes(range(256)))


def every_character():
    """Unicode grows, so this is the same only in Pythons of one version."""
    for start in range(0, sys.maxunicode, 0x1000):
        block = "".join(map(chr, range(start, start + 0x1000)))
        cases = block.upper(), block.lower(), block.casefold(), block.title(), repr(block)
        kinds = [re.findall(f"{kind}+", block) for kind in (r"\w", r"\d", r"\s")]
        yield binascii.crc32(ascii((cases, kinds)).encode())


def _all_that_shows(tab):
    yield tab.message, tab.game.encode()
    for sheet in SHEETS:
        yield tab.open(sheet).text
        tab.do("dismiss")
    yield tab.export()


def _outcome(function, argument):
    """The result, or the kind of error. The wording of an error differs between versions."""
    try:
        return function(argument)
    except ValueError as error:
        return type(error).__name__


def run(scenario, assets):
    """All that a scenario sees, as lines of ASCII. `assets` holds the files that a page fetches."""
    rig.numbers = count(1)
    rig.Device.asset = lambda _, name: Path(assets, name).read_bytes()
    list(weights.load(rig.Device.asset(None, "weights.bin")))
    return "\n".join(map(ascii, globals()[scenario]()))


if __name__ == "__main__":
    sys.stdout.write(run(*sys.argv[1:]))
