"""The last fifty games, and the unfinished ones that have no board."""

from functools import partial

from colorlines.app.context import Sheet
from colorlines.app.game.linked import linked_title
from colorlines.app.links import Place, route_of
from colorlines.app.storage.endings import full_board
from colorlines.app.storage.kept import as_last_played, kept_games
from colorlines.app.storage.merging import give_board
from colorlines.app.storage.results import RECENT, Result, Results
from colorlines.app.storage.saves import Save, write_save
from colorlines.app.text import _, explained
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h
from colorlines.app.ui.speech import moves_phrase, points_phrase, rules_name
from colorlines.app.widgets.result_lists import result_rows
from colorlines.engine.errors import RefusalError
from colorlines.engine.rules import RULE_SETS

_FIRST_SHOWN = 3


class RecentSheet(Sheet):
    """Newest first, each with its replay."""

    reopens_on_back = True
    _shows_all = False

    def _show_all(self) -> None:
        self._shows_all = True

    def _go_on_with(self, name: str) -> None:
        context = self.context
        save = kept_games(context.store).get(name)
        if save is None:
            return
        if not save.link:
            give_board(context.store, name, save)
            context.change_settings(rules=save.game.rules)
            context.navigator.go(Place.HOME)
            return
        save = as_last_played(context.store, save, context.device.now())
        context.store.write(name, write_save(save))
        try:
            context.navigator.go(route_of(f"#{save.link}"))
        except RefusalError as error:
            context.say(explained(error))

    def render(self) -> Node:
        results = dict(reversed(self._results().items()))
        rows = result_rows(self.context, results, _title)
        empty = h("p.empty", _("No finished games yet."))
        finished = h("ul.results", *rows) if rows else empty
        return framed(_("Recent games"), self.dismiss, self._unfinished(), finished)

    def _results(self) -> Results:
        store = self.context.store
        over = (save for rules in RULE_SETS if (save := full_board(store, rules)))
        return RECENT.merged(RECENT.read(store), {save.key: Result.of(save) for save in over})

    def _unfinished(self) -> Node | None:
        games = kept_games(self.context.store).items()
        tiles = [self._tile(name, s) for name, s in games if s.touched and not s.finished]
        if len(tiles) > _FIRST_SHOWN and not self._shows_all:
            tiles[_FIRST_SHOWN:] = [button(self._show_all, _("Show all"))]
        return h("section.unfinished", h("h3", _("Unfinished")), *tiles) if tiles else None

    def _tile(self, name: str, save: Save) -> Node:
        game = save.game
        title = linked_title(self.context, save) if save.link else rules_name(game.rules)
        details = [points_phrase(game.score), moves_phrase(game.move_count)]
        if save.link and game.rules != "classic":
            details.insert(0, rules_name(game.rules))
        if save.day:
            details.append(self.context.device.format_date(save.day, "date"))
        label = h("strong", _("Continue: {game}").format(game=title))
        go_on = partial(self._go_on_with, name)
        return button(go_on, label, " ", h("small", " · ".join(details)), look="tile")


def _title(result: Result) -> str:
    return _("Daily game") if result.daily else rules_name(result.rules)
