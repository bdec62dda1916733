"""Slow work, done without making the window wait.

A chore is a coroutine that runs on the window's thread between frames, and awaits whatever is slow.
It returns a line for the user, or raises one.
"""

import time
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterator
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from types import coroutine
from typing import Any, TypeVar

from ripples.errors import UserError, explanation

T = TypeVar("T")

WORKERS = 6  # a clip takes one for its whole length
PATIENCE = 0.25  # seconds before the user is told what they are waiting for


@coroutine
def finished(future: Future[T]) -> Generator[Future[T], None, T]:
    """A future as something that a chore can await."""
    yield future
    return future.result()


@dataclass(eq=False)
class Chore:
    work: Coroutine[Any, None, str | None]
    label: str  # what to show while the user waits, if they do
    failure: str  # goes before the message if it fails
    awaited: Future[Any] = field(init=False)
    began: float = field(default_factory=time.monotonic)


class Chores:
    def __init__(self) -> None:
        self._workers = ThreadPoolExecutor(WORKERS)
        self._scribe = ThreadPoolExecutor(1)
        self._news: list[str] = []
        self.pending: list[Chore] = []

    @property
    def waiting(self) -> str:
        """The label of a chore that is taking a while."""
        late = (chore for chore in self.pending if time.monotonic() > chore.began + PATIENCE)
        return next(filter(None, (chore.label for chore in late)), "")

    def submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        """Start this on another thread."""
        return self._workers.submit(work, *arguments)

    def aside(self, work: Callable[..., T], *arguments: object) -> Awaitable[T]:
        """The same, for one chore to await."""
        return finished(self.submit(work, *arguments))

    def in_turn(self, work: Callable[..., T], *arguments: object) -> Awaitable[T]:
        """The same, but after all that was asked for in this way before it."""
        return finished(self._scribe.submit(work, *arguments))

    def start(self, work: Awaitable[str | None], label: str = "", failure: str = "") -> Chore:
        async def run() -> str | None:
            return await work

        self._resume(chore := Chore(run(), label, failure))
        return chore

    def cancel(self, chore: Chore | None) -> bool:
        """Returns whether it was still going."""
        if chore is None or chore not in self.pending:
            return False
        self.pending.remove(chore)
        chore.work.close()
        return True

    def catch_up(self) -> bool:
        """Let each chore go on whose wait is over. Returns whether any did."""
        ready = [chore for chore in self.pending if chore.awaited.done()]
        for chore in ready:
            if chore in self.pending:  # another may have cancelled it
                self.pending.remove(chore)
                self._resume(chore)
        return bool(ready)

    def finish(self) -> None:
        while self.pending:
            futures.wait([chore.awaited for chore in self.pending], None, futures.FIRST_COMPLETED)
            self.catch_up()

    def close(self) -> None:
        self.finish()
        self._workers.shutdown(cancel_futures=True)  # what was called off may still be compiling

    def say(self, line: str | None) -> None:
        """From any thread."""
        if line:
            self._news.append(line)

    def news(self) -> Iterator[str]:
        while self._news:
            yield self._news.pop(0)

    def _resume(self, chore: Chore) -> None:
        try:
            chore.awaited = chore.work.send(None)
            self.pending.append(chore)
        except StopIteration as end:
            self.say(end.value)
        except (UserError, MemoryError) as error:
            self.say(chore.failure + explanation(error))
