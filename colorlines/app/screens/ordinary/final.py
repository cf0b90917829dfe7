"""The final score of an ordinary game, which can enter the Hall of Fame."""

from colorlines.app.game.final import FinalSheet
from colorlines.app.storage.fame import read_fame
from colorlines.app.storage.results import Result, Results, famous, key_in, top_ten
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, h
from colorlines.app.widgets.result_lists import fame_list, name_form


class OrdinaryFinalSheet(FinalSheet):
    """It asks for a name, and then shows the entry in its place."""

    def _type(self, name: str) -> None:
        self.owner.commit(self.owner.save._replace(name=name))

    def _save(self, name: str) -> None:
        if not self.owner.save.closed:
            self._type(name)
            self.owner.close()

    def render(self) -> Node:
        save, fame = self.owner.save, read_fame(self.context.store)
        key = key_in(fame, save)
        good_enough = key in famous(fame | {key: Result.of(save)})
        can_enter = good_enough and not save.closed
        return self.framed(
            name_form(save.name or "", self._type, self._save) if can_enter else None,
            h("p.quiet", _("Saving ends this game.")) if can_enter and not save.finished else None,
            None if good_enough else h("p.quiet", self._why_not(fame)),
            self._hall_of_fame(fame, key) if key in fame else None,
            h("div.row", *self.review_and_share()),
            self._review_warning(),
        )

    def _why_not(self, fame: Results) -> str:
        save = self.owner.save
        if not save.game.score:
            return _("The Hall of Fame takes no game without points.")
        rivals = top_ten(fame, save.game.rules, unassisted=not save.assisted)
        lowest = min(result.score for result in rivals.values())
        return _("The Hall of Fame takes a score above {score}.").format(score=lowest)

    def _review_warning(self) -> Node | None:
        save = self.owner.save
        if save.finished or save.assisted or not save.game.deal.rules.of_lines:
            return None
        return h("p.quiet", _("Playing on after a review counts as assisted."))

    def _hall_of_fame(self, fame: Results, key: str) -> Node:
        rules = self.owner.game.rules
        results, title = top_ten(fame, rules), _("Hall of Fame")
        if key not in results:
            results = top_ten(fame, rules, unassisted=True)
            title = _("Hall of Fame: unassisted games")
        return h("section", h("h3", title), fame_list(self.context, results, key))
