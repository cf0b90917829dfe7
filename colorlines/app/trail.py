"""What is open, from the first screen to the last sheet. The browser's history mirrors it."""

from collections.abc import Callable, Sequence

from colorlines.app.context import Screen, Sheet
from colorlines.app.links import Place, Route, entry_of, route_of
from colorlines.app.text import _, explained
from colorlines.engine.errors import RefusalError, UnreadableError

_NO_ROUTE = "sheet"  # a screen's own sheet, or one that only its opener can make


class _Step:
    """An entry of the history. After a reload, it is opened only when it comes to show."""

    def __init__(self, entry: str, opened: Screen | Sheet | None = None) -> None:
        self.entry = entry
        self.opened = opened


class Trail:
    """The Navigator, whose methods are described in `context`."""

    def __init__(
        self, open_route: Callable[[Route, bool], Screen | Sheet], say: Callable[[str], None]
    ) -> None:
        self._open_route = open_route
        self._say = say
        self._steps: list[_Step] = []

    @property
    def screen(self) -> Screen:
        return next(s.opened for s in reversed(self._steps) if isinstance(s.opened, Screen))

    @property
    def sheet(self) -> Sheet | None:
        """The one on top, which may be the screen's own."""
        top = self._steps[-1].opened
        return top if isinstance(top, Sheet) else self.screen.sheet()

    @property
    def entries(self) -> list[str]:
        """What the history should hold."""
        return [step.entry for step in self._steps]

    def go(self, route: Route) -> None:
        entry, top = entry_of(route), self._steps[-1].opened if self._steps else None
        # A sheet opens over the screen that shows. One further down may never have been opened.
        start = 0 if entry.startswith("#") else self._screen_depth()
        if route is Place.HOME:  # Nothing lies under the game, so Back leaves it.
            self._enter(route, 0)
        elif entry in self.entries[start:]:
            self._enter(route, self.entries.index(entry, start))
        else:
            self._enter(
                route, len(self._steps) - (isinstance(top, Sheet) and not top.reopens_on_back)
            )

    def replace(self, route: Route) -> None:
        depth = self._screen_depth()
        sheets = self._steps[depth + 1 :]
        if entry_of(route) in self.entries[:depth]:  # Or Back would seem to do nothing.
            depth = self.entries.index(entry_of(route))
        self._enter(route, depth)
        self._steps[depth + 1 :] = sheets

    def open(self, sheet: Sheet) -> None:
        self._say("")
        self._steps.append(_Step(_NO_ROUTE, sheet))

    def back(self) -> None:
        self._restore(self.entries[:-1])

    def follow(self, fragment: str) -> None:
        """Open a link from outside."""
        try:
            route = route_of(f"#{fragment}")
        except RefusalError as error:
            self._refuse(error)
        else:
            self.go(route)

    def restore(self, entries: Sequence[str]) -> None:
        """Show an entry of the history: after Back, Forward or a reload."""
        if self._steps and entries == self.entries[:-1] and (sheet := self.sheet):
            sheet.dismiss()
        else:
            self._restore(entries)

    def settle(self) -> None:
        """Give a screen's own sheet an entry for as long as it shows, so that Back closes it."""
        while self._steps[-1].opened is None:
            self._steps.pop()
        if isinstance(self._steps[-1].opened, Screen) and self.sheet:
            self._steps.append(_Step(_NO_ROUTE))

    def _enter(self, route: Route, depth: int) -> None:
        self._say("")
        try:
            opened = self._open_route(route, True)
        except RefusalError as error:
            self._refuse(error)
            return
        if self._steps:
            self.screen.pause()
        self._steps[depth:] = [_Step(entry_of(route), opened)]

    def _restore(self, entries: Sequence[str]) -> None:
        self._say("")
        known = {(depth, step.entry): step for depth, step in enumerate(self._steps)}
        self._steps = [
            known.get((depth, entry)) or _Step(entry)
            for depth, entry in enumerate(entries or [entry_of(Place.HOME)])
        ]
        try:
            for step in self._steps[self._screen_depth() :]:
                if isinstance(step.opened, Screen):
                    step.opened.refresh()
                elif step.opened is None and step.entry != _NO_ROUTE:
                    step.opened = self._open_route(route_of(step.entry), False)
        except RefusalError as error:
            self._steps = []
            self._refuse(error)

    def _screen_depth(self) -> int:
        return max(depth for depth, entry in enumerate(self.entries) if entry.startswith("#"))

    def _refuse(self, error: RefusalError) -> None:
        """What can't be opened says why, and leaves all as it was."""
        if not self._steps:
            self.go(Place.HOME)
        # Alone, "Row 5 needs 9 cells" would seem to be about the board that shows.
        unclear = isinstance(error, UnreadableError) and "link" not in error.wording
        lead = _("That link can't be opened.") if unclear else ""
        self._say(f"{lead} {explained(error)}".strip())
