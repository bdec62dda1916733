"""glibc keeps whatever each thread has freed, which after many scenes would be over 100 MB."""

import ctypes
import sys

LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Before any thread starts."""
    if mallopt := getattr(LIBC, "mallopt", None):
        mallopt(M_ARENA_MAX, 1)


def give_back_memory() -> None:
    if trim := getattr(LIBC, "malloc_trim", None):
        trim(0)
