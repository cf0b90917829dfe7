"""A page, and what a player does with it."""

import json

from playwright.sync_api import expect

from colorlines import Board, Game, smart_move
from tools.saved_game import stored_form

CENTRES = """() => Object.fromEntries([...document.querySelectorAll('[data-cell]')].map(cell => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [cell.dataset.cell, [x + width / 2, y + height / 2]];
}))"""
UNSHIELDED = """async () => {
    while (document.getElementById('shield')) await new Promise(done => setTimeout(done, 20));
}"""


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        self._stores = 0
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.dialog = page.locator("dialog[open]")
        self.message = page.locator("#message")

    def store(self, items):
        """Fill localStorage just before the next page runs, and only that once."""
        self._stores += 1
        self.page.add_init_script(
            f"if (location.host && !sessionStorage.stored{self._stores}) {{"
            f" Object.assign(localStorage, {json.dumps(items)});"
            f" sessionStorage.stored{self._stores} = 1 }}"
        )
        return self

    def resume(self, game):
        return self.store(stored_form(game)).open()

    def open(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
        return self

    def cell(self, name):
        return self.page.locator(f'#board [data-cell="{name}"]')

    def centre(self, target):
        """Of a cell, by name, or of a locator."""
        if isinstance(target, str):
            return tuple(self.page.evaluate(CENTRES)[target])
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *targets):
        """Straight on the glass. It waits for a new screen's shield, and not for stillness."""
        cells = self.page.evaluate(f"() => ({UNSHIELDED})().then({CENTRES})")
        for point in [cells[at] if isinstance(at, str) else self.centre(at) for at in targets]:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def move(self, move):
        self.tap(*str(move).split("-"))

    def button(self, name):
        scope = self.dialog if self.dialog.count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).first.tap() if self.touch else self.button(name).first.click()

    def menu(self, name):
        self.press("Menu", name)

    def board(self):
        cells = "cells => cells.map(cell => cell.dataset.ball ?? '.').join('')"
        return Board.from_cells(self.page.eval_on_selector_all("#board [data-cell]", cells))

    def preview(self):
        balls = "balls => balls.map(ball => ball.dataset.ball)"
        return tuple(self.page.eval_on_selector_all("#preview [data-ball]", balls))

    def marked(self, selector):
        names = "cells => cells.map(cell => cell.dataset.cell)"
        return self.page.eval_on_selector_all(f"#board {selector}", names)

    def hint(self):
        expect(self.page.locator('[data-hint="to"]')).to_have_count(1)
        ends = "end => document.querySelector(`[data-hint=${end}]`).dataset.cell"
        return self.page.evaluate(f"['from', 'to'].map({ends}).join('-')")

    def saved_game(self):
        """The classic game, as it is stored."""
        read = "name => JSON.parse(localStorage[`colorlines.${name}`])"
        document = self.page.evaluate(read, "boards")["classic"][1]
        return Game.decode(self.page.evaluate(read, document)["game"])

    def sees(self, game):
        expect(self.page.locator("#score")).to_have_text(str(game.score))
        assert (self.board(), self.preview()) == (game.board, game.preview)
        balls = "balls => balls.map(ball => ball.dataset.drawn?.replace(/. small/, '')[0] ?? '.')"
        drawn = self.page.eval_on_selector_all("#board i", balls)
        drawn += self.page.eval_on_selector_all("#preview i", balls)
        assert drawn == [*game.board.cells, *game.preview]

    def play(self, game, moves):
        """Follow Smart Move for so many moves, or to the end. Returns the game that should show."""
        taps = []
        for _ in range(moves):
            if not game.over:
                move = smart_move(game.board)
                taps += str(move).split("-")
                game = game.play(move)
        self.tap(*taps)
        return game
