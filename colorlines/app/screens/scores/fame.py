"""The Hall of Fame, and changing an entry of it."""

from colorlines.app.context import Context, Sheet
from colorlines.app.screens.scores.by_rules import SheetByRules
from colorlines.app.storage.games import board_game, write_game
from colorlines.app.storage.results import (
    ENTRY_CHANGES,
    EntryChange,
    Result,
    hall_of_fame,
    tidy_name,
    top_ten,
)
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h, icon_button, switch
from colorlines.app.ui.speech import moves_phrase, points_phrase
from colorlines.app.widgets.question import Question
from colorlines.app.widgets.result_lists import fame_list, name_form
from colorlines.engine.rules import RULE_SETS


class FameSheet(SheetByRules):
    """The Hall of Fame: the ten best games, or the ten best that had no help."""

    unassisted = False
    editing = False

    def _filter(self, unassisted: bool) -> None:
        self.unassisted = unassisted

    def _toggle_editing(self) -> None:
        self.editing = not self.editing

    def render(self) -> Node:
        fame = hall_of_fame(self.context.store)
        results = top_ten(fame, self.rules, unassisted=self.unassisted)
        label = _("Done") if self.editing else _("Rename or remove")
        return framed(
            _("Hall of Fame"),
            self.dismiss,
            self.rules_choice(),
            switch(self._filter, _("Unassisted games only"), on=self.unassisted),
            fame_list(self.context, results, row_button=self._pencil if self.editing else None),
            button(self._toggle_editing, label, look="plain") if results or self.editing else None,
        )

    def _pencil(self, key: str, result: Result) -> Node:
        label = _("Change the entry that scored {score}").format(score=result.score)
        sheet = EntrySheet(self.context, key, result)
        return icon_button(lambda: self.context.navigator.open(sheet), "pencil", label)


class EntrySheet(Sheet):
    """The sheet on which one entry is renamed or removed."""

    def __init__(self, context: Context, key: str, result: Result) -> None:
        super().__init__(context)
        self._key, self._name, self._old_name = key, result.name, result.name
        self._summary = f"{points_phrase(result.score)} · {moves_phrase(result.moves)}"

    def _type(self, name: str) -> None:
        self._name = name

    def _change(self, name: str = "", *, removed: bool = False) -> None:
        change = EntryChange(removed, self.context.store.new_stamp(), name)
        ENTRY_CHANGES.merge(self.context.store, {self._key: change})
        self.dismiss()

    def _rename(self, typed: str) -> None:
        """The new name is offered next, even by a game whose final score has shown the old one."""
        store, name = self.context.store, tidy_name(typed)
        self.context.change_settings(name=name)
        for save in filter(None, (board_game(store, rules) for rules in RULE_SETS)):
            if not save.finished and tidy_name(save.name) == self._old_name:
                write_game(store, save._replace(name=name))
        self._change(name)

    def _ask_to_remove(self) -> None:
        detail = _("It leaves the Hall of Fame for good. Best and the statistics stay.")
        self.context.navigator.open(
            Question(
                self.context,
                _("Remove this entry?"),
                detail,
                _("Remove"),
                lambda: self._change(removed=True),
            )
        )

    def render(self) -> Node:
        return framed(
            _("Change the entry"),
            self.dismiss,
            h("p", self._summary),
            name_form(self._name, self._type, self._rename),
            button(self._ask_to_remove, _("Remove")),
        )
