"""The parts below the board in a review: the stepper, the chart and the lists."""

from collections.abc import Callable
from functools import lru_cache, partial

from colorlines.app.coaching.habits import HABITS, habit_of
from colorlines.app.screens.review.analysis import Analysis
from colorlines.app.screens.review.cards import band_name, chances
from colorlines.app.text import _, ngettext
from colorlines.app.ui.charts import line_chart, with_scale
from colorlines.app.ui.markup import Child, Node, button, h, icon_button
from colorlines.app.ui.view import Scene, SceneKind

Seek = Callable[[int], None]

_MOVES_PER_PAGE = 24
_MISTAKES_LISTED = 12
_SIGNS = {"mistake": "?", "blunder": "??"}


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
    label = _("Chance to survive")
    chart = with_scale(("100%", "50%", "0"), _chart(analysis, len(analysis.chances), label), slider)
    return h("div.scrubber", h("span.caption", label, aria_hidden="true"), chart)


@lru_cache(maxsize=1)
def _chart(analysis: Analysis, judged: int, label: str) -> Node:
    """The chart of the chance to survive. It is cached, since it may have thousands of marks."""
    counted = set(analysis.ranked)
    blunders = {index for index in counted if analysis.findings[index].verdict.band == "blunder"}
    ended = judged == len(analysis.timeline) and analysis.furthest.over
    return line_chart(
        analysis.chances + [0] * ended,
        length=len(analysis.timeline) + 1,
        top=1,
        label=label,
        points=sorted(counted - blunders),
        squares=sorted(blunders),
        specks=sorted(analysis.ideas.groups.keys() - counted),
    )


def progress(analysis: Analysis, control: Node) -> Node:
    """The progress bar, beside the button that cancels or continues the work."""
    done = len(analysis.chances) if analysis.replayed else analysis.furthest.move_count
    label = _("Analysing") if analysis.replayed else _("Replaying")
    bar = h("progress.meter", max=len(analysis.timeline), value=done)
    return h("div.progress", h("label", label, bar), control)


def mistake_list(analysis: Analysis, seek: Seek, try_again: Seek) -> Node | None:
    """The costliest mistakes, without their answers."""
    listed = analysis.ranked[:_MISTAKES_LISTED]
    rows = [_mistake(analysis, index, seek, try_again) for index in listed]
    return h("section", h("h2", _("Worst moves")), h("ol.worst", *rows)) if rows else None


def _mistake(analysis: Analysis, index: int, seek: Seek, try_again: Seek) -> Node:
    finding = analysis.findings[index]
    band, habit = finding.verdict.band, finding.critique and habit_of(finding.critique.fault.kind)
    times = len(analysis.ideas.groups[index])
    # Translators: the same better move was there to be found so often; never once.
    wording = ngettext("chance missed {count} time", "chance missed {count} times", times)
    repeated = wording.format(count=times) if times > 1 else ""
    details: list[Child] = [
        h("b", f"{index + 1}. {band_name(band)}"),
        h("small", " → ".join(chances(finding))),
        h("span", " · ".join(filter(None, (habit and _(HABITS[habit].name), repeated)))),
    ]
    return h(
        "li",
        button(partial(seek, index), *details, data_tone=band),
        button(partial(try_again, index), _("Try again")),
    )


def move_list(analysis: Analysis, index: int, seek: Seek) -> Node:
    """One page of moves, the one that holds the position: a game may have thousands."""
    total = len(analysis.timeline)
    first = max(0, min(index, total - 1)) // _MOVES_PER_PAGE * _MOVES_PER_PAGE
    after = min(first + _MOVES_PER_PAGE, total)
    earlier, later = first - _MOVES_PER_PAGE, after
    moves = h(
        "div.moves",
        button(partial(seek, earlier), "…", aria_label=_("Earlier moves")) if first else None,
        *(_listed_move(analysis, listed, index, seek) for listed in range(first, after)),
        button(partial(seek, later), "…", aria_label=_("Later moves")) if after < total else None,
    )
    repeats = len(analysis.ranked) < len(analysis.ideas.groups)
    note = h("p.quiet", _("A mark in brackets repeats an idea, which is counted once."))
    return h("section", h("h2", _("Moves")), note if repeats else None, moves)


def _listed_move(analysis: Analysis, index: int, current: int, seek: Seek) -> Node:
    finding = analysis.findings.get(index)
    band = finding.verdict.band if finding and finding.verdict.flagged else None
    repeat = index in analysis.ideas.groups and index not in analysis.ranked
    sign = _SIGNS[band] if band else ""
    return button(
        partial(seek, index),
        h("small", f"{index + 1}. "),
        f"{analysis.timeline.move(index)}{f'({sign})' if repeat else sign}",
        band and h("span.unseen", band_name(band)),
        data_tone=None if repeat else band,
        aria_current=index == current and "step",
    )
