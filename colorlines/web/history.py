"""Makes the browser's history match the application's, so that Back and a reload are right."""

from collections.abc import Sequence
from typing import Any

from pyscript import ffi, when, window

from colorlines.app.app import App
from colorlines.app.links import Place, screen_index
from colorlines.web.dom import Act

_FOREIGN = "?"  # an entry that the application does not want


class TabHistory:
    """The history of a game that has the browser's tab to itself.

    An entry's state holds `trail`, the entries that lead to it; `depth`, its own place among them;
    and `behind`, how many entries lie before the first if a page of the guide opened the game.
    """

    def __init__(self, app: App, act: Act) -> None:
        self._app = app
        self._act = act
        self._entries: list[str] = []  # the browser's, up to the present one
        self._wanted: list[str] = []
        self._going_back = False  # The browser goes back later, and the page does not wait.
        self._behind = 0
        self._fragment = ""
        window.history.scrollRestoration = "manual"
        when("popstate", [window])(self._on_travel)

    def open(self) -> None:
        """Tell the application where the page is."""
        fragment, state = window.location.hash[1:], window.history.state
        self._behind = getattr(state, "behind", self._behind)
        if hasattr(state, "trail"):
            self._read(state)
            self._app.restore(list(state.trail))
        else:
            # The link that is open already takes no new entry when it is entered again.
            kept = self._entries[:-1] if fragment == self._fragment else self._entries
            self._entries = [*kept, _FOREIGN]
            self._app.follow(fragment)
        if window.colorlines.takeReturn():
            self._app.follow("")

    def mirror(self, entries: tuple[str, ...]) -> None:
        """Make the history hold these entries."""
        self._wanted = list(entries)
        if not self._going_back and self._entries != self._wanted:
            self._rewrite()
        if self._behind and not self._going_back and self._entries == [Place.HOME.value]:
            # Nothing may lie behind the ordinary game, so go back past the guide to show it.
            steps, self._behind = self._behind, 0
            self._write(window.history.replaceState, self._entries, 0)
            window.colorlines.returnPastGuide(steps)

    def _rewrite(self) -> None:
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

    def _write(self, change: Any, entries: list[str], depth: int) -> None:  # noqa: ANN401
        state = {"trail": entries, "depth": depth, "behind": self._behind}
        change(ffi.to_js(state), "", _address_of(entries))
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


class FrameHistory:
    """The history of a game that is embedded in another page.

    A frame shares one history with the page around it. So the game never adds an entry and never
    goes back. It only rewrites the entry that it has, so that a reload shows what was open.
    """

    def __init__(self, app: App, act: Act) -> None:
        self._app = app
        self._written: tuple[str, ...] = ()
        when("popstate", [window])(lambda: act(self.open))

    def open(self) -> None:
        """Tell the application where the page is."""
        self._written = ()
        if hasattr(window.history.state, "trail"):
            self._app.restore(list(window.history.state.trail))
        else:
            self._app.follow(window.location.hash[1:])

    def mirror(self, entries: tuple[str, ...]) -> None:
        """Keep all these entries in the state of the frame's one entry."""
        if entries != self._written:
            self._written = entries
            state = ffi.to_js({"trail": list(entries)})
            window.history.replaceState(state, "", _address_of(entries))


def history_for(app: App, act: Act) -> TabHistory | FrameHistory:
    """The kind of history that suits where the game is shown."""
    return (FrameHistory if window.colorlines.isEmbedded else TabHistory)(app, act)


def _address_of(entries: Sequence[str]) -> str:
    """This page's address, with the link of the screen that the entries lead to."""
    link = entries[screen_index(entries)].removesuffix("#")
    return f"{window.location.pathname}{window.location.search}{link}"
