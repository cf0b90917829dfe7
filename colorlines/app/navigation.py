"""Which screen and sheets are open, and where Back leads. The browser's history mirrors it."""

from collections.abc import Sequence
from typing import NamedTuple

from colorlines.app.context import Context, Screen, Sheet
from colorlines.app.links import (
    UNNAMED_SHEET,
    Place,
    Route,
    ScreenRoute,
    SheetName,
    entry_of,
    screen_index,
)
from colorlines.app.links.reading import route_of
from colorlines.app.routes import open_screen, open_sheet
from colorlines.app.text import _, explained
from colorlines.engine.errors import RefusalError, UnreadableError


class _Step(NamedTuple):
    """An entry of the history, with what it shows if that has been opened since the page loaded."""

    entry: str
    opened: Screen | Sheet | None = None


class Navigation:
    """The open screen, the sheets over it, and the steps that Back returns to: a `Navigator`.

    Only `_show` changes the screen, and it must be given an opened one. So every sheet has a
    screen under it. The steps behind the screen may be unopened, as they are after a reload.
    """

    context: Context  # It is made after the navigation, because it holds the navigation.
    screen: Screen  # The first `follow` or `restore` sets it.

    def __init__(self) -> None:
        self.address = ""  # the screen's entry in the history; empty until one is open
        self._behind: list[_Step] = []
        self._own_sheet: Sheet | None = None  # one that the screen itself shows, as a final score
        self._sheets: list[tuple[str, Sheet]] = []  # the others, each with its entry

    @property
    def sheet(self) -> Sheet | None:
        """The sheet on top, if any is open."""
        return self._sheets[-1][1] if self._sheets else self._own_sheet

    @property
    def entries(self) -> list[str]:
        """What the browser's history should hold."""
        return [step.entry for step in self._steps()]

    def go(self, route: Route) -> None:
        if isinstance(route, SheetName):
            self._open_named(route)
            return
        steps, entries = self._steps(), self.entries
        if route is Place.HOME:  # Nothing lies behind the ordinary game, so Back leaves the site.
            steps = []
        elif entry_of(route) in entries:
            steps = steps[: entries.index(entry_of(route))]
        elif self._sheets and self._sheets[-1][1].reopens_on_back:
            # A list such as Recent games stays in the history, but only once.
            steps = steps[: entries.index(entries[-1]) + 1]
        elif self._sheets:
            steps.pop()
        self._visit(route, steps, [])

    def replace(self, route: ScreenRoute) -> None:
        # A second entry for the same screen would make Back seem to do nothing.
        depth = [*self.entries[: len(self._behind)], entry_of(route)].index(entry_of(route))
        self._visit(route, self._behind[:depth], self._sheets)

    def open(self, sheet: Sheet) -> None:
        self.context.say("")
        self._sheets.append((UNNAMED_SHEET, sheet))

    def back(self) -> None:
        self._return_to(self.entries[:-1])

    def follow(self, fragment: str) -> None:
        """Open a link from outside."""
        try:
            route = route_of(f"#{fragment}")
        except RefusalError as error:
            self._refuse(error)
        else:
            self.go(route)

    def restore(self, entries: Sequence[str]) -> None:
        """Show the last of these entries, after Back, Forward or a reload."""
        if self.sheet and list(entries) == self.entries[:-1]:
            self.sheet.dismiss()
        else:
            self._return_to(entries)

    def update(self) -> None:
        """Let the screen and the top sheet start their jobs, and ask the screen for its sheet."""
        updated = None
        while updated is not self.screen:  # An update may open another screen.
            updated = self.screen
            updated.update()
        self._own_sheet = self.screen.sheet()
        if self.sheet:
            self.sheet.update()

    def _steps(self) -> list[_Step]:
        if not self.address:
            return []
        own = [_Step(UNNAMED_SHEET)] if self._own_sheet else []
        sheets = [_Step(*sheet) for sheet in self._sheets]
        return [*self._behind, _Step(self.address, self.screen), *own, *sheets]

    def _open_named(self, name: SheetName) -> None:
        self.context.say("")
        sheet, entries = open_sheet(self.context, name), [entry for entry, _sheet in self._sheets]
        self.screen.pause()
        if name.value in entries:
            del self._sheets[entries.index(name.value) :]
        elif self._sheets and not self._sheets[-1][1].reopens_on_back:
            self._sheets.pop()
        self._sheets.append((name.value, sheet))

    def _visit(
        self, route: ScreenRoute, behind: list[_Step], sheets: list[tuple[str, Sheet]]
    ) -> None:
        self.context.say("")
        try:
            screen = open_screen(self.context, route, new_visit=True)
        except RefusalError as error:
            self._refuse(error)
            return
        if self.address:
            self.screen.pause()
        self._show(behind, entry_of(route), screen)
        self._sheets = sheets

    def _return_to(self, entries: Sequence[str]) -> None:
        self.context.say("")
        entries = list(entries) or [entry_of(Place.HOME)]
        known = {(depth, step.entry): step for depth, step in enumerate(self._steps())}
        steps = [known.get((depth, entry), _Step(entry)) for depth, entry in enumerate(entries)]
        depth = screen_index(entries)
        address, kept = steps[depth]
        try:
            screen = kept if isinstance(kept, Screen) else self._reopen(address)
        except RefusalError as error:
            self.go(Place.HOME)
            self._refuse(error)
            return
        self._show(steps[:depth], address, screen)
        for entry, sheet in steps[depth + 1 :]:
            if isinstance(sheet, Sheet):
                self._sheets.append((entry, sheet))
            elif entry != UNNAMED_SHEET:
                self._sheets.append((entry, open_sheet(self.context, SheetName(entry))))
        if kept:
            screen.refresh()

    def _reopen(self, entry: str) -> Screen:
        return open_screen(self.context, route_of(entry), new_visit=False)

    def _show(self, behind: list[_Step], address: str, screen: Screen) -> None:
        self._behind, self.address, self.screen = behind, address, screen
        self._own_sheet, self._sheets = None, []

    def _refuse(self, error: RefusalError) -> None:
        """Say why a route can't be opened. What is open stays open."""
        if not self.address:
            self.go(Place.HOME)
        # Alone, "Row 5 needs 9 cells" would seem to be about the board that shows.
        lead = _("That link can't be opened.") if isinstance(error, UnreadableError) else ""
        self.context.say(f"{lead} {explained(error)}".strip())
