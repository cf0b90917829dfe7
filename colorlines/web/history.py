"""Keeps the browser's history like the application's trail, so that Back and a reload are right."""

from typing import Any

from pyscript import ffi, when, window

from colorlines.app.app import App
from colorlines.web.dom import Act

_FOREIGN = "?"  # an entry that the trail does not want


class History:
    """Each entry's state holds the trail that leads to it, and how deep the entry lies."""

    def __init__(self, app: App, act: Act) -> None:
        self._app = app
        self._act = act
        self._entries: list[str] = []  # the browser's, up to the present one
        self._wanted: list[str] = []
        self._going_back = (
            False  # The browser takes its time over that, and the page does not wait.
        )
        self._fragment = ""
        window.history.scrollRestoration = "manual"
        when("popstate", [window])(self._on_travel)

    def open(self) -> None:
        """Tell the application where the page is."""
        fragment, state = window.location.hash[1:], window.history.state
        if hasattr(state, "trail"):
            self._read(state)
            self._app.restore(list(state.trail))
        else:
            # The link that is open already takes no new entry when it is entered again.
            kept = self._entries[:-1] if fragment == self._fragment else self._entries
            self._entries = [*kept, _FOREIGN]
            self._app.follow(fragment)

    def mirror(self, trail: tuple[str, ...]) -> None:
        """Make the history hold these entries."""
        self._wanted = list(trail)
        if not self._going_back and self._entries != self._wanted:
            self._catch_up()

    def _catch_up(self) -> None:
        entries, wanted = self._entries, self._wanted
        depth = 0
        while depth < min(len(entries), len(wanted)) - 1 and entries[depth] == wanted[depth]:
            depth += 1
        if surplus := len(entries) - 1 - depth:
            # Written first, for a reload meanwhile, and so that Forward reopens nothing.
            self._write(window.history.replaceState, wanted, len(entries) - 1)
            self._going_back = True
            window.history.go(-surplus)
            return
        for at in range(depth, len(wanted)):
            change = window.history.pushState if at > depth else window.history.replaceState
            self._write(change, wanted[: at + 1], at)
        self._entries = wanted

    def _write(self, change: Any, trail: list[str], depth: int) -> None:  # noqa: ANN401
        link = next(entry for entry in reversed(trail) if entry.startswith("#"))
        address = window.location.pathname + window.location.search + link.removesuffix("#")
        change(ffi.to_js({"trail": trail, "depth": depth}), "", address)
        self._fragment = window.location.hash[1:]

    def _read(self, state: Any) -> None:  # noqa: ANN401
        depth = min(state.depth, window.history.length - 1)
        self._entries = [*state.trail, *[_FOREIGN] * depth][: depth + 1]
        self._fragment = window.location.hash[1:]

    def _on_travel(self) -> None:
        ours, self._going_back = self._going_back, False
        if ours and hasattr(window.history.state, "trail"):
            self._read(window.history.state)
            self._act(lambda: None)
        else:
            self._act(self.open)
