"""How the player's ordinary and daily games have gone."""

from colorlines.app.screens.scores.by_rules import SheetByRules
from colorlines.app.screens.scores.counted import (
    clear_accuracy,
    clear_log,
    logged_games,
    scorecards,
)
from colorlines.app.screens.scores.habits import FEWEST_FOR_A_CHART, accuracy, advice
from colorlines.app.storage.log import LoggedGame
from colorlines.app.text import _
from colorlines.app.ui.charts import bar_chart, line_chart
from colorlines.app.ui.frames import figures, framed
from colorlines.app.ui.markup import Node, button, h
from colorlines.app.ui.speech import rules_name
from colorlines.app.widgets.question import Question
from colorlines.engine.rules import RULE_SETS


class StatisticsSheet(SheetByRules):
    """The statistics of every game that was finished, one rule set at a time."""

    def _ask_to_reset(self) -> None:
        detail = _("This erases the statistics of {rules}. Best and the Hall of Fame stay.")
        self.context.navigator.open(
            Question(
                self.context,
                _("Reset the statistics?"),
                detail.format(rules=rules_name(self.rules)),
                _("Reset"),
                self._reset,
            )
        )

    def _reset(self) -> None:
        clear_log(self.context.store, self.rules)
        clear_accuracy(self.context.store, self.rules)

    def render(self) -> Node:
        games = logged_games(self.context.store, self.rules)
        cards = scorecards(self.context.store, self.rules)
        reset = button(self._ask_to_reset, _("Reset the statistics"), look="plain")
        coached = RULE_SETS[self.rules].of_lines
        return framed(
            _("Statistics"),
            self.dismiss,
            self.rules_choice(),
            *advice(self.context, cards),
            *(_scores(games) if games else [h("p.empty", _("No finished games yet."))]),
            *(accuracy(cards) if coached else []),
            *_clears(games, RULE_SETS[self.rules].smallest_clear),
            reset if games or cards else None,
        )


def _scores(games: list[LoggedGame]) -> list[Node]:
    scores = [game.score for game in games]
    ranked = sorted(scores)
    median = (ranked[len(ranked) // 2] + ranked[(len(ranked) - 1) // 2]) / 2
    numbers = figures(
        {
            _("Games"): len(games),
            _("Mean"): _rounded(sum(scores) / len(games)),
            _("Median"): _rounded(median),
            _("Best"): ranked[-1],
        }
    )
    if len(games) < FEWEST_FOR_A_CHART or not ranked[-1]:
        return [numbers]
    return [numbers, h("h3", _("Scores over time")), _score_chart(scores, ranked[-1])]


def _clears(games: list[LoggedGame], smallest: int) -> list[Node]:
    """How often the player clears and, once the clears differ in size, a chart of the sizes."""
    # An old daily game may have been kept with its score alone.
    known = [game for game in games if any(game.clears) or not game.score]
    counts = list(map(sum, zip(*(game.clears for game in known), strict=True)))
    if not any(counts):
        return []
    share = sum(game.clearing_moves for game in known) / max(sum(game.moves for game in known), 1)
    how_often = h("p.quiet", _("{share} of your moves remove balls.").format(share=f"{share:.0%}"))
    if sum(map(bool, counts)) == 1:
        return [how_often]
    labels = [*(str(smallest + more) for more in range(len(counts) - 1)), f"{smallest + 4}+"]
    bars = [(size, count, str(count)) for size, count in zip(labels, counts, strict=True)]
    return [h("h3", _("Balls removed at once")), bar_chart(bars), how_often]


def _score_chart(scores: list[int], best: int) -> Node:
    dots = range(len(scores)) if len(scores) <= 30 else ()
    chart = line_chart(
        scores, length=len(scores), top=best, label=_("Scores over time"), points=dots
    )
    ends = h("figcaption", h("span", _("First game")), h("span", _("Latest game")))
    return h("figure.scores", h("small", str(best)), chart, ends)


def _rounded(value: float) -> int:
    """Halves go up, as at school."""
    return int(value + 0.5)
