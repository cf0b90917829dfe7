"""`build.py test`: pytest, on every core unless the arguments choose the tests."""

import sys

import pytest

if __name__ == "__main__":
    arguments = sys.argv[1:] or ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    sys.exit(pytest.main(arguments))
