"""Finds what the body of a WebAssembly function refers to, and writes a few instructions."""

import re
from typing import NamedTuple

from tools.slim import encoding
from tools.slim.encoding import Reader

UNREACHABLE, END, DROP = b"\x00", b"\x0b", b"\x1a"
NULL_REFERENCE = b"\xd0\x6f"
FIRST_ARGUMENT = b"\x20\x00"

# There are millions of instructions, so a regular expression steps over them, and not a loop.
# It knows those that Pyodide uses, and fails to match at any other.
_NEXT_OF_INTEREST = re.compile(
    rb"""
    (?:                                             # Step over any number of these:
        [\x00\x01\x05\x0a\x0b\x0f\x19-\x1b\x45-\xc4\xd1]    # no operand
      | [\x02-\x04\x06-\x09\x0c\x0d\x18] NUMBER             # blocks, exceptions and branches
      | [\x20-\x22\x24-\x26\x3f\x40\x42\xd0] NUMBER         # variables, sizes, i64.const, ref.null
      | [\x11\x13] NUMBER NUMBER                            # a call through the table
      | \x43 .{4} | \x44 .{8}                               # floating-point constants
      | \x1c \x01 .                                         # select, with a type
      | \xfc (?: [\x00-\x07] | [\x0b\x0f-\x11] . | [\x0a\x0e] .. )  # conversions, bulk operations
    )*+
    (?:                                             # Then stop after one of these:
        [\x10\x12\xd2] (?P<function> NUMBER )               # call, return_call, ref.func
      | (?: \x41 | [\x28-\x3e] . ) (?P<address> NUMBER )    # i32.const, or an offset into memory
      | \x23 (?P<global> NUMBER )                           # global.get
      | (?P<branches> \x0e )                                # br_table, whose list the caller reads
      | \Z
    )
    """.replace(b"NUMBER", rb"[\x80-\xff]*+[\x00-\x7f]"),
    re.VERBOSE | re.DOTALL,
)


class References(NamedTuple):
    """What one function names in its instructions."""

    functions: set[int]
    globals: set[int]
    addresses: set[int]
    """Every number that could be an address. Nothing tells an address from another number."""


def references(code: bytes) -> References:
    reader = Reader(code)
    reader.items(lambda locals_: (locals_.number(), locals_.take(1)))
    found: dict[str, set[bytes]] = {"function": set(), "global": set(), "address": set()}
    while not reader.is_at_end():
        match = _NEXT_OF_INTEREST.match(code, reader.position)
        if not match:
            raise ValueError(f"there is an unknown instruction after byte {reader.position}")
        reader.position = match.end()
        if match.lastgroup == "branches":
            reader.items(Reader.number)
            reader.number()  # The default branch.
        elif match.lastgroup:
            found[match.lastgroup].add(match[match.lastgroup])
    return References(*({Reader(one).number() for one in numbers} for numbers in found.values()))


def call(function: int) -> bytes:
    return b"\x10" + encoding.number(function)


def body(*instructions: bytes) -> bytes:
    """The body of a function that has no local variables beyond its arguments."""
    return encoding.items([]) + b"".join(instructions) + END
