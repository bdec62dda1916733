"""The scene that is showing, and the actions on their way to it."""

from collections import deque
from itertools import pairwise
from pathlib import Path

from msgspec import structs

from ripples.actions import Action
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.scenes.scene import Scene
from ripples.scenes.warmup import WarmUp, need_of
from ripples.window.chores import Chores
from ripples.window.document import Document

COMPILING = "Getting ready. Only the first time is this slow"


class Stage:
    def __init__(self, scene: Scene, plan: Plan, path: Path, chores: Chores) -> None:
        self._chores = chores
        self._warm: dict[tuple[WarmUp, str], bool] = {}  # by the stencil too; False until it is
        self._held: deque[Action] = deque()
        self.show(scene, plan, path)

    def show(self, scene: Scene, plan: Plan, path: Path) -> None:
        self.scene, self.document = scene, Document(plan, path)
        self._held.clear()
        levels = catalog.shelf("levels") if plan.is_level else []
        self.next_level = dict(pairwise(levels)).get(path)
        # Stars are for the built-in levels, as they were made.
        self.level = catalog.name_of(path) if path in levels else None
        self.as_made = bool(self.level) and structs.replace(plan, view="water") == read_plan(path)

    def apply(self, action: Action) -> None:
        """An action waits for any kernels that it needs, and those after it wait behind it."""
        self._held.append(action)
        self._release()

    def warm_up(self, need: WarmUp | None) -> bool:
        """Returns whether those kernels are ready. If not, they soon will be."""
        plan = self.document.saved
        if need is None or plan.at_sea:
            return True
        if (key := (need, plan.water.stencil)) not in self._warm:
            self._warm[key] = False
            self._chores.start(self._compile(need, plan), COMPILING)
        return self._warm[key]

    def save(self) -> None:
        self._chores.start(self._chores.in_turn(self.document.save, self.scene.plan), "Saving")

    async def keep_work(self, insist: bool = False) -> None:
        """Keep what is unsaved, and whatever more is drawn while that is being written."""
        chores, document = self._chores, self.document
        while document.differs_from(plan := self.scene.plan):
            await chores.in_turn(lambda plan: chores.say(document.keep(plan, insist)), plan)

    def _release(self) -> None:
        while self._held and self.warm_up(need_of(self._held[0])):
            self._chores.say(self.scene.apply(self._held.popleft()))

    async def _compile(self, need: WarmUp, plan: Plan) -> None:
        await self._chores.aside(need, plan)
        self._warm[need, plan.water.stencil] = True
        self._release()
