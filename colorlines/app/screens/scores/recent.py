"""The last fifty games, and the unfinished ones that have no board."""

from functools import partial

from colorlines.app.context import Sheet
from colorlines.app.game.linked_mode import linked_title
from colorlines.app.links import Place
from colorlines.app.links.reading import route_of
from colorlines.app.storage.finishing import give_board
from colorlines.app.storage.games import BOARDS, read_game, read_games, write_progress
from colorlines.app.storage.results import Result, latest, read_results
from colorlines.app.storage.saves import Kind, Save
from colorlines.app.storage.store import Store
from colorlines.app.text import _, explained
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h
from colorlines.app.ui.speech import moves_phrase, points_phrase, rules_name
from colorlines.app.widgets.result_lists import result_rows
from colorlines.engine.errors import RefusalError

_FIRST_SHOWN = 3


class RecentSheet(Sheet):
    """Recent games: the newest first, each with its replay."""

    reopens_on_back = True
    _shows_all = False

    def _show_all(self) -> None:
        self._shows_all = True

    def _go_on_with(self, name: str) -> None:
        context = self.context
        save = read_game(context.store, name)
        if save is None:
            return
        if not save.link:
            give_board(context.store, save)
            context.change_settings(rules=save.game.rules)
            context.navigator.go(Place.HOME)
            return
        write_progress(context.store, save)  # A link opens the last played game on its deal.
        try:
            context.navigator.go(route_of(f"#{save.link}"))
        except RefusalError as error:
            context.say(explained(error))

    def render(self) -> Node:
        rows = result_rows(self.context, latest(read_results(self.context.store)), _title)
        empty = h("p.empty", _("No finished games yet."))
        finished = h("ul.results", *rows) if rows else empty
        return framed(_("Recent games"), self.dismiss, self._unfinished(), finished)

    def _unfinished(self) -> Node | None:
        tiles = [self._tile(save) for save in _games_off_the_board(self.context.store)]
        if len(tiles) > _FIRST_SHOWN and not self._shows_all:
            tiles[_FIRST_SHOWN:] = [button(self._show_all, _("Show all"))]
        return h("section.unfinished", h("h3", _("Unfinished")), *tiles) if tiles else None

    def _tile(self, save: Save) -> Node:
        game = save.game
        title = linked_title(self.context, save) if save.link else rules_name(game.rules)
        details = [points_phrase(game.score), moves_phrase(game.move_count)]
        if save.link and game.rules != "classic":
            details.insert(0, rules_name(game.rules))
        details.append(self.context.device.format_date(save.day, "date"))
        label = h("strong", _("Continue: {game}").format(game=title))
        go_on = partial(self._go_on_with, save.document)
        return button(go_on, label, " ", h("small", " · ".join(details)), look="tile")


def _title(result: Result) -> str:
    return _("Daily game") if result.daily else rules_name(result.rules)


def _games_off_the_board(store: Store) -> list[Save]:
    """The unfinished games that only Recent games leads to, the last played first."""
    on_board = {name for board in BOARDS.read(store).values() for name in board[1:]}
    unfinished = (save for save in read_games(store) if save.played and not save.over)
    return [s for s in unfinished if s.kind is not Kind.DAILY and s.document not in on_board]
