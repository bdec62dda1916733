"""The scene that is showing, and the actions on their way to it."""

from collections import deque
from concurrent.futures import Future
from itertools import pairwise
from pathlib import Path

from msgspec import structs

from ripples.actions import Action, Calm, SetDamping, ToggleRain
from ripples.errors import UserError
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.scenes.scene import Scene
from ripples.scenes.warmup import WarmUp, need_of
from ripples.window.chores import Chores, finished
from ripples.window.document import Document

OVERTAKING = (SetDamping, ToggleRain, Calm)
COMPILING = "Getting ready. Only the first time is this slow"


class Stage:
    def __init__(self, scene: Scene, plan: Plan, path: Path, chores: Chores) -> None:
        self._chores = chores
        self._warming: dict[tuple[WarmUp, str], Future[None]] = {}  # by the stencil too
        self._held: deque[Action] = deque()
        self.show(scene, plan, path)

    def show(self, scene: Scene, plan: Plan, path: Path) -> None:
        self.scene, self.document = scene, Document(plan, path)
        self._warned = False  # that its work could not be kept
        levels = catalog.shelf("levels") if plan.is_level else []
        self.next_level = dict(pairwise(levels)).get(path)
        # Stars are for the built-in levels, as they were made.
        self.level = catalog.name_of(path) if path in levels else None
        self.as_made = bool(self.level) and structs.replace(plan, view="water") == read_plan(path)

    def apply(self, action: Action) -> None:
        """An action waits for any kernels that it needs, and later edits wait behind it."""
        if isinstance(action, OVERTAKING):
            self._held.appendleft(action)
        else:
            self._held.append(action)
        self._release()

    def warm_up(self, need: WarmUp | None) -> Future[None] | None:
        """Start on those kernels. Returns what to wait for, unless they are ready."""
        plan = self.document.saved
        if need is None or plan.at_sea:
            return None
        if (key := (need, plan.water.stencil)) not in self._warming:
            self._warming[key] = self._chores.submit(need, plan)
            self._chores.start(self._release_after(self._warming[key]), COMPILING)
        return None if self._warming[key].done() else self._warming[key]

    async def save(self) -> str:
        scene, document = self.scene, self.document
        while awaited := self._release():
            await finished(awaited)
        return await self._chores.in_turn(document.save, scene.plan)

    async def keep_work(self, insist: bool = False) -> None:
        """Keep what is unsaved, and whatever more is drawn while that is being written."""
        while True:
            awaited = self._release()
            if self.document.differs_from(plan := self.scene.plan):
                await self._keep(plan, insist or self._warned)
            elif awaited:
                await finished(awaited)
            else:
                return

    async def _keep(self, plan: Plan, insist: bool) -> None:
        chores, document = self._chores, self.document
        try:
            await chores.in_turn(lambda: chores.say(document.keep(plan, insist)))
        except UserError as error:
            self._warned = True
            raise UserError(f"Your scene is not saved: {error}. Ask again to go on") from error

    def _release(self) -> Future[None] | None:
        """Apply the actions that can be. Returns what the rest are waiting for."""
        while self._held:
            if awaited := self.warm_up(need_of(self._held[0])):
                return awaited
            self._chores.say(self.scene.apply(self._held.popleft()))
        return None

    async def _release_after(self, warming: Future[None]) -> None:
        await finished(warming)
        self._release()
