"""How WebAssembly's binary format writes numbers, byte strings and lists."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")

_MORE = 0x80  # Set in every byte of a number but its last.
_SIGN = 0x40
_I32_CONST, _END = b"\x41", b"\x0b"


class Reader:
    """A position in some bytes, which each read moves forward."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    def is_at_end(self) -> bool:
        return self.position >= len(self.data)

    def take(self, size: int) -> bytes:
        start = self.position
        self.position += size
        return self.data[start : self.position]

    def number(self) -> int:
        """Read a LEB128 number, as if it had no sign."""
        value = shift = 0
        while (byte := self.data[self.position]) & _MORE:
            value |= (byte ^ _MORE) << shift
            shift += 7
            self.position += 1
        self.position += 1
        return value | byte << shift

    def sized(self) -> bytes:
        """Read a byte string that begins with its length."""
        return self.take(self.number())

    def constant(self) -> int:
        """Read the expression that gives an address, or a global's first value."""
        opcode, value, end = self.take(1), self.number(), self.take(1)
        if (opcode, end) != (_I32_CONST, _END):
            raise ValueError(f"expected a 32-bit constant before byte {self.position}")
        return value

    def items(self, read_item: Callable[["Reader"], Item]) -> list[Item]:
        """Read a list that begins with its length."""
        return [read_item(self) for _ in range(self.number())]


def number(value: int, *, signed: bool = False) -> bytes:
    """Write a LEB128 number that is not negative."""
    written = bytearray()
    while value >= (_SIGN if signed else _MORE):
        written.append(value & ~_MORE & 0xFF | _MORE)
        value >>= 7
    return bytes([*written, value])


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def constant(value: int) -> bytes:
    return _I32_CONST + number(value, signed=True) + _END


def items(written: Iterable[bytes]) -> bytes:
    parts = list(written)
    return number(len(parts)) + b"".join(parts)
