"""The application with a dictionary for storage, and a device that only takes notes."""

from datetime import date, timedelta
from functools import partial
from itertools import count
from pathlib import Path

import colorlines
from colorlines import smart_move
from colorlines.app.app import App
from colorlines.app.intents import Intent
from colorlines.app.links import SheetName
from colorlines.app.storage.saves import Help
from colorlines.app.ui.markup import Node
from colorlines.engine.grid import NAMES
from tools.saved_game import stored_form

numbers = count(1)


class Storage:
    def __init__(self, items=()):
        self.items = dict(items)
        self.room = 5_000_000  # characters, as in a browser
        self.refusing = False

    def _check(self):
        if self.refusing:
            raise OSError("SecurityError")

    def get(self, key):
        self._check()
        return self.items.get(key)

    def put(self, key, text):
        self._check()
        if size(self.items | {key: text}) > self.room:
            raise OSError("QuotaExceededError")
        self.items[key] = text

    def remove(self, key):
        self._check()
        self.items.pop(key, None)

    def keys(self):
        self._check()
        return list(self.items)

    def documents(self):
        return {key: text for key, text in self.items.items() if key != "colorlines.clock"}


def size(items):
    return sum(len(key) + len(text) for key, text in items.items())


class Device:
    def __init__(self, day, seed):
        self.day, self.seed, self.receive_file = day, seed, None
        self.shared, self.files, self.asked_to_keep = [], {}, False
        self.time = 1_800_000_000 + 100_000 * next(numbers)

    def now(self):
        return self.time

    def today(self):
        return self.day

    def random_number(self):
        return next(numbers) * 0x9E3779B97F4B % 2**48

    def format_date(self, day, _style):
        return day

    def apply_settings(self, _settings):
        return "en"

    def catalogue(self, _language):
        return None

    def asset(self, name):
        return next(Path(colorlines.__file__).parent.glob(f"*/{name}")).read_bytes()

    def painted_seed(self):
        seed, self.seed = self.seed, None
        return seed

    def address(self):
        return "https://example.org/lines/"

    def share(self, text, **_answers):
        self.shared.append(text)

    def download(self, name, text):
        self.files[name] = text

    def choose_file(self, receive):
        self.receive_file = receive

    def keep_storage(self):
        self.asked_to_keep = True

    def erases_unused_storage(self):
        return False

    def install_way(self):
        return ""


class Tab:
    """It acts only through intents and links, and uses only the controls that are on screen."""

    def __init__(
        self, storage=None, fragment="", day="2026-12-25", trail=None, seed=3, session=None
    ):
        self.storage = storage or Storage()
        self.device = Device(day, seed)
        self.session = session or Storage()
        self.app = App(self.storage, self.session, self.device)
        self.context = self.app.context
        self.app.restore(trail) if trail else self.app.follow(fragment)

    @classmethod
    def resuming(cls, game, storage=None):
        storage = storage or Storage()
        storage.items |= stored_form(game)
        return cls(storage)

    def reloaded(self):
        return Tab(
            self.storage,
            day=self.device.day,
            trail=self.app.navigation.entries,
            session=self.session,
        )

    @property
    def game(self):
        return self.app.navigation.screen.game

    @property
    def whole_game(self):
        return self.app.navigation.screen.whole_game

    @property
    def assisted(self):
        return self.app.navigation.screen.playthrough.save.help is Help.ASSISTED

    @property
    def fragment(self):
        return self.view.address.removeprefix("#")

    @property
    def view(self):
        return self.app.view()

    @property
    def scene(self):
        return self.view.scene

    @property
    def message(self):
        return self.view.message

    @property
    def selected(self):
        cell = self.scene.marks.selected
        return None if cell is None else NAMES[cell]

    @property
    def hint(self):
        route = self.scene.marks.hint
        return f"{NAMES[route[0]]}-{NAMES[route[-1]]}" if route else None

    @property
    def screen(self):
        view = self.view
        return view.dialog.content if view.dialog else view.scene.panel

    @property
    def text(self):
        return text_of(self.screen)

    @property
    def buttons(self):
        return [name_of(node) for node in find(self.screen, "button")]

    def do(self, intent, value="", after=5):
        self.device.time += after
        self.app.handle(Intent(intent), value)
        return self

    def call(self, action):
        self.device.time += 5
        self.app.call(action)
        return self

    def open(self, sheet):
        return self.call(self.context.link_to(SheetName(sheet)))

    def link(self, fragment):
        self.app.follow(fragment)
        return self

    def back(self):
        self.app.restore(self.app.navigation.entries[:-1])
        return self

    def set(self, **settings):
        self.context.change_settings(**settings)
        return self

    def use(self, node, value=""):
        return self.call(partial(node.action.run, value))

    def choose(self, label):
        """A radio button or a checkbox."""
        whole = next(node for node in find(self.screen, "label") if text_of(node) == label)
        control = next(find(whole, "input"))
        turned = str("checked" not in control.attributes).lower()
        return self.use(control, control.attributes.get("value", turned))

    def choose_rules(self, name):
        return self.open("rules").press(name)

    def slide(self, value):
        return self.use(next(find(self.screen, "input")), str(value))

    def type_name(self, name):
        return self.use(next(find(self.screen, "input")), name)

    def wait(self, days=0, seconds=0):
        for second in range(0, seconds, 10):  # The page's alarm rings every ten seconds.
            self.device.time += min(10, seconds - second)
            self.app.tick()
        self.device.time += days * 86400
        self.device.day = (date.fromisoformat(self.device.day) + timedelta(days)).isoformat()
        self.app.tick()
        return self

    def save_as(self, name):
        return self.use(next(find(self.screen, "form")), name)

    def tap(self, *names):
        for name in names:
            self.do("tap", name)
        return self

    def move(self, move):
        return self.tap(*str(move).split("-"))

    def play(self, moves=1000):
        for _ in range(moves):
            if not self.game.over:
                self.move(smart_move(self.game.board, self.game.rules))
        return self

    def press(self, name):
        return self.use(next(n for n in find(self.screen, "button") if name_of(n) == name))

    def work(self, until=lambda: False):
        while self.app.job and not until():
            self.app.work()
        return self

    def rows(self):
        return [text_of(row) for row in find(self.screen, "li")]

    def export(self):
        self.open("settings").press("Export").do("dismiss")
        return self.device.files.popitem()[1].encode()

    def import_file(self, data):
        """Its message is kept, though Settings is closed again."""
        self.open("settings").press("Import").device.receive_file(data)
        said = self.work().context.message
        self.do("dismiss").context.say(said)
        return self


def find(node, tag):
    if isinstance(node, Node):
        if node.tag == tag:
            yield node
        for child in node.children:
            yield from find(child, tag)


def text_of(node):
    return (
        " ".join(" ".join(map(text_of, node.children)).split()) if isinstance(node, Node) else node
    )


def name_of(node):
    heard = [c for c in node.children if "aria-hidden" not in getattr(c, "attributes", ())]
    return node.attributes.get("aria-label") or text_of(node._replace(children=heard))
