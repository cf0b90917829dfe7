"""Joins the demonstration to the elements of `static/guide/pathfinder.html`."""

import json
from functools import cache

from pyscript import document, ffi, when, window

from colorlines import pathfinder
from colorlines.app.text import _, add_catalogue, use_catalogue
from colorlines.engine.grid import NAMES
from colorlines.pathfinder import drawing
from colorlines.pathfinder.demo import Demo
from colorlines.pathfinder.stages import Moment, Stride
from colorlines.web import transfers
from colorlines.web.catalogues import catalogue
from colorlines.web.dom import Event, by_id, set_attribute, take_intents
from colorlines.web.tree import Tree

_PAUSES = {Stride.LINE: 450, Stride.CELL: 220, Stride.WAVE: 750, Stride.BALL: 1400}  # milliseconds
_ARROWS = {"ArrowLeft": "back", "ArrowRight": "next"}


class PathfinderPage:
    """The pathfinder's page in the browser. The address bar always holds the board's link."""

    def __init__(self) -> None:
        language = document.documentElement.lang
        use_catalogue(catalogue(language))
        add_catalogue(catalogue(language, pathfinder))
        self._demo = Demo()
        self._variable = Tree(by_id("variable"), lambda action: action())
        self._seen = Tree(by_id("seen"), lambda action: action())
        self._on_time = ffi.create_proxy(self._tick)
        self._timer = 0

    def take_over(self) -> None:
        """Draw, then listen, beginning with the intents that have waited."""
        self._follow_link()
        when("hashchange", [window])(self._follow_link)
        when("keydown", [document])(self._on_key)
        take_intents(self._handle)

    def _follow_link(self) -> None:
        self._demo.follow(window.location.hash[1:])
        self._draw()
        if self._demo.refusal:  # On a phone, the message is below the first screen.
            by_id("message").scrollIntoView(ffi.to_js({"block": "center"}))

    def _handle(self, intent: str, value: str = "") -> None:
        if intent == "share":
            self._share()
        elif intent != "hover":
            before = self._demo.problem
            self._demo.handle(intent, value)
            if self._demo.problem != before:
                fragment = f"#{self._demo.problem.fragment}"
                window.history.replaceState(window.history.state, "", fragment)
                by_id("shared").hidden = True
            self._draw()

    def _on_key(self, event: Event) -> None:
        """Step with the arrow keys, except on the board and the radio buttons, which use them."""
        is_modified = event.altKey or event.ctrlKey or event.metaKey or event.shiftKey
        is_taken = self._demo.editing or event.target.closest("#board, input")
        if event.key in _ARROWS and not is_modified and not is_taken:
            event.preventDefault()
            self._handle(_ARROWS[event.key])

    def _tick(self) -> None:
        self._demo.tick()
        self._draw()

    def _share(self) -> None:
        public = document.querySelector('meta[property="og:url"]')
        address = public.content if public else window.location.origin + window.location.pathname
        link = f"{address}#{self._demo.problem.fragment}"

        def answer(was_copied: bool) -> None:
            by_id("shared").hidden = False
            said = _("Copied to the clipboard.") if was_copied else _("Copy this text:")
            by_id("shared-text").textContent = said
            by_id("shared-link").textContent = "" if was_copied else link

        transfers.share(link, None, answer)

    def _draw(self) -> None:
        demo, moment = self._demo, self._demo.moment
        self._draw_board(moment)
        self._draw_controls()
        self._draw_code()
        self._variable.show(drawing.variable(demo.stage.variable, moment.items))
        seen = (f"{cell}:{steps}" for cell, steps in moment.seen.items())
        self._seen.show(drawing.variable("seen", seen))
        # A screen reader could not keep up with a run that is playing.
        by_id("message").setAttribute("aria-live", "off" if demo.playing else "polite")
        by_id("message").textContent = demo.refusal or moment.message
        window.clearTimeout(self._timer)
        if demo.playing:
            self._timer = window.setTimeout(self._on_time, _PAUSES[demo.stride])

    def _draw_board(self, moment: Moment) -> None:
        board = self._demo.problem.board
        looks = (tuple(drawing.cell_attributes(board, moment, name).items()) for name in NAMES)
        window.colorlines.setLooks("".join(map(_code_of, looks)))

    def _draw_controls(self) -> None:
        demo = self._demo
        by_id("demo").setAttribute("data-stage", demo.stage.name)
        by_id("stepping").hidden, by_id("editing").hidden = demo.editing, not demo.editing
        by_id("edit").setAttribute("aria-pressed", json.dumps(demo.editing))
        enabled = {"restart": demo.can_restart, "back": demo.can_go_back, "next": demo.can_go_on}
        for name, is_enabled in enabled.items():
            by_id(name).setAttribute("aria-disabled", json.dumps(not is_enabled))
        by_id("play-label").textContent = _("Pause") if demo.playing else _("Run")
        by_id("play").toggleAttribute("data-playing", demo.playing)
        for stride in Stride:
            by_id(f"stride-{stride.value}").parentNode.hidden = stride not in demo.stage.strides
        chosen = f"stage-{demo.stage.name}", f"stride-{demo.stride.value}", f"colour-{demo.colour}"
        for name in chosen:
            by_id(name).checked = True

    def _draw_code(self) -> None:
        demo = self._demo
        for listing in document.querySelectorAll("#code pre"):
            listing.hidden = listing.id != f"code-{demo.stage.name}"
        set_attribute(document.querySelector("#code [aria-current]"), "aria-current", None)
        by_id(f"{demo.stage.name}-{demo.line}").setAttribute("aria-current", "step")


@cache
def _code_of(attributes: tuple[tuple[str, str | None], ...]) -> str:
    """The character by which cells.js knows a cell's attributes."""
    return str(window.colorlines.defineLook(json.dumps(dict(attributes))))
