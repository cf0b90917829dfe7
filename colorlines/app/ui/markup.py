"""Screens as plain trees. Text is never parsed as HTML, so a player's name stays text."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Action:
    """A control's event, and the function that answers it with the control's value.

    It is left out when trees are compared: a new callback is no reason to touch the page.
    """

    def __init__(self, event: str, run: Callable[[str], None]) -> None:
        self.event = event
        self.run = run

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action)

    def __hash__(self) -> int:
        return 0


class Node(NamedTuple):
    """An HTML or SVG element, with its children."""

    tag: str
    attributes: dict[str, str]
    children: tuple[Node | str, ...]
    action: Action | None = None

    def on(self, event: str, run: Callable[[str], None]) -> Node:
        """This element, answering "click", "input" or "submit"."""
        return self._replace(action=Action(event, run))


Child = Node | str | None
Attribute = str | float | bool | None


def h(tag: str, *children: Child, **attributes: Attribute) -> Node:
    """An element, as in `h("p.quiet", "Text", aria_live="off")`.

    None and False leave an attribute out. A child that is None still takes a place, as
    empty text, so that its coming and going leaves its neighbours alone.
    """
    name, *classes = tag.split(".")
    written = {
        key.replace("_", "-"): "" if value is True else str(value)
        for key, value in attributes.items()
        if value is not None and value is not False
    }
    if classes:
        written["class"] = " ".join(classes)
    return Node(name, written, tuple(child or "" for child in children))


def icon(name: str) -> Node:
    """One of the sprite's icons."""
    return h("svg.icon", h("use", href=f"#icon-{name}"), viewBox="0 0 24 24", aria_hidden="true")


def button(
    press: Callable[[], None], *children: Child, look: str = "", **attributes: Attribute
) -> Node:
    """A button that calls `press`."""
    tag = f"button.{look}" if look else "button"
    return h(tag, *children, type="button", **attributes).on("click", lambda _value: press())


def icon_button(press: Callable[[], None], name: str, label: str, **attributes: Attribute) -> Node:
    """A button that shows only an icon."""
    return button(press, icon(name), look="round", aria_label=label, title=label, **attributes)


def choice(
    choose: Callable[[str], None], legend: str, options: Mapping[str, Child], chosen: str
) -> Node:
    """A row of radio buttons, from their labels by value."""

    def radio(value: str) -> Node:
        control = h("input", type="radio", name=legend, value=value, checked=value == chosen)
        return h("label", control.on("input", choose), h("span", options[value]))

    return h("fieldset.choice", h("legend", legend), h("div", *map(radio, options)))


def switch(turn: Callable[[bool], None], label: str, *, on: bool) -> Node:
    """A checkbox."""
    box = h("input", type="checkbox", checked=on).on("input", lambda value: turn(value == "true"))
    return h("label.switch", h("span", label), box)
