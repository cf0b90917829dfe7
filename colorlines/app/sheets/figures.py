"""A row of large numbers with their captions."""

from colorlines.app.markup import Node, h


def figures(values: dict[str, int]) -> Node:
    """One for each caption."""
    pairs = (h("div", h("dt", caption), h("dd", str(value))) for caption, value in values.items())
    return h("dl.figures", *pairs)
