"""The scene that is open, and its file. The last scene plays on until the next is ready."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ripples.data import ASSETS
from ripples.errors import UserError
from ripples.opening import read_scene
from ripples.render.pacing import Quality
from ripples.render.renderers import compile_kernels
from ripples.scenes import catalog
from ripples.scenes.checking import problems
from ripples.scenes.plan import Plan
from ripples.scenes.reading import check_size, parse_plan
from ripples.scenes.scene import Scene
from ripples.scenes.warmup import build_warm, compile_for_editing
from ripples.store.document import Document, work_in
from ripples.window.render_worker import OpenContext, in_worker, rehearse
from ripples.window.tasks import Task, Tasks

if TYPE_CHECKING:
    from PIL.Image import Image

Amend = Callable[[Plan], Plan]

PASTED = ASSETS / "pasted.toml"
AUTOSAVE = 0.5  # seconds between looks for unsaved work


class Launch(NamedTuple):
    """What the command line asked the window for."""

    plan: Plan
    path: Path
    photo: "Image | None" = None
    mute: bool = False
    amend: Amend | None = None  # how its options made the plan out of the file's
    quality: Quality = "auto"


class Workspace:
    _seen: Plan  # by the last look for unsaved work
    _warned: bool  # that the work could not be kept

    def __init__(
        self,
        launch: Launch,
        tasks: Tasks,
        spare_context: OpenContext,
        say: Callable[[str], None],
        arrived: Callable[[], None],
    ) -> None:
        self._tasks, self._spare_context, self._say = tasks, spare_context, say
        self._arrived = arrived
        self.away = launch.plan.is_game  # from the scene that Esc goes back to
        self._home = (
            (catalog.built_in()["pool"], None) if self.away else (launch.path, launch.amend)
        )
        self._change: Task | None = None
        self._keeping: Task | None = None
        self._rehearsed: set[bool] = set()  # for each kind of sea, whether it is a swell
        self._since_kept = 0.0  # seconds
        self._show(build_warm(launch.plan), launch.plan, launch.path, bool(launch.amend))

    def open(
        self, path: Path, amend: Amend | None = None, read: Callable[[Path], Plan] = read_scene
    ) -> None:
        """Open a scene. Only the latest change is wanted, so it calls off any other."""
        label = f"Opening {catalog.name_of(path)}"

        def load(plan: Plan) -> None:
            plan = amend(plan) if amend else plan
            self._change = self._tasks.start(
                partial(self._build, plan), partial(swap, plan), label=label
            )

        def swap(plan: Plan, scene: Scene) -> None:
            self.leave(partial(arrive, plan, scene))

        def arrive(plan: Plan, scene: Scene) -> None:
            self._show(scene, plan, path, bool(amend))
            self._arrived()
            if path == PASTED:
                self._say("Pasted. Ctrl+S keeps it")

        self.call_off()  # the file is read in order, so after any save of it
        self._change = self._tasks.start(partial(read, path), load, label=label, in_order=True)

    def paste(self, text: str) -> None:
        """A scene with no file gets a path among the built-in ones, and is saved as they are."""
        self.open(PASTED, read=lambda _: read_pasted(text))

    def start_afresh(self) -> None:
        blank = Plan(look=self.scene.plan.look)
        self.open(ASSETS / "scene.toml", read=lambda _: blank)

    @property
    def changing(self) -> bool:
        return self._change in self._tasks.pending

    def call_off(self) -> bool:
        """Stop changing scene, and return whether a change was under way."""
        return self._tasks.cancel(self._change)

    def go_home(self) -> None:
        path, amend = self._home

        def read(path: Path) -> Plan:
            try:
                return read_scene(path)
            except UserError:
                self.away = False  # so that a lost file traps nobody
                raise

        self.open(path, amend, read)

    def save(self, name: str | None = None) -> None:
        work = partial(self.document.save, self.scene.plan, name)
        self._tasks.start(work, label="Saving", saves=True, in_order=True)

    def autosave(self, seconds: float) -> None:
        self._since_kept += seconds
        if self._since_kept >= AUTOSAVE and self._keeping not in self._tasks.pending:
            self._since_kept = 0.0
            if (plan := self.scene.plan) != self._seen:
                self._seen, self._keeping = plan, self.keep()

    def keep(self, then: Callable[[None], None] | None = None, insist: bool = False) -> Task:
        """Write any unsaved work as a draft. If that fails, `insist` prints it in the terminal."""

        def kept(_: None) -> None:
            self._warned = False
            if then:
                then(None)

        def failed(cause: str) -> None:
            self._warned = self._warned or then is not None
            self._say(
                f"Your scene is not saved: {cause}" + (". Ask again to go on" if then else "")
            )

        work, label = partial(self.document.keep, self.scene.plan, insist), "Saving" if then else ""
        return self._tasks.start(work, kept, failed, label, saves=True, in_order=True)

    def leave(self, go_on: Callable[[], object]) -> None:
        """Go on once the work is safe, along with whatever is drawn while it is being written."""
        kept = work_in(self.scene.plan)

        def check(_: None) -> None:
            if work_in(self.scene.plan) == kept:
                go_on()
            else:
                self.leave(go_on)

        self.call_off()
        self._change = self.keep(check, insist=self._warned)

    def _build(self, plan: Plan) -> Scene:
        """On another thread, make a scene and compile what its picture needs."""
        if plan.at_sea and (plan.swell is not None) not in self._rehearsed:
            self._rehearsed.add(plan.swell is not None)
            with suppress(UserError):  # then the window compiles the sea's shaders itself
                in_worker(self._spare_context, rehearse, plan)()
        load_renderer(plan)
        return build_warm(plan)

    def _show(self, scene: Scene, plan: Plan, path: Path, amended: bool) -> None:
        self.scene, self.document, self._seen = scene, Document(plan, path), scene.plan
        self.away = path != self._home[0]
        self._warned = False
        levels = catalog.shelf("levels") if plan.is_level else []
        self.next_level = dict(pairwise(levels)).get(path)
        day, self.level = catalog.day_of(path), None  # only built-in games, as made, earn stars
        if plan.is_level and catalog.shelf_of(path) and day in (None, date.today()):
            as_made = not amended or work_in(plan) == work_in(read_scene(path))
            self.level = catalog.name_of(path) if as_made else None
        if plan.things:
            self._tasks.start(lambda: ". ".join(map(str.capitalize, problems(plan)[:2])))


def read_pasted(text: str) -> Plan:
    try:
        check_size(text.encode(errors="replace"))
        plan = parse_plan(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise UserError(f"What was pasted is not a scene: {error}") from error
    if plan == Plan():
        raise UserError("There is no scene to paste. Ctrl+C copies one, as text")
    return plan


def load_renderer(plan: Plan) -> None:
    """Do the part of getting a scene's renderer ready that needs no OpenGL."""
    if plan.at_sea:
        from ripples.render.sea import renderer, textures  # noqa: F401  (importing it is slow too)

        textures.painted()
    else:
        compile_kernels()


def compile_all(plan: Plan) -> None:
    """Compile every kernel that an edit or another view of this scene may need."""
    if not plan.at_sea:
        compile_for_editing(plan.water)
        compile_kernels()
