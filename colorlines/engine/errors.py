"""What the engine refuses, and why."""


def N_(message: str) -> str:  # noqa: N802 (gettext's name for it)
    """Mark a message for the catalogues without translating it yet."""
    return message


class RefusalError(ValueError):
    """Keeps its wording apart from its values, so that the page can translate it."""

    def __init__(self, wording: str, **values: object) -> None:
        super().__init__(wording)
        self.wording = wording
        self.values = values

    def __str__(self) -> str:
        return self.wording.format(**self.values)


class UnreadableError(RefusalError):
    """Text that is not a board, a move, a preview, a seed, a rules name or a record."""


class IllegalMoveError(RefusalError):
    """A move that is well written but cannot be played on this board."""


def quoted(text: object) -> str:
    """Show a piece of bad input briefly, with invisible characters spelled out."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in whole[:24])
    return f"“{shown}…”" if len(whole) > 24 else f"“{shown}”"
