"""Two devices with two tabs each, a moving clock, full storage, and files of any age.

After every step: no game that was played has gone, no result has changed, and every score that
could enter the Hall of Fame is there under its name. It judges by the stored text alone.
"""

import json
from datetime import UTC, datetime
from functools import cache
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from colorlines import Game
from tests.app import rig
from tests.app.rig import Storage, Tab, size

PLACES = st.tuples(st.integers(0, 1), st.integers(0, 1))  # a device and one of its tabs
FILES = st.integers(0, 20)
MOVES = st.sampled_from([1, 15, 200])
decoded = cache(Game.decode)


def documents(storage):
    items = storage.documents().items()
    return {key.removeprefix("colorlines:"): json.loads(text) for key, text in items}


def results(storage, table):
    """As (record, date, name)."""
    rows = documents(storage).get(table, {})
    return {(row[8], row[1], row[7]) for key, row in rows.items() if key != "v"}


def playable(storage):
    saves = [save for save in documents(storage).values() if "record" in save]
    games = {decoded(save["record"]) for save in saves if not save["closed"]}
    return {game for game in games if game.score}


def leads_to(earlier, later):
    return earlier.deal == later.deal and later.packed.startswith(earlier.packed)


class Holdings:
    """What a device, or a file from it, is known to have."""

    def __init__(self, games=(), recent=(), fame=()):
        self.games, self.recent, self.fame = set(games), set(recent), set(fame)

    def __or__(self, other):
        return Holdings(
            self.games | other.games, self.recent | other.recent, self.fame | other.fame
        )


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        rig.numbers = count(1)
        self.time = 1_800_000_000
        self.storages = [Storage(), Storage()]
        self.tabs = {(d, t): self.new_tab(self.storages[d]) for d in (0, 1) for t in (0, 1)}
        self.owed = [Holdings(), Holdings()]
        self.ended = set()  # by a player, or by a full board
        self.files = []
        # Both begin with a copy of one game, since most faults need that.
        self.play((0, 0), stray=False, moves=15)
        self.send((0, 0))

    @property
    def day(self):
        return datetime.fromtimestamp(self.time, UTC).date().isoformat()

    def new_tab(self, storage, fragment=""):
        return Tab(storage, fragment, self.day, seed=None)

    def tab(self, place):
        """The player turns to it."""
        tab = self.tabs[place]
        self.time += 1000
        tab.device.time, tab.device.day = self.time, self.day
        tab.app.refresh()
        return tab

    @rule(place=PLACES, stray=st.booleans(), moves=MOVES)
    def play(self, place, stray, moves):
        tab = self.tab(place)
        if "Back to the game" in tab.buttons:
            tab.press("Back to the game")
        if not tab.save.finished:
            if stray:
                tab.move(tab.game.board.legal_moves()[-1])
            tab.play(moves)
            if tab.game.over:
                self.ended.add(tab.game)

    @rule(place=PLACES, name=st.sampled_from(["Ada", "Bob"]), by_save=st.booleans())
    def end(self, place, name, by_save):
        tab = self.tab(place)
        game = tab.game
        if game.score and "Save" in tab.do("new").buttons:
            tab.save_as(name) if by_save else tab.type_name(name)
            self.owed[place[0]].fame.add((game, name))
        if game.score:
            self.ended.add(game)
            tab.press("New")

    @rule(place=PLACES, slack=st.sampled_from([0, 150, 400, 700]))
    def end_with_little_room(self, place, slack):
        tab = self.tab(place)
        tab.storage.room = size(tab.storage.items) + slack
        if tab.game.score:
            self.ended.add(tab.game)
            tab.do("new").press("New").play(1)
        tab.storage.room = 5_000_000
        self.reload(place)

    @rule(place=PLACES, stray=st.booleans(), moves=MOVES, ends=st.booleans(), sends=st.booleans())
    def sit_down(self, place, stray, moves, ends, sends):
        """A usual run of steps, which chance alone would seldom put together."""
        self.play(place, stray, moves)
        self.nothing_is_lost()
        if ends:
            self.end(place, "Eve", by_save=stray)
            self.nothing_is_lost()
        self.send(place) if sends else self.export(place)

    @rule(place=PLACES, hours=st.sampled_from([0, 3, 24, 72]))
    def reload(self, place, hours=0):
        self.time += hours * 3600
        self.tabs[place] = self.tab(place).reloaded()

    @rule(place=PLACES, fragment=st.sampled_from(["", "daily", "seed=3", "seed=8&beat=50"]))
    def follow_link(self, place, fragment):
        self.tabs[place] = self.new_tab(self.storages[place[0]], fragment)

    @rule(place=PLACES)
    def go_on_with_another(self, place):
        tab = self.tab(place).open("recent")
        waiting = [name for name in tab.buttons if name.startswith("Continue")]
        tab.press(waiting[-1]) if waiting else tab.do("dismiss")

    def export(self, place):
        self.files.append((self.tab(place).export(), self.owed[place[0]] | Holdings()))

    @rule(place=PLACES, which=FILES)
    def import_file(self, place, which):
        file, holdings = self.files[which % len(self.files)]
        assert self.tab(place).import_file(file).message.startswith("Imported")
        self.owed[place[0]] |= holdings

    @rule(place=PLACES)
    def send(self, place):
        self.export(place)
        self.import_file((1 - place[0], place[1]), len(self.files) - 1)

    @precondition(lambda self: len(self.files) > 1)
    @rule(device=st.integers(0, 1), first=FILES, second=FILES)
    def import_in_either_order(self, device, first, second):
        outcomes = []
        for order in ((first, second), (second, first)):
            tab = self.new_tab(Storage(self.storages[device].items))
            for which in order:
                tab.import_file(self.files[which % len(self.files)][0])
            recent = {decoded(record) for record, _day, _name in results(tab.storage, "recent")}
            games = playable(tab.storage)
            over = {game for game in games if game.over}
            outcomes.append((games - over, recent | over, documents(tab.storage).get("days")))
        assert outcomes[0] == outcomes[1]

    @invariant()
    def nothing_is_lost(self):
        for storage, owed in zip(self.storages, self.owed, strict=True):
            recent = {decoded(record) for record, _day, _name in results(storage, "recent")}
            games = playable(storage)
            saves = (save for save in documents(storage).values() if save.get("closed") is True)
            finished = (recent | {decoded(save["record"]) for save in saves}) & self.ended
            for game in owed.games:
                assert any(leads_to(game, later) for later in games | finished), "a game has gone"
            assert owed.recent <= recent, "a result has gone"
            owed.games, owed.recent = games, recent & self.ended

    @invariant()
    def every_score_entered(self):
        for storage, owed in zip(self.storages, self.owed, strict=True):
            fame = {(decoded(record), name) for record, _day, name in results(storage, "fame")}
            lowest = min(game.score for game, _name in fame) if len(fame) >= 10 else 0
            for game, _name in owed.fame:
                # One game that was saved on both devices keeps one of its names.
                names = {(game, name) for held in self.owed for g, name in held.fame if g == game}
                assert game.score <= lowest or names & fame, "a score has not entered"


TestTwoDevices = TwoDevices.TestCase
# Shrinking would take many minutes, and a run of this length can be read as it is.
TestTwoDevices.settings = settings(max_examples=40, stateful_step_count=30, phases=[Phase.generate])
