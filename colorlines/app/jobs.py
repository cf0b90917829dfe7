"""Long work as generators, which `web` runs in slices between frames."""

from collections.abc import Generator

from colorlines.app.ports import Device

# A job yields None when it may be interrupted, or a number of seconds to draw and then wait.
Job = Generator[float | None, None, None]
DRAW = 0.0
_POLL = 0.05


def load_coach(device: Device) -> Job:
    """Have the coach's weights in memory. Raises OSError if they cannot be fetched."""
    from colorlines.coach import weights  # noqa: PLC0415 (a start does not need the coach)

    if weights.loaded():
        return
    while (data := device.weights()) is None:
        yield _POLL
    yield from weights.load(data)
