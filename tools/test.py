"""`build.py test`: runs pytest, in parallel unless there are arguments for pytest.

The option `--no-browser` leaves out the tests that drive a browser, which take most of the time.
"""

import sys

import pytest

_IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]


def pytest_arguments(arguments: list[str]) -> list[str]:
    """Turn the arguments of `build.py test` into pytest's."""
    for_pytest = [argument for argument in arguments if argument != "--no-browser"]
    ignored = ["--ignore=tests/browser"] if "--no-browser" in arguments else []
    return [*ignored, *(for_pytest or _IN_PARALLEL)]


if __name__ == "__main__":
    sys.exit(pytest.main(pytest_arguments(sys.argv[1:])))
