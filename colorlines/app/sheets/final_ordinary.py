"""The final score of an ordinary game, which can enter the Hall of Fame."""

from colorlines.app.markup import Node, h
from colorlines.app.sheets.final import FinalSheet, review_and_share
from colorlines.app.sheets.results import fame_list
from colorlines.app.storage.results import FAME, Result, Results, famous, top_ten
from colorlines.app.storage.settings import LONGEST_NAME
from colorlines.app.text import _


class OrdinaryFinalSheet(FinalSheet):
    """It asks for a name, and then shows the entry in its place."""

    def on_save(self, name: str) -> None:
        """Enter the Hall of Fame, which closes the game."""
        if self._can_enter(FAME.read(self.app.store)):
            name = " ".join(name.split())[:LONGEST_NAME]
            FAME.merge(self.app.store, {self.mode.save.id: self._result()._replace(name=name)})
            self.mode.close()
            self.app.change_settings(name=name)

    def render(self) -> Node:
        """Its contents."""
        fame = FAME.read(self.app.store)
        can_enter = self._can_enter(fame)
        return self.screen(
            self._name_form() if can_enter else None,
            self._hall_of_fame(fame) if self.mode.save.id in fame else None,
            h("div.row", *review_and_share()),
            new_is_next=not can_enter,
        )

    def _name_form(self) -> Node:
        field = h(
            "input",
            type="text",
            id="name",
            value=self.app.settings.name,
            maxlength=LONGEST_NAME,
            dir="auto",
            autocomplete="nickname",
        )
        label = h("label", _("Name"), **{"for": "name"})
        save = h("button.primary", _("Save"), type="submit")
        return h("form.field", label, field, save, data_submit="save")

    def _hall_of_fame(self, fame: Results) -> Node:
        save = self.mode.save
        results, title = top_ten(fame, save.game.rules), _("Hall of Fame")
        if save.id not in results:
            results = top_ten(fame, save.game.rules, unassisted=True)
            title = _("Hall of Fame: unassisted games")
        return h("section", h("h3", title), fame_list(self.app.device, results, save.id))

    def _result(self) -> Result:
        return Result.of(self.mode.save, self.app.device.now(), self.app.device.today())

    def _can_enter(self, fame: Results) -> bool:
        save = self.mode.save
        if save.closed or save.id in fame:
            return False
        return save.id in famous(fame | {save.id: self._result()})
