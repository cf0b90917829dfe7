"""Where the unused parts of Pyodide's WebAssembly lie. Everything here was found by hand.

The linker lays out functions, table slots and data in the order of its object files, so a C module
or library owns one stretch of each. `python -m tools.slim.survey` prints the map from which these
lists were read, and docs/building.md says how to read it.
"""

from typing import NamedTuple


class Stretch(NamedTuple):
    """The functions from one up to another, each given by its exported name or else its number."""

    first: str | int
    end: str | int


class UnusedData(NamedTuple):
    """A range of memory that only cut code reads."""

    start: int
    end: int
    look_alikes: int
    """How many numbers in the kept code fall in this range by chance.

    They are sizes, masks such as 0x10FFFF, and negative numbers, which are read without their sign.
    The build checks the count, so that code can't be brought back without its data.
    """


# A module's functions begin at its `PyInit_`, or a little before it.
CUT_FUNCTIONS = [
    Stretch("PyInit__ctypes", "PyInit_zlib"),  # and _posixsubprocess, _bz2
    Stretch("PyInit__hmac", "PyInit_array"),  # and _sqlite3, _lzma, _zstd
    Stretch("PyInit__csv", "PyInit__heapq"),
    Stretch("PyInit__lsprof", "PyInit__queue"),  # and _pickle
    Stretch("PyInit__remote_debugging", "PyInit__struct"),
    Stretch("PyInit__zoneinfo", "PyInit_math"),
    Stretch("PyInit_cmath", "PyInit_binascii"),  # and _statistics, _decimal
    Stretch("PyInit__md5", "PyInit_fcntl"),  # and the other hashes, XML, CJK codecs, unicodedata
    Stretch("PyInit_mmap", "PyInit_select"),
    Stretch("PyInit_termios", "PyUnstable_AtExit"),  # and CPython's test modules
    Stretch(9721, "_Py_Get_Getpath_CodeObject"),  # libmpdec, Expat and HACL*, which export nothing
    Stretch("ffi_prep_cif", "hiwire_intern"),  # libffi
    Stretch("lzma_version_number", "adler32_z"),  # liblzma, SQLite, zstd, OpenGL, bzip2
    Stretch("_ZNSt3__26__sortIRNS_6__lessIccEEPcEEvT0_S5_T_", "accept"),  # libc++
]

UNUSED_DATA = [
    # Constants
    UnusedData(668_096, 691_584, 0),  # docstrings of cut modules
    UnusedData(761_840, 787_984, 2),  # the same
    UnusedData(795_856, 2_098_848, 38),  # the tables of XML, the CJK codecs and unicodedata
    UnusedData(2_132_640, 2_143_600, 0),  # docstrings of the test modules
    UnusedData(2_720_000, 2_783_552, 1),  # liblzma, SQLite, zstd, bzip2
    UnusedData(2_803_519, 2_816_700, 0),  # libc's crypt
    UnusedData(2_823_168, 2_962_526, 0),  # libc's iconv
    UnusedData(3_000_752, 3_148_672, 0),  # libc++
    # Variables, which are mostly the cut modules' types and lists of methods
    UnusedData(3_590_116, 3_598_520, 0),
    UnusedData(3_621_008, 3_690_520, 1),
    UnusedData(3_693_092, 3_733_840, 0),
    UnusedData(3_782_800, 3_797_536, 0),
]

CPP_STREAMS_CONSTRUCTOR = "_ZNSt3__28ios_base4InitC2Ev"
"""It sets up `std::cout` at every start, by calls into libc++."""
