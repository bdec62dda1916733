"""How a function becomes a kernel: machine code that Numba compiles once and keeps on disk."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from numba import njit
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys


class OptionalCache(FunctionCache):  # type: ignore[misc]
    """Numba's cache, except that a file which cannot be read or written only costs a compile."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Load a kernel without first importing all of the compiler, as Numba itself would."""
        rtsys.initialize(context)  # the memory allocator, which is all that a kernel links to
        try:
            return self._load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            with suppress(OSError):
                self.flush()  # an empty index lets the next save repair the cache
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except Exception:
            with suppress(OSError):
                self.flush()  # the index may now name a data file that holds older code


def kernel(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """A decorator that takes the options of `numba.njit`."""

    def decorate(function: Callable[..., Any]) -> Any:
        compiled = njit(**options)(function)
        with suppress(RuntimeError, OSError):  # Numba found no folder that it can write
            compiled._cache = OptionalCache(function)
        return compiled

    return decorate
