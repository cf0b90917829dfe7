"""What the board, the keys and index.html's own buttons can ask for."""

from enum import Enum


class Intent(Enum):
    """A request from the page, by the name that static/js sends it under."""

    TAP = "tap"  # with a cell's name
    HOVER = "hover"  # with a cell's name, or none
    DESELECT = "deselect"
    STEP = "step"  # with "-1", "1", "first" or "last"; sent while the panel holds [data-steps]
    NEW = "new"
    UNDO = "undo"
    REDO = "redo"
    SMART = "smart"
    COACH = "coach"
    SHOW_MOVES = "show_moves"  # with "true" or "false"
    SHAPES = "shapes"
    MENU = "menu"
    RULES = "rules"
    KEYS = "keys"
    LEAVE = "leave"
    DISMISS = "dismiss"
