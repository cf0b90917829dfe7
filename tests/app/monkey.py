"""A seeded monkey, which uses the application at random and fails on any exception or dead control.

It needs only the standard library and tests/data/, so it also runs inside Pyodide. A seed always
gives the same transcript:

    python -m tests.app.monkey SEED STEPS [--thorough]
"""

import inspect
import pkgutil
import re
import sys
from binascii import crc32
from collections import Counter
from functools import partial
from importlib import import_module
from itertools import count
from random import Random

import colorlines.app
from colorlines import smart_move
from colorlines.app.context import Screen, Sheet
from colorlines.app.storage.guesses import GUESSED, Guessed
from colorlines.app.ui.markup import Node
from colorlines.app.ui.shell import shell
from colorlines.engine.grid import NAMES
from tests.app import rig
from tests.app.rig import Storage, Tab, name_of
from tests.positions import long_record, played

TEXTS = ["Ada", "", "<b>李</b>", "x" * 60]
KEYS = [("keys", ""), ("deselect", ""), ("hover", "e5"), ("step", "-1"), ("step", "1")]
PUZZLE = "puzzle=RRRR...../........R" + "/........." * 7 + "&goal=line&moves=1"
# These lead to a position, and rightly do nothing when it already shows.
MAY_REST = ("First position", "Previous move", "Next move", "Last position", "Start again")


class MonkeyError(AssertionError):
    """A fault that the monkey found, with its last steps."""


class Device(rig.Device):
    """A device whose clipboard sometimes refuses."""

    def share(self, text, *, picture, copied, refused):
        super().share(text, picture=picture)
        refused() if len(self.shared) % 2 else copied()


