"""How a function becomes a kernel: machine code that Numba compiles once and keeps on disk."""

from collections.abc import Callable
from typing import Any

from numba import njit


def kernel(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """A decorator that takes the options of `numba.njit`."""
    return njit(cache=True, **options)  # type: ignore[no-any-return]
