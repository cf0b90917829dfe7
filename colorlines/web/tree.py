"""Keeps part of the DOM like a tree of markup. Patching keeps the focus, and a finger's place."""

from functools import partial

from pyscript import document, when

from colorlines.app.ui.markup import Node
from colorlines.web.dom import Act, Element, Event, set_attribute

_SVG = "http://www.w3.org/2000/svg"


class Tree:
    """An element in the DOM, the only child of `host`, that is patched to match a Node."""

    def __init__(self, host: Element, press: Act) -> None:
        self._host = host
        self._press = press
        self._shown: Node | None = None
        for event in ("click", "input", "submit"):
            when(event, [host])(self._on_event)

    def show(self, node: Node | None) -> None:
        """Make the DOM match `node`; None empties it."""
        if node and self._shown:
            _patch(self._host.firstChild, self._shown, node)
        elif node:
            self._host.append(_built(node))
        elif self._shown:
            self._host.replaceChildren()
        self._shown = node

    def _on_event(self, event: Event) -> None:
        """The DOM has the shape of the tree, so the way down to the target finds its node."""
        if event.type == "submit":
            event.preventDefault()
        element = self._host.firstChild
        node: Node | str | None = self._shown
        while isinstance(node, Node) and element.contains(event.target):
            if node.action and node.action.event == event.type:
                self._press(partial(node.action.run, _value_of(element)))
                return
            children = zip(element.childNodes, node.children, strict=True)
            element, node = next((c for c in children if c[0].contains(event.target)), (None, None))


def _value_of(control: Element) -> str:
    """A form's is that of its field."""
    if control.localName == "form":
        control = control.querySelector("input")
    return str(control.checked).lower() if control.type == "checkbox" else str(control.value)


def _built(node: Node | str, *, svg: bool = False) -> Element:
    if isinstance(node, str):
        return document.createTextNode(node)
    svg = svg or node.tag == "svg"
    element = document.createElementNS(_SVG, node.tag) if svg else document.createElement(node.tag)
    for name, value in node.attributes.items():
        element.setAttribute(name, value)
    if node.children:
        element.append(*[c if isinstance(c, str) else _built(c, svg=svg) for c in node.children])
    return element


def _patch(element: Element, old: Node | str, new: Node | str) -> None:
    if old == new:
        return
    if isinstance(old, str) or isinstance(new, str) or old.tag != new.tag:
        element.replaceWith(_built(new, svg=element.parentNode.namespaceURI == _SVG))
        return
    for name in old.attributes | new.attributes:
        if (value := new.attributes.get(name)) != old.attributes.get(name):
            set_attribute(element, name, value)
            _keep_state(element, new.tag, name, value)
    children = list(element.childNodes)
    for child, old_child, new_child in zip(children, old.children, new.children, strict=False):
        _patch(child, old_child, new_child)
    for child in children[len(new.children) :]:
        child.remove()
    for added in new.children[len(children) :]:
        element.append(_built(added, svg=element.namespaceURI == _SVG))


def _keep_state(element: Element, tag: str, name: str, value: str | None) -> None:
    """Once a control has been used, its attributes no longer say what it shows."""
    if name in ("checked", "selected"):
        setattr(element, name, value is not None)
    elif (tag, name) == ("input", "value") and element.value != value:
        element.value = value  # Setting the same text would move the caret, and break an IME.
