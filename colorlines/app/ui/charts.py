"""Small charts, as SVG trees."""

from collections.abc import Iterable, Sequence

from colorlines.app.ui.markup import Node, h

_WIDTH, _HEIGHT = 300, 100
_MOST_POINTS = 100


def line_chart(
    values: Sequence[float],
    *,
    length: int,
    top: float,
    label: str,
    points: Iterable[int] = (),
    squares: Iterable[int] = (),
) -> Node:
    """The first values of `length`, from 0 to `top`, with marks of two kinds on some."""

    def place(index: float, value: float) -> str:
        return f"{index / max(length - 1, 1) * _WIDTH:.1f},{(1 - value / top) * _HEIGHT:.1f}"

    def marks(indices: Iterable[int]) -> str:
        # A line of no length keeps the shape of its ends when the chart is stretched.
        return "".join(f"M{place(index, values[index])}h0" for index in indices)

    span = -(-length // _MOST_POINTS)
    groups = [(start, values[start : start + span]) for start in range(0, len(values), span)]
    line = [place(start + (len(group) - 1) / 2, sum(group) / len(group)) for start, group in groups]
    area = [place(0, 0), *line, place(len(values) - 1, 0)] if line else []
    return h(
        "svg.chart",
        h("polygon", points=" ".join(area)),
        h("polyline", points=" ".join(line)),
        h("path", d=marks(points)),
        h("path.squares", d=marks(squares)),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=label,
    )


def with_scale(marks: Sequence[str], *plot: Node) -> Node:
    """A line chart, and whatever lies over it, beside the marks of its scale from the top down."""
    scale = h("div.scale", *(h("span", mark) for mark in marks), aria_hidden="true")
    return h("div.scaled", scale, h("div.plot", *plot))


def bar_chart(rows: Sequence[tuple[str, float, str]]) -> Node:
    """A table of labelled bars, from (label, size, caption)."""
    longest = max(size for _, size, _ in rows) or 1
    return h("table.bars", h("tbody", *(_bar(*row, longest) for row in rows)))


def _bar(label: str, size: float, caption: str, longest: float) -> Node:
    bar = h("rect", width=f"{size / longest:.1%}", height="100%", rx=3)
    drawing = h("svg.chart", bar, aria_hidden="true")
    return h("tr", h("th", label, scope="row"), h("td", drawing), h("td", caption))
