"""The part of the statistics that reviews fill in: accuracy, and the commonest mistake."""

from collections import Counter
from collections.abc import Sequence

from colorlines.app.coaching.habits import HABITS
from colorlines.app.context import Context
from colorlines.app.links import GuessLink
from colorlines.app.storage.reviews import Scorecard
from colorlines.app.text import _
from colorlines.app.ui.charts import line_chart, with_scale
from colorlines.app.ui.markup import Node, button, h

FEWEST_FOR_A_CHART = 3  # games
_RECENT_GAMES = 20
_FEWEST_FOR_A_TREND = 4
_MOST_DOTS = 30
_CHANGE = 1.25  # how many times as common a habit must be, or have been, to call it a change


def accuracy(cards: Sequence[Scorecard]) -> list[Node]:
    """The latest review's accuracy, with a chart once there are enough of them."""
    if not cards:
        return [h("p.quiet", _("Review a game of yours, and its accuracy is kept here."))]
    values = [card.accuracy for card in cards]
    title, latest = _("Accuracy over time"), _("Latest: {accuracy}").format(accuracy=values[-1])
    if len(values) < FEWEST_FOR_A_CHART:
        return [h("h3", title), h("p", latest)]
    dots = range(len(values)) if len(values) <= _MOST_DOTS else ()
    chart = line_chart(values, length=len(values), top=100, label=title, points=dots)
    scaled = with_scale(("100", "50", "0"), chart)
    return [h("h3", title), h("figure.accuracy", scaled, h("figcaption", latest))]


def habits_in(card: Scorecard) -> Counter[str]:
    """How many of a game's mistakes belong to each habit."""
    pairs = (pair.split("=") for pair in card.tally.split())
    return Counter({habit: int(times) for habit, times in pairs})


def advice(context: Context, cards: Sequence[Scorecard]) -> list[Node]:
    """The commonest mistake of the recent games, and a way to practise."""
    cards = cards[-_RECENT_GAMES:]
    tally = sum((habits_in(card) for card in cards), Counter())
    key = max(HABITS, key=tally.__getitem__)
    if not tally[key]:
        return []
    habit = HABITS[key]
    return [
        h("h3", _("Your commonest mistake")),
        h(
            "div.card.habit",
            h("b", _(habit.name)),
            h("p", _(habit.advice)),
            h("p.quiet", _trend(key, cards)),
            button(context.link_to(GuessLink(key)), _("Practise")),
        ),
    ]


def _trend(key: str, cards: Sequence[Scorecard]) -> str:
    """The later half of the games against the earlier, by the move: better games are longer."""
    if len(cards) < _FEWEST_FOR_A_TREND:
        return _("Review a few more games to see whether it is getting rarer.")
    half = len(cards) // 2
    before, now = (
        100 * sum(habits_in(card)[key] for card in some) / sum(card.moves for card in some)
        for some in (cards[:half], cards[half:])
    )
    if before > now * _CHANGE:
        return _("It is getting rarer.")
    if now > before * _CHANGE:
        return _("It is getting more common.")
    return _("It is about as common as before.")
