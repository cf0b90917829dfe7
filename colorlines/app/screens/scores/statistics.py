"""How the player's ordinary games have gone."""

from colorlines.app.screens.scores.by_rules import SheetByRules
from colorlines.app.screens.scores.counted import clear_accuracy, clear_log, logged_games
from colorlines.app.screens.scores.habits import habits
from colorlines.app.storage.log import LoggedGame
from colorlines.app.text import _
from colorlines.app.ui.charts import bar_chart, line_chart
from colorlines.app.ui.frames import figures, framed
from colorlines.app.ui.markup import Node, button, h
from colorlines.app.ui.speech import rules_name
from colorlines.app.widgets.question import Question
from colorlines.engine.rules import DROP, RULE_SETS


class StatisticsSheet(SheetByRules):
    """The statistics of every game that was finished, one rule set at a time."""

    def _ask_to_clear(self) -> None:
        detail = _("The figures of all games in {rules} go. Best and the Hall of Fame stay.")
        self.context.navigator.open(
            Question(
                self.context,
                _("Clear the statistics?"),
                detail.format(rules=rules_name(self.rules)),
                _("Clear"),
                self._clear,
            )
        )

    def _clear(self) -> None:
        clear_log(self.context.store, self.rules)
        clear_accuracy(self.context.store, self.rules)

    def render(self) -> Node:
        games = logged_games(self.context.store, self.rules)
        empty = h("p.empty", _("No finished games yet."))
        return framed(
            _("Statistics"),
            self.dismiss,
            self.rules_choice(),
            *(_report(games, RULE_SETS[self.rules].smallest_clear) if games else [empty]),
            *habits(self.context, self.rules),
            button(self._ask_to_clear, _("Clear the statistics"), look="plain") if games else None,
        )


def _report(games: list[LoggedGame], smallest: int) -> list[Node]:
    _cleared, scores, moves, _stamps, clearing_moves, *clears = zip(*games, strict=True)
    ranked = sorted(scores)
    median = (ranked[len(ranked) // 2] + ranked[(len(ranked) - 1) // 2]) / 2
    rate = sum(clearing_moves) / max(sum(moves), 1)
    # At this rate the clears take off as many balls as the other moves bring.
    level = DROP / (DROP + smallest)
    labels = [*(str(smallest + more) for more in range(len(clears) - 1)), f"{smallest + 4}+"]
    sizes = zip(labels, map(sum, clears), strict=True)
    return [
        figures(
            {
                _("Games"): len(games),
                _("Mean"): _rounded(sum(scores) / len(games)),
                _("Median"): _rounded(median),
                _("Best"): ranked[-1],
            }
        ),
        h("h3", _("Scores over time")),
        _score_chart(scores, ranked[-1]),
        h("h3", _("Balls in a clear")),
        bar_chart([(size, count, str(count)) for size, count in sizes]),
        h("h3", _("How often a move clears")),
        bar_chart([(_("You"), rate, f"{rate:.0%}"), (_("Level board"), level, f"{level:.0%}")]),
        h(
            "p.quiet",
            _("“Level board” is how often you must clear to keep the board from filling."),
        ),
    ]


def _score_chart(scores: tuple[int, ...], best: int) -> Node:
    # Few games are drawn with a dot each; a single one would otherwise not show at all.
    dots = range(len(scores)) if len(scores) <= 30 else ()
    chart = line_chart(
        scores, length=len(scores), top=best or 1, label=_("Scores over time"), points=dots
    )
    ends = h("figcaption", h("span", _("First game")), h("span", _("Latest game")))
    return h("figure.scores", h("small", str(best)), chart, ends)


def _rounded(value: float) -> int:
    """Halves go up, as at school."""
    return int(value + 0.5)
