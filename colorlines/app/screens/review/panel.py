"""The parts below the board in a review: the stepper, the chart and the progress bar."""

from collections.abc import Callable
from functools import lru_cache, partial

from colorlines.app.screens.review.analysis import Analysis
from colorlines.app.text import _
from colorlines.app.ui.charts import line_chart, with_scale
from colorlines.app.ui.markup import Node, h, icon_button
from colorlines.app.ui.view import Scene, SceneKind

Seek = Callable[[int], None]


def review_scene(scene: Scene, title: str, panel: Node) -> Scene:
    """A scene in the review's layout, which keeps the board in one place on all these screens."""
    return scene._replace(kind=SceneKind.REVIEW, title=title, best=None, panel=panel)


def stepper(index: int, total: int, seek: Seek, *, close: Node, play: Node) -> Node:
    """The buttons that step through the game, around the number of the move that is drawn."""
    # Translators: stands between the arrows of a replay, in the room of five letters.
    counter = f"{index + 1} / {total}" if index < total else _("End")
    return h(
        "div.stepper",
        close,
        icon_button(partial(seek, 0), "first", _("First position")),
        icon_button(partial(seek, index - 1), "back", _("Previous move")),
        h("span", counter),
        icon_button(partial(seek, index + 1), "forward", _("Next move")),
        icon_button(partial(seek, total), "last", _("Last position")),
        play,
        data_steps=True,
    )


def scrubber(analysis: Analysis, index: int, seek: Seek) -> Node:
    """The slider that picks a position. It lies over the chart, if there is one."""
    slider = h(
        "input",
        type="range",
        min=0,
        max=len(analysis.timeline),
        value=index,
        aria_label=_("Position in the game"),
    ).on("input", lambda value: seek(int(value)))
    if not analysis.coached:
        return h("div.slider", slider)
    label = _("Chance to last 50 more moves: higher is safer")
    chart = with_scale(("100%", "50%", "0"), _chart(analysis, len(analysis.chances), label), slider)
    return h("div.scrubber", h("span.caption", label, aria_hidden="true"), chart)


@lru_cache(maxsize=1)
def _chart(analysis: Analysis, judged: int, label: str) -> Node:
    """The chart of the chance to survive. It is cached, since it may have thousands of marks."""
    bands = {index: analysis.findings[index].verdict.band for index in analysis.ideas.groups}
    ended = judged == len(analysis.timeline) and analysis.furthest.over
    return line_chart(
        analysis.chances + [0] * ended,
        length=len(analysis.timeline) + 1,
        top=1,
        label=label,
        points=[index for index, band in bands.items() if band == "mistake"],
        squares=[index for index, band in bands.items() if band == "blunder"],
    )


def progress(analysis: Analysis, control: Node) -> Node:
    """The progress bar, beside the button that cancels or continues the work."""
    done = len(analysis.chances) if analysis.replayed else analysis.furthest.move_count
    label = _("Analysing") if analysis.replayed else _("Replaying")
    bar = h("progress.meter", max=len(analysis.timeline), value=done)
    return h("div.progress", h("label", label, bar), control)
