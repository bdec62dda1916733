"""Undo and redo, for anything that is replaced and never changed."""

from collections import deque
from typing import Generic, TypeVar

from ripples.actions import Edit

T = TypeVar("T")

DEPTH = 1000


class History(Generic[T]):
    def __init__(self) -> None:
        self._past: deque[T] = deque(maxlen=DEPTH)
        self._undone: list[T] = []
        self._run: object = None

    def record(self, old: T, run: object) -> None:
        """`old` is being replaced. Changes of an equal `run`, such as a slider's, undo as one."""
        if run != self._run:
            self._past.append(old)
        self._undone.clear()
        self._run = run

    def travel(self, edit: Edit, now: T) -> T:
        """What takes the place of `now`. Any edit but these two only ends the run."""
        self._run = None
        if edit is Edit.UNDO and self._past:
            self._undone.append(now)
            return self._past.pop()
        if edit is Edit.REDO and self._undone:
            self._past.append(now)
            return self._undone.pop()
        return now
