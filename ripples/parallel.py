"""Threads that last for one call, so that nothing spins between frames and a fork is safe."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from numba import config

T = TypeVar("T")


def cores() -> int:
    """Those that this process may use, or what the NUMBA_NUM_THREADS variable says."""
    return int(config.NUMBA_NUM_THREADS)


def in_parallel(work: Callable[[T], object], parts: Sequence[T]) -> None:
    """Do the first part on this thread, and each of the others on its own."""
    with ThreadPoolExecutor(len(parts)) as threads:
        others = threads.map(work, parts[1:])
        work(parts[0])
        list(others)