class Monkey:
    """A player with two tabs, who prefers the controls that it has pressed least."""

    def __init__(self, seed):
        self.random = Random(seed).random  # the one method that is the same in every Python
        self.transcript = []
        self.reached = set()  # the classes of the screens and sheets that have shown
        self.pressed = Counter()
        self.seen = {}  # for each control, the ways back to where it first showed
        self._reloads = {}  # by a control and the sheet that led to it, how to reload there
        self._ways = []  # each is a function that opens a tab, and the controls to press in it

    def run(self, steps, *, thorough=False):
        """Take random steps. If `thorough`, then press every control, also after a reload."""
        numbers, rig.numbers = rig.numbers, count(1)
        try:
            self._prepare()
            for _ in range(steps):
                self._step()
            if thorough:
                self._finish_a_round()
                self._press_each_after_a_reload()
                self._press_the_rest()
        except Exception as error:
            raise MonkeyError("\n".join([*self.transcript[-12:], repr(error)])) from error
        finally:
            rig.numbers = numbers
        return self.transcript

    @property
    def unpressed(self):
        return sorted(set(self.seen) - set(self.pressed))

    def _prepare(self):
        """Give every list something to show: a score, two results, a review and a mistake."""
        tab = self._adopt(Tab().play(14).do("new").press("Review").work())
        game = tab.whole_game
        tab.back().save_as("Ada").press("New").link(f"game={played(3).encode()}").work()
        tab.press("Learn from your mistakes").work().press("Show the answer").work()
        tab.link(f"race={game.encode()}&by=Ada").play()
        tab.link("daily").play().do("leave").wait(days=1).play(30)
        self.backup = tab.export()
        self.other = self._adopt(Tab(tab.storage, day=tab.device.day))
        self.tab = tab
        record, squares = game.encode(), played(5, 8, "squares").encode()
        self.links = [
            *["", "daily", "daily=2026-01-01", "watch", "mistakes", "seed=8&beat=5", PUZZLE],
            *["guess", "guess=slow"],
            *["puzzles", "puzzles=streak", "puzzles=daily", "seed=4&rules=blocks", "seed=x", "no"],
            *(f"game={record}{option}" for option in ("", "&review", "&try=3", "&from=5")),
            *[f"game={squares}", f"game={squares}&from=2", f"game={long_record()}&from=700"],
            *[f"race={record}&by=Ada", f"race={squares}", f"race={long_record(moves=720)}"],
        ]

    def _adopt(self, tab):
        tab.device.__class__ = Device
        return tab

    def _pick(self, options):
        return options[int(self.random() * len(options))]

    def _least_done(self, options):
        fewest = min(self.pressed[option] for option in options)
        return self._pick([option for option in options if self.pressed[option] == fewest])

    def _step(self):
        acts = [self._press] * 14 + [self._work, self._link, self._move, self._reload] * 2
        acts += [self._back, self._tap, self._key, self._switch_tabs, self._rarely]
        self._pick(acts)()
        self._look()

    def _note(self, text):
        self.transcript.append(text)

    def _press(self):
        controls = self._controls()
        explore = self.random() < 0.7
        self._use(self._least_done(list(controls)) if explore else self._pick(list(controls)))

    def _use(self, name):
        self._note(f"press {name}")
        self.pressed[name] += 1
        tab = self.tab
        self._ways = [(reopen, [*names, name]) for reopen, names in self._ways]
        tab.app.take_feedback()
        tab.context.say("")  # Saying the same again is an answer too.
        use, must_answer = self._controls()[name]
        before = self._observe()
        use()
        if receive := tab.device.receive_file:
            tab.device.receive_file = None
            tab.call(partial(receive, self._pick([self.backup, b"{"])))
            return
        feedback = tab.app.take_feedback()
        answered = feedback.spoken or feedback.motion.cues or self._observe() != before
        if must_answer and not answered and not name.endswith(MAY_REST):
            raise AssertionError(f"Dead control: {name}")

    def _work(self):
        self._note("work")
        for _ in range(self._pick([1, 20, 200])):
            if self.tab.app.job:
                self.tab.app.work()

    def _link(self):
        link = self._least_done(self.links)
        self.pressed[link] += 1
        self._note(f"link #{link[:80]}")
        self.tab.link(link)
        if self.random() < 0.3:  # Some games must be played to their end.
            self._look()
            self._move()

    def _move(self):
        self._note("move")
        for _ in range(self._pick([1, 3, 12, 80])):
            game = self.tab.game
            if self.tab.app.navigation.sheet or not (move := smart_move(game.board, game.rules)):
                return
            if self.tab.move(self.tab.hint or move).game == game:
                return

    def _reload(self):
        self._note("reload")
        self.tab = self._adopt(self.tab.reloaded())

    def _back(self):
        if len(self.tab.view.history) > 1:
            self._note("back")
            self.tab.back()

    def _tap(self):
        cells = self._pick(NAMES), self._pick(NAMES)
        self._note(f"tap {cells}")
        self.tab.tap(*cells)

    def _key(self):
        intent, value = self._pick(KEYS)
        self._note(f"key {intent} {value}")
        if not self.tab.app.navigation.sheet:
            self.tab.do(intent, value)

    def _switch_tabs(self):
        self._note("other tab")
        self.tab.app.set_hidden(hidden=True)
        self.other.device.day, self.other.device.time = self.tab.device.day, self.tab.device.time
        self.tab, self.other = self.other, self.tab
        self.tab.app.set_hidden(hidden=False)

    def _rarely(self):
        if self.random() < 0.3:
            self._note("midnight")
            self.tab.wait(days=1)

    def _finish_a_round(self):
        """Random presses seldom get through the ten positions of Guess the move."""
        GUESSED.merge(self.tab.context.store, {"vain": Guessed(tried=99)})
        self.tab.link("guess=vain")
        for label in ("Show the answer", "Finish the round"):
            self._wait_and_use(f"ExerciseScreen: {label}")

    def _press_the_rest(self):
        tried = set()
        while waiting := [name for name in self.unpressed if name not in tried]:
            name = waiting[0]
            tried.add(name)
            for reopen, names in self.seen[name]:
                self._note(f"return for {name}")
                self.tab, self._ways = self._adopt(reopen()), []
                if all(map(self._wait_and_use, [*names, name])):
                    break

    def _press_each_after_a_reload(self):
        for (name, _sheet_behind), reopen in list(self._reloads.items()):
            self._note(f"reload for {name}")
            self.tab = self._adopt(reopen())
            self._wait_and_use(name, patience=2)

    def _wait_and_use(self, name, patience=40):
        self._look()
        for _ in range(patience):
            if name in self._controls():
                self._use(name)
                self._look()
                return True
            self._work()
        return False

    def _look(self):
        """Draw, as the page does after every step."""
        tab = self.tab
        navigation = tab.app.navigation
        view = pure_view(tab)
        self.reached |= {type(navigation.screen), type(navigation.sheet)}
        stored, session = dict(tab.storage.items), dict(tab.session.items)
        place = {"day": tab.device.day, "trail": list(view.history)}
        here = lambda: Tab(Storage(stored), session=Storage(session), **place)  # noqa: E731
        self._ways = [(here, []), *self._ways[:8]]
        behind = view.history[-2:-1] if not view.dialog else ()
        led_by = tuple(entry for entry in behind if not entry.startswith("#"))
        for name in self._controls():
            self.seen.setdefault(name, self._ways)
            self._reloads.setdefault((name, led_by), here)
        self._note(f"  {' '.join(entry[:24] for entry in view.history)} {digest(view)}")

    def _observe(self):
        tab = self.tab
        outside = len(tab.device.shared), dict(tab.device.files), dict(tab.storage.items)
        return tab.view, tab.app.job, tab.app.navigation.screen, outside

    def _controls(self):
        """By name, how to use each control that shows, and whether something must then change."""
        tab = self.tab
        view, navigation = tab.view, tab.app.navigation
        owner = type(navigation.sheet or navigation.screen).__name__
        controls = {}
        for node, label in controls_in(view.dialog.content if view.dialog else view.scene.panel):
            name = f"{owner}: " + re.sub(r"\b[a-i][1-9]\b|[-+]?\d+", "#", label)
            # Of controls that differ only in a number, such as a calendar's days, any will do.
            if name not in controls or self.random() < 0.3:
                controls[name] = partial(self._operate, node), is_ready(node)
        if view.dialog:
            controls[f"{owner}: Escape"] = partial(tab.do, "dismiss"), True
        else:
            for intent, value in shell_controls(view):
                controls[f"{owner}: {intent}"] = partial(tab.do, intent, value), True
        return controls

    def _operate(self, node):
        attributes = node.attributes
        kind = attributes.get("type")
        if kind == "checkbox":
            value = str("checked" not in attributes).lower()
        elif kind == "range":
            value = str(int(self.random() * (int(attributes["max"]) + 1)))
        elif node.tag == "select":
            value = self._pick([option.attributes["value"] for option in node.children])
        elif kind == "radio" or node.tag == "button":
            value = attributes.get("value", "")
        else:
            value = self._pick(TEXTS)
        self.tab.use(node, value)


