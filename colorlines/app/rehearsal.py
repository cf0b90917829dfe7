"""A game that nobody sees. Code is slow the first times it runs, and a first tap should not be."""

import json
from typing import TYPE_CHECKING, cast

from colorlines.app.app import App
from colorlines.app.looks import all_looks, attributes, drawing
from colorlines.app.motion import Step

if TYPE_CHECKING:
    from colorlines.app.ports import Device, Storage

# Two moves with drops, and one that clears.
_SEED = 237
_TAPS = ("a3", "f8", "e6", "e9", "c1", "i5")


class _Backstage:
    """As much of a storage and a device as a move needs. It touches nothing real."""

    def __init__(self) -> None:
        items: dict[str, str] = {}
        self.get, self.put = items.get, items.__setitem__

    def random_number(self) -> int:
        return 0

    def apply_settings(self, _settings: object) -> str:
        return ""  # The language that an application starts with, so the catalogue stays.


def rehearse() -> list[Step]:
    """Select, move and clear in an application of its own, and return the steps that would show."""
    steps: list[Step] = []
    backstage = _Backstage()
    app = App(cast("Storage", backstage), cast("Device", backstage), seed=_SEED)
    for name in _TAPS:
        app.handle("tap", name)
        scene = app.view().scene
        looks = set(all_looks(scene.state, scene.marks))
        json.dumps([(attributes(look, dots=True), drawing(look)) for look in looks])
        steps += app.take_feedback().motion().steps
    return steps
