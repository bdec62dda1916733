"""Slow work runs on other threads, and its results come back to the window between frames."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

from ripples.errors import UserError, explanation

WORKERS = 6  # a clip takes one for its whole length
PATIENCE = 0.25  # seconds before the user is told what they are waiting for


class Task(NamedTuple):
    future: Future[Any]
    then: Callable[[Any], object]
    failed: Callable[[str], object]
    label: str  # what to show if the user is kept waiting
    saves: bool  # the toy does not end before it has
    began: float


class Tasks:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._workers, self._disk = ThreadPoolExecutor(WORKERS), ThreadPoolExecutor(1)
        self.pending: list[Task] = []

    def start(
        self,
        work: Callable[[], Any],
        then: Callable[[Any], object] | None = None,
        failed: Callable[[str], object] | None = None,
        label: str = "",
        saves: bool = False,
        in_order: bool = False,
    ) -> Task:
        """Run `work`. Its result goes to `then` and its complaint to `failed`, or else is shown.

        Work that is `in_order` starts only when all earlier work of that sort has ended.
        """
        future = (self._disk if in_order else self._workers).submit(work)
        failed = failed or (lambda cause: self._say(f"Not saved: {cause}" if saves else cause))
        task = Task(future, then or self._say, failed, label, saves, time.monotonic())
        self.pending.append(task)
        return task

    def cancel(self, task: Task | None) -> bool:
        """Ignore a task's result, and return whether that was still to come."""
        if task is None or task not in self.pending:
            return False
        self.pending.remove(task)
        task.future.cancel()
        return True

    @property
    def waiting_for(self) -> str:
        late = (task for task in self.pending if time.monotonic() > task.began + PATIENCE)
        return next((task.label for task in late if task.label), "")

    def deliver(self) -> bool:
        """Hand on the results that have come, and return whether there were any."""
        done = [task for task in self.pending if task.future.done()]
        for task in done:
            if self.cancel(task):  # an earlier one may have called it off
                try:
                    task.then(task.future.result())
                except (UserError, MemoryError) as error:
                    task.failed(explanation(error))
        return bool(done)
