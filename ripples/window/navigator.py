"""Changes of scene. The last one plays on until the next is built and its own work is safe."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ripples.errors import UserError
from ripples.render.renderers import Quality, compile_kernels
from ripples.scenes import catalog
from ripples.scenes.plan import Plan
from ripples.scenes.reading import read_plan
from ripples.scenes.scene import Scene
from ripples.scenes.warmup import build_warm
from ripples.window.chores import Chore, Chores
from ripples.window.darkroom import Darkroom
from ripples.window.stage import Stage

if TYPE_CHECKING:
    from PIL.Image import Image

Amend = Callable[[Plan], Plan]


class Launch(NamedTuple):
    """What the command line asked the window for."""

    plan: Plan
    path: Path
    photo: "Image | None" = None
    mute: bool = False
    amend: Amend | None = None  # how its options made the plan out of the file's
    quality: Quality = "auto"


class Navigator:
    """Only the latest change is wanted, so each calls off the one before."""

    def __init__(
        self, launch: Launch, chores: Chores, darkroom: Darkroom, arrived: Callable[[], None]
    ) -> None:
        plan, self._chores, self._darkroom, self._arrived = launch.plan, chores, darkroom, arrived
        self.away = plan.is_level  # from the scene that Esc goes back to
        self._home = (
            (catalog.built_in()["pool"], None) if self.away else (launch.path, launch.amend)
        )
        self._change: Chore | None = None
        self._opening: Chore | None = None  # a change that Esc calls off
        self._sailed = {plan.swell is None} if plan.at_sea else set()  # the kinds of sea so far
        if plan.at_sea:
            chores.start(chores.aside(load_the_sea))
        self.stage = Stage(build_warm(plan), plan, launch.path, chores)
        chores.finish()

    @property
    def changing(self) -> bool:
        return self._change in self._chores.pending

    def open(self, path: Path) -> None:
        self._opening = self._start(self._open(path), f"Opening {catalog.name_of(path)}")

    def call_off(self) -> bool:
        """Returns whether a scene was being opened."""
        return self._chores.cancel(self._opening)

    def go_home(self) -> None:
        self.away = False  # even if that fails, so that a lost file traps nobody
        self._start(self._open(*self._home), "Going back")

    def stop(self) -> None:
        self._chores.cancel(self._change)

    def _start(self, change: Awaitable[None], label: str) -> Chore:
        self.stop()
        self._change = self._chores.start(change, label)
        return self._change

    async def _open(self, path: Path, amend: Amend | None = None) -> None:
        plan = await self._chores.in_turn(read_plan, path)  # after any save of it
        plan = amend(plan) if amend else plan
        if plan.at_sea and (plan.swell is None) not in self._sailed:
            await self._rehearse(plan)
        scene = await self._chores.aside(prepare, plan)
        await self.stage.keep_work()
        self.stage.show(scene, plan, path)
        self.away = path != self._home[0]
        self._arrived()

    async def _rehearse(self, plan: Plan) -> None:
        """The sea's shaders take a driver long to compile, so the darkroom goes first."""
        from ripples.window.prints import rehearse

        rehearsal = self._darkroom.ask(rehearse, plan)
        await self._chores.aside(load_the_sea)
        with suppress(UserError):  # then the window compiles them itself
            await rehearsal
        self._sailed.add(plan.swell is None)


def prepare(plan: Plan) -> Scene:
    """A scene, with the kernels of its picture ready too."""
    scene = build_warm(plan)
    compile_kernels()
    return scene


def load_the_sea() -> None:
    from ripples.render.sea import renderer, textures  # noqa: F401  (importing it is slow too)

    textures.painted()
