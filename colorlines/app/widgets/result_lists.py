"""Lists of finished games, as the Hall of Fame and Recent games show them."""

from collections.abc import Callable

from colorlines.app.context import Context
from colorlines.app.game.stopwatch import clock_face
from colorlines.app.links import ReplayLink
from colorlines.app.storage.results import Result, Results
from colorlines.app.storage.rows import LONGEST_NAME
from colorlines.app.text import _
from colorlines.app.ui.markup import Child, Node, h, icon_button
from colorlines.app.ui.speech import moves_phrase

# Makes the button at the end of a row, from the game's key and its result.
RowButton = Callable[[str, Result], Node]


def result_rows(
    context: Context,
    results: Results,
    title: Callable[[Result], Child],
    current: str = "",
    row_button: RowButton | None = None,
) -> list[Node]:
    """A row for each game. Unless there is another, its button opens the game in the review."""

    def row(key: str, result: Result) -> Node:
        details = [moves_phrase(result.moves), context.device.format_date(result.day, "date")]
        if context.settings.clock and result.seconds:
            details.insert(1, clock_face(result.seconds))
        mark = h("span.tag", _("assisted")) if result.assisted else None
        return h(
            "li",
            h("div", h("strong", title(result)), h("small", " · ".join(details), " ", mark)),
            h("b", str(result.score)),
            row_button(key, result) if row_button else _replay_button(context, result),
            aria_current=key == current and "true",
        )

    return [row(key, result) for key, result in results.items()]


def fame_list(
    context: Context, results: Results, current: str = "", row_button: RowButton | None = None
) -> Node:
    """A top ten, with one game marked."""
    if not results:
        return h("p.empty", _("No scores yet. Finish a game and save it here."))
    return h("ol.results", *result_rows(context, results, _player, current, row_button))


def name_form(name: str, typed: Callable[[str], None], save: Callable[[str], None]) -> Node:
    """The name for an entry. It reports each letter, so that none is lost."""
    field = h(
        "input",
        type="text",
        id="name",
        value=name,
        maxlength=LONGEST_NAME,
        dir="auto",
        autocomplete="nickname",
    )
    label = h("label", _("Name"), **{"for": "name"})
    submit = h("button", _("Save"), type="submit")
    return h("form.field", label, field.on("input", typed), submit).on("submit", save)


def _player(result: Result) -> Node:
    return h("bdi", result.name or _("Anonymous"))


def _replay_button(context: Context, result: Result) -> Node:
    label = _("Replay the game that scored {score}").format(score=result.score)
    return icon_button(context.link_to(ReplayLink(result.record, story=True)), "play", label)
