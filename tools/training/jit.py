"""Numba's compiler behind a decorator that keeps a function's type, and the array types."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compile on first call. Nothing is cached: Numba misses changes in other files."""
    return cast("Function", numba.njit(fastmath=True, error_model="numpy")(function))
