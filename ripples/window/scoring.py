"""Stores stars and scores the moment that they are earned, and remarks on a new best."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ripples.events import Event, Happened
from ripples.hud import Outcome
from ripples.scenes.catalog import DAILY
from ripples.store.progress import Progress
from ripples.window.tasks import Tasks


class Scoring:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks, self.progress = tasks, Progress()
        self._score = self._to_beat = 0  # of this endless game, and the best before it
        self._daily = False  # whether the game is today's level
        self.store(self.progress.refresh)

    def store(self, change: Callable[[], None]) -> None:
        """Change the progress on another thread, as a second copy of the toy may hold its lock."""

        def work() -> str:
            change()
            return " ".join(self.progress.news())

        self._tasks.start(work, saves=True, in_order=True)

    def hear(self, event: Event, level: str | None) -> None:
        """Follow a game. `level` is its name, if it is one that earns anything."""
        self._daily = bool(level and level.startswith(DAILY))
        if event.what is Happened.STARTED:
            self._score = 0
        elif level and event.what is Happened.GAME_WON:
            self.store(partial(self.progress.win, level, int(event.size), event.stones))
        elif level and event.what is Happened.SCORED:
            if not self._score:
                self._to_beat = self.progress.best.get(level, 0)
            self._score = int(event.size)
            self.store(partial(self.progress.score, level, self._score))

    def remark_on(self, outcome: Outcome) -> Outcome:
        if outcome.stars and self._daily and (streak := self.progress.streak(date.today())) > 1:
            return outcome._replace(detail=f"{outcome.detail}. {streak} days running")
        if not self._score:
            return outcome
        if self._score > self._to_beat:
            return outcome._replace(title="A new best!")
        return outcome._replace(detail=f"{outcome.detail}. Best {self._to_beat}")
