"""Screens as plain trees. Text is never parsed as HTML, so a player's name stays text."""

from __future__ import annotations

from typing import NamedTuple


class Node(NamedTuple):
    """An element."""

    tag: str
    attributes: dict[str, str]
    children: tuple[Node | str, ...]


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


def button(intent: str, *children: Child, look: str = "", **attributes: Attribute) -> Node:
    """A button that sends `intent`, with its `value` if it has one."""
    tag = f"button.{look}" if look else "button"
    return h(tag, *children, type="button", data_intent=intent, **attributes)


def icon_button(intent: str, name: str, label: str, **attributes: Attribute) -> Node:
    """A button that shows only an icon."""
    return button(intent, icon(name), look="round", aria_label=label, title=label, **attributes)


def choice(intent: str, name: str, legend: str, options: dict[str, str], chosen: str) -> Node:
    """A row of radio buttons. It sends `intent` with "name=value"."""
    radios = (
        h(
            "label",
            h(
                "input",
                type="radio",
                name=name,
                value=value,
                checked=value == chosen,
                data_intent=intent,
            ),
            h("span", label),
        )
        for value, label in options.items()
    )
    return h("fieldset.choice", h("legend", legend), h("div", *radios))


def switch(intent: str, name: str, label: str, *, on: bool) -> Node:
    """A checkbox. It sends `intent` with "name=true" or "name=false"."""
    box = h("input", type="checkbox", name=name, checked=on, data_intent=intent)
    return h("label.switch", h("span", label), box)
