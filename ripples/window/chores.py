"""Slow work, done without making the window wait."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from ripples.errors import UserError

WORKERS = 4  # so that a clip, which takes one for its whole length, holds nothing else up


class Chores:
    """Each chore returns a line for the user, or raises one."""

    def __init__(self) -> None:
        self._workers = ThreadPoolExecutor(WORKERS)
        self._pending: list[tuple[Future[str], str]] = []

    def add(self, chore: Callable[[], str], failure: str = "") -> Future[str]:
        """`failure` goes before the message of a chore that fails."""
        self._pending.append((self._workers.submit(chore), failure))
        return self._pending[-1][0]

    def news(self, wait: bool = False) -> Iterator[str]:
        for future, failure in [entry for entry in self._pending if wait or entry[0].done()]:
            self._pending.remove((future, failure))
            try:
                yield future.result()
            except UserError as error:
                yield f"{failure}{error}"
