"""The scene that is showing, and how another takes its place without holding the window up."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from ripples.actions import Action
from ripples.errors import UserError
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.scenes.scene import Scene
from ripples.scenes.warmup import WarmUp, build_warm, need_of
from ripples.window.chores import Chores
from ripples.window.document import Document

if TYPE_CHECKING:
    from ripples.window.darkroom import Darkroom

Amend = Callable[[Plan], Plan]

COMPILING = "Getting ready. Only the first time is this slow"


class Stage:
    def __init__(self, plan: Plan, path: Path, chores: Chores) -> None:
        self._chores = chores
        self._warm: dict[tuple[WarmUp, str], bool] = {}  # by the stencil too; False until it is
        self._held: deque[Action] = deque()
        self._sailed = {plan.swell is None} if plan.at_sea else set()  # the kinds of sea so far
        self._show(build_warm(plan), plan, path)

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

    async def open(self, path: Path, amend: Amend | None, darkroom: "Darkroom") -> None:
        """Show another scene once it is built."""
        plan = await self._chores.aside(read_plan, path)
        plan = amend(plan) if amend else plan
        if plan.at_sea and (plan.swell is None) not in self._sailed:
            await self._rehearse(plan, darkroom)
        scene = await self._chores.aside(build_warm, plan)
        await self.leave()
        self._show(scene, plan, path)

    async def leave(self, insist: bool = False) -> None:
        """Keep any unsaved work, and whatever more is drawn while that is being written."""
        chores, document = self._chores, self.document
        while document.differs_from(plan := self.scene.plan):
            await chores.in_turn(lambda plan: chores.say(document.keep(plan, insist)), plan)

    def save(self) -> None:
        self._chores.start(self._chores.in_turn(self.document.save, self.scene.plan), "Saving")

    def _show(self, scene: Scene, plan: Plan, path: Path) -> None:
        self.scene, self.document = scene, Document(plan, path)
        self._held.clear()
        levels = catalog.shelf("levels") if plan.is_level else []
        self.next_level = dict(pairwise(levels)).get(path)
        # Stars are for the built-in levels, as they were made.
        self.level = catalog.name_of(path) if path in levels else None
        self.as_made = bool(self.level) and structs.replace(plan, view="water") == read_plan(path)

    def _release(self) -> None:
        while self._held and self.warm_up(need_of(self._held[0])):
            self._chores.say(self.scene.apply(self._held.popleft()))

    async def _compile(self, need: WarmUp, plan: Plan) -> None:
        await self._chores.aside(need, plan)
        self._warm[need, plan.water.stencil] = True
        self._release()

    async def _rehearse(self, plan: Plan, darkroom: "Darkroom") -> None:
        """The sea's shaders take a driver long to compile, so the darkroom goes first."""
        from ripples.window.prints import rehearse

        rehearsal = darkroom.ask(rehearse, plan)
        await self._chores.aside(load_the_sea)
        with suppress(UserError):  # then the window compiles them itself
            await rehearsal
        self._sailed.add(plan.swell is None)


def load_the_sea() -> None:
    from ripples.render.sea import renderer, textures  # noqa: F401  (importing it is slow too)

    textures.painted()
