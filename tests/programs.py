"""Programs and packages that some tests need, and that .ci/run installs."""

import os

import pytest


def need(what, found):
    """Skip the test or the module if something was not found. In CI, fail instead."""
    if not found:
        if os.environ.get("CI"):
            pytest.fail(f"{what} is not installed")
        pytest.skip(f"{what} is not installed", allow_module_level=True)
    return str(found)
