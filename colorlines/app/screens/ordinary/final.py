"""The final score of an ordinary game, which can enter the Hall of Fame."""

from colorlines.app.game.final import FinalSheet
from colorlines.app.storage.results import (
    Results,
    hall_of_fame,
    in_a_top_ten,
    result_key,
    result_of,
    top_ten,
)
from colorlines.app.storage.rows import LONGEST_NAME
from colorlines.app.storage.saves import Help
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, h
from colorlines.app.widgets.result_lists import fame_list, name_form


class OrdinaryFinalSheet(FinalSheet):
    """The final score of the ordinary game. It asks for a name, and then shows the entry."""

    def _type(self, name: str) -> None:
        self.play.change(name=name[:LONGEST_NAME])

    def _save(self, name: str) -> None:
        if not self.play.save.finished:
            self._type(name)
            self.play.finish()

    def render(self) -> Node:
        save, fame = self.play.save, hall_of_fame(self.context.store)
        key = result_key(fame, save.game)
        good_enough = key in in_a_top_ten(fame | {key: result_of(save)})
        can_enter = good_enough and not save.finished
        return self.framed(
            name_form(save.name, self._type, self._save) if can_enter else None,
            h("p.quiet", _("Saving ends this game.")) if can_enter and not save.over else None,
            None if good_enough else h("p.quiet", self._why_not(fame)),
            self._hall_of_fame(fame, key) if save.finished and key in fame else None,
            self._review_warning(),
            lesser=self.review_and_share(),
        )

    def _why_not(self, fame: Results) -> str:
        save = self.play.save
        if not save.game.score:
            return _("A game needs points to enter the Hall of Fame.")
        rivals = top_ten(fame, save.game.rules, unassisted=save.help is not Help.ASSISTED)
        lowest = min(result.score for result in rivals.values())
        return _("Score more than {score} to enter the Hall of Fame.").format(score=lowest)

    def _review_warning(self) -> Node | None:
        save = self.play.save
        can_review = save.game.deal.rules.of_lines and not self.context.settings.no_help
        if save.over or save.help is Help.ASSISTED or not can_review:
            return None
        return h("p.quiet", _("A move after a review marks the game as assisted."))

    def _hall_of_fame(self, fame: Results, key: str) -> Node:
        rules = self.play.game.rules
        results, title = top_ten(fame, rules), _("Hall of Fame")
        if key not in results:
            results = top_ten(fame, rules, unassisted=True)
            title = _("Hall of Fame: unassisted games")
        return h("section", h("h3", title), fame_list(self.context, results, key))
