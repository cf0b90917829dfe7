"""Lists of finished games, as the Hall of Fame and Recent games show them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.markup import Child, Node, h, icon_button
from colorlines.app.speech import moves_phrase
from colorlines.app.text import _

if TYPE_CHECKING:
    from colorlines.app.ports import Device
    from colorlines.app.storage.results import Result, Results


def result_row(device: Device, result: Result, title: Child, *, current: bool = False) -> Node:
    """One game, with the button that opens it in the review."""
    details = f"{moves_phrase(result.moves)} · {device.format_date(result.day, 'date')}"
    mark = h("span.tag", _("assisted")) if result.assisted else None
    label = _("Replay the game that scored {score}").format(score=result.score)
    return h(
        "li",
        h("div", h("strong", title), h("small", details, " ", mark)),
        h("b", str(result.score)),
        icon_button("review", "play", label, value=result.record),
        aria_current=current and "true",
    )


def fame_list(device: Device, results: Results, current: str = "") -> Node:
    """A top ten, with one game marked."""
    if not results:
        return h("p.empty", _("No scores yet. Finish a game and save it here."))
    rows = (
        result_row(device, result, h("bdi", result.name or _("Anonymous")), current=key == current)
        for key, result in results.items()
    )
    return h("ol.results", *rows)
