"""The goal over the board, and the buttons under it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from colorlines.app.screens.puzzles import wording
from colorlines.app.ui.duel import Rival, portrait
from colorlines.app.ui.markup import Child, Node, button, h, icon
from colorlines.puzzles.attempt import Attempt


class Control(NamedTuple):
    """A button under the board. One that is not `usable` is dimmed, and says why if pressed."""

    press: Callable[[], None]
    picture: str
    label: str
    usable: bool = True
    primary: bool = False
    detail: str = ""  # in small type, under the label


def puzzle_panel(card: Node | None, controls: Iterable[Control | None]) -> Node:
    """The goal card and the buttons. The CSS puts the board between them."""
    return h("div.puzzle", card, h("div.actions", *(c and _button(c) for c in controls)))


def goal_card(attempt: Attempt, figure: Node | None = None, note: Child = None) -> Node:
    """The goal and the moves left, with a figure beside them and a note below."""
    puzzle = attempt.puzzle
    pips = (h("span", data_spent=move >= attempt.moves_left) for move in range(puzzle.moves))
    shown_pips = None if attempt.solved else h("span.pips", *pips, aria_hidden="true")
    face = "glad" if attempt.solved else "sad" if attempt.over else "calm"
    return h(
        "section.goal",
        portrait(Rival("challenger", face, "crown" if attempt.solved else "helmet")),
        h("h2", wording.goal(puzzle)),
        h("p.left", shown_pips, wording.move_count(attempt)),
        h("p.note", note or wording.condition(puzzle)),
        figure,
        data_state="solved" if attempt.solved else "failed" if attempt.over else None,
    )


def figure_button(caption: str, *value: Child, press: Callable[[], None]) -> Node:
    """A button on the goal card that shows a number: the rating, the streak or a count."""
    return button(press, h("small", caption), " ", h("b", *value), look="standing")


def _button(control: Control) -> Node:
    return button(
        control.press,
        icon(control.picture),
        h("span", control.label, h("small", f" {control.detail}") if control.detail else None),
        look="primary" if control.primary else "",
        aria_disabled=None if control.usable else "true",
    )