def controls_in(node, label="", *, in_form=False):
    """Each enabled control with its label. One that nothing listens to is dead."""
    if not isinstance(node, Node) or "disabled" in node.attributes:
        return
    if node.attributes.get("aria-disabled") == "true":
        return
    if node.action:
        yield node, label or (name_of(node) if node.tag in ("button", "input") else node.tag)
    elif node.tag in ("button", "input", "select") and not in_form:
        raise AssertionError(f"Dead control: {label or name_of(node)}")
    label = name_of(node)[:40] if node.tag == "label" else label
    for child in node.children:
        yield from controls_in(child, label, in_form=in_form or node.tag == "form")


def is_ready(node):
    """Whether using a control must change something. What is already chosen need not."""
    attributes = node.attributes
    if attributes.get("type") == "radio":
        return "checked" not in attributes
    return attributes.get("type") in ("button", "checkbox") and "aria-current" not in attributes


def shell_controls(view):
    """The intents of those buttons of index.html that show and are enabled."""
    values = shell(view)
    offered = {"menu": True, "leave": not values["leave hidden"]}
    offered["rules"] = not values["rules-offer hidden"]
    offered["shapes"] = not values["shapes-offer hidden"]
    if not values["controls hidden"]:
        for name in ("new", "undo", "redo", "smart", "coach"):
            disabled = values.get(f"{name} aria-disabled") == "true"
            offered[name] = not (disabled or values.get(f"{name} hidden"))
        yield "show_moves", str(not view.show_moves).lower()
    yield from ((name, "") for name, shows in offered.items() if shows)


def pure_view(tab):
    """The view, after a check that asking for it changes nothing and starts no job."""
    app, screen = tab.app, tab.app.navigation.screen
    job, screen.job = screen.job, None  # A screen with no job is the likeliest to start one.
    before = state_of(tab)
    screen.sheet()
    view = app.view()
    after = state_of(tab)
    screen.job = job
    changed = [name for name in after if name not in before or before[name] != after[name]]
    assert not changed, f"view() changed {changed}"
    return app.view() if job else view


def state_of(tab):
    """What is stored, and the fields of the application's objects, by their paths."""
    state = {"storage": dict(tab.storage.items), "session": dict(tab.session.items)}
    visited = set()

    def visit(path, value):
        module = type(value).__module__
        # The store remembers what it has read, which is no change that anyone can see.
        ours = module.startswith("colorlines.app") and not module.startswith("colorlines.app.stor")
        if ours and hasattr(value, "__dict__") and id(value) not in visited:
            visited.add(id(value))
            for name, field in vars(value).items():
                visit(f"{path}.{name}", field)
        state[path] = value.copy() if isinstance(value, list | dict | set) else value

    visit("screen", tab.app.navigation.screen)
    visit("sheet", tab.app.navigation.sheet)
    visit("app", tab.app)
    return state


def digest(view):
    """A checksum of all that the page would show."""

    def plain(node):
        if isinstance(node, Node):
            return node.tag, sorted(node.attributes.items()), [plain(c) for c in node.children]
        return node

    scene = view.scene
    trees = scene.panel, scene.overlay, view.dialog and view.dialog.content
    shown = scene.state.board.cells, scene.marks, view.message, shell(view), [*map(plain, trees)]
    return f"{crc32(ascii(shown).encode()):08x}"


def application_classes():
    """Every class that is defined in colorlines/app/."""
    modules = pkgutil.walk_packages(colorlines.app.__path__, "colorlines.app.")
    names = [module.name for module in modules]
    return {
        value
        for name in names
        for value in vars(import_module(name)).values()
        if inspect.isclass(value) and value.__module__ == name
    }


def all_screens():
    """Every screen and sheet, less those that are only bases for others."""
    classes = {cls for cls in application_classes() if issubclass(cls, Screen | Sheet)}
    return classes - {base for cls in classes for base in cls.__bases__}


def run(seed, steps, *, thorough=False):
    """The transcript of one monkey: each step, then the history and a checksum of the page."""
    return Monkey(seed).run(steps, thorough=thorough)


if __name__ == "__main__":
    lines = run(int(sys.argv[1]), int(sys.argv[2]), thorough="--thorough" in sys.argv)
    sys.stdout.write("\n".join(lines) + "\n")
