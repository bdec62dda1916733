"""Undo and redo, for anything that is replaced and never changed."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")

DEPTH = 1000


class History(Generic[T]):
    def __init__(self) -> None:
        self._past: deque[T] = deque(maxlen=DEPTH)
        self._undone: list[T] = []
        self._run: object = None

    def record(self, old: T, run: object) -> None:
        """Note that `old` is being replaced. Changes of one `run`, such as a drag, undo as one."""
        if run != self._run:
            self._past.append(old)
        self._undone.clear()
        self._run = run

    def end_run(self) -> None:
        self._run = None

    def undo(self, now: T) -> T:
        """Return what takes the place of `now`."""
        self.end_run()
        if not self._past:
            return now
        self._undone.append(now)
        return self._past.pop()

    def redo(self, now: T) -> T:
        self.end_run()
        if not self._undone:
            return now
        self._past.append(now)
        return self._undone.pop()
