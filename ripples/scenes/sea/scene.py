"""The open sea: waves of either kind, a camera above them, stones and a duck."""

import math
from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import Any, get_args

import numpy as np
from msgspec import structs

from ripples import actions
from ripples.actions import Action, Choose, NextLook, NextView, ToggleCamera
from ripples.clock import STEPS_PER_SECOND
from ripples.events import Event, Happened
from ripples.frame import Point
from ripples.hud import Hud
from ripples.scenes.history import History
from ripples.scenes.plan import Plan, SeaLook
from ripples.scenes.sea import camera, duck, rings
from ripples.scenes.sea.frame import VIEWS, Ring, SeaFrame
from ripples.scenes.sea.waves import Authored, Spectral, preset
from ripples.scenes.sea_plan import SeaPlan, Viewpoint
from ripples.sea import sandbank, surface
from ripples.sea.dispersion import Floats
from ripples.ui_model import Button, Section, Slider

LOOKS: tuple[SeaLook, ...] = get_args(SeaLook)
PLACES = {
    "Deck": Viewpoint(),
    "Sunward": Viewpoint(x=-3, z=-9, heading=38, pitch=2),
    "Sandbank": Viewpoint(x=75, z=-62, height=11, heading=-42, pitch=-22),
    "High up": Viewpoint(x=-150, z=-40, height=170, heading=10, pitch=-29),
}
LONG_WAVES = 0.25  # rad/m; the camera rides those with a smaller wavenumber
STONE = 0.036  # its radius for each metre from the eye, so that it shows at any distance
STONE_SIZES = (0.75, 3.0)  # that the wheel scales it by
WAKE_SPACING, WAKE_STRENGTH = 0.05, 0.3  # half heights of the picture, and of a stone's
CLICK = 0.03  # half heights: a press that moves less than this is not a look around
SPLASH_STEPS = 130
FLYING = "Drag to look around. With the panel shut, WASD or the arrows fly. E and Q rise and sink"
LULL_STEPS = 8 * STEPS_PER_SECOND  # for calmed waves to grow back


class Sea:
    """The open sea. See `Scene`.

    Actions place the pointer in half heights of the picture, right and down from its centre.
    """

    resting = contested = earning = False

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._kind: Spectral | Authored = (
            Authored(plan.swell, plan.seed)
            if plan.swell
            else Spectral(plan.sea or SeaPlan(), plan.seed)
        )
        self.viewpoint, self.free = self._kind.table.camera, False
        self._view = VIEWS[0]
        self._look = next((look for look in LOOKS if look == plan.look), LOOKS[0])
        self._history = History[tuple[Plan, Any]]()  # the title, and the kind's table
        self._events: list[Event] = []
        self._start()

    def tick(self, actions: Iterable[Action] = (), steps: int = 1) -> list[Event]:
        for action in actions:
            if reason := self._apply(action):
                self._events.append(Event(Happened.REFUSED, text=reason))
        for _ in range(steps):
            self._step()
        events, self._events = self._events, []
        return events

    @property
    def plan(self) -> Plan:
        viewpoint = Viewpoint(*(round(value, 2) for value in structs.astuple(self.viewpoint)))
        table = structs.replace(self._kind.table, camera=viewpoint)
        look = "sunny" if self._look == LOOKS[0] else self._look
        return structs.replace(self._plan, look=look, **{self._kind.key: table})

    def _start(self) -> None:
        self.rings, self.duck = rings.Rings(), duck.Duck()
        self._stone_size = 1.0
        self._held: dict[int, tuple[Point, bool]] = {}  # where, and whether it may yet be a click
        self._splashes: deque[tuple[float, float, float, int]] = deque(maxlen=24)  # last, its step
        self._steps, self._calmed = 0, -2 * LULL_STEPS
        self._found: object = None  # what the waves and the pose were last worked out for
        self._find_waves(0)

    def _find_waves(self, now: float) -> None:
        """Work out the waves and the camera's pose at a step. Both are too slow to do each step."""
        wanted = now, self._calmed, self._kind.table, self.viewpoint
        if wanted != self._found:
            self._found = wanted
            self._kind.update(now / STEPS_PER_SECOND)
            grown = min(max(now - self._calmed, 0) / LULL_STEPS, 1)
            self._vigour = grown * grown * (3 - 2 * grown)
            long_waves = partial(self.offset, below=LONG_WAVES)
            self._pose = camera.pose(self.viewpoint, long_waves, self.offset)

    def _apply(self, action: Action) -> str | None:
        """Carry out an action, or return why the sea has no use for it."""
        match action:
            case actions.Press(x, y, pointer):
                self._held[pointer] = (x, y), self.free
                if not self.free:
                    self._throw((x, y))
            case actions.Drag(x, y, pointer) if pointer in self._held:
                self._drag(pointer, (x, y))
            case actions.Lift(pointer) if pointer in self._held:
                point, click = self._held.pop(pointer)
                if click:
                    self._throw(point)
            case actions.ResizeStone():
                self._stone_size = action.applied_to(self._stone_size, *STONE_SIZES)
            case actions.Steer() if self.free:
                self.viewpoint = camera.flown(self.viewpoint, action)
            case ToggleCamera():
                self.free = not self.free
            case NextView():
                self._view = VIEWS[(VIEWS.index(self._view) + 1) % len(VIEWS)]
            case NextLook():
                self._look = LOOKS[(LOOKS.index(self._look) + 1) % len(LOOKS)]
            case actions.Describe("title", title):
                self._plan = structs.replace(self._plan, title=title)
            case actions.Restart():
                self._start()
                self._events.append(Event(Happened.STARTED))
            case actions.Calm():
                self._calmed = self._steps
                self.rings.patches.clear()
                self._splashes.clear()
            case actions.Adjust("size", size):
                self._stone_size = float(np.clip(size, *STONE_SIZES))
            case actions.Adjust(name, value):
                self._adjust(name, value)
            case Choose(name):
                self._choose(name)
            case actions.Delete() | actions.Duplicate():
                return "That is for things that are drawn in a pool"
            case actions.Undo():
                self._set_weather(*self._history.undo((self._plan, self._kind.table)))
            case actions.Redo():
                self._set_weather(*self._history.redo((self._plan, self._kind.table)))
            case actions.SetDamping() | actions.ToggleRain():
                return "Rain and the length of rings are for pools. H has the sea's weather"
        return None

    def _step(self) -> None:
        if self._steps % STEPS_PER_SECOND == 0:
            air = self._kind.air
            surf = self._vigour * min(air.crest / 4, 1) ** 0.5 * (0.3 + 0.7 * air.whitecaps)
            self._events.append(Event(Happened.WIND_BLEW, size=air.wind))
            self._events.append(Event(Happened.SURF_BROKE, size=surf))
        self._steps += 1
        self.rings.step()
        self.duck.step(self.rings)
        while self._splashes and self._steps - self._splashes[0][-1] > SPLASH_STEPS:
            self._splashes.popleft()

    def frame(self, blend: float = 1.0) -> SeaFrame:
        now = self._steps + blend - 1
        seconds = now / STEPS_PER_SECOND
        self._find_waves(now)
        splashes = [(*stone, max(now - born, 0) / SPLASH_STEPS) for *stone, born in self._splashes]
        return SeaFrame(
            seconds=seconds,
            waves=self._kind.waves,
            vigour=self._vigour,
            air=self._kind.air,
            pose=self._pose,
            rings=[
                Ring(patch.centre, patch.cell * rings.SIDE, patch.texels(blend))
                for patch in self.rings.patches
            ],
            splashes=np.reshape(splashes, (-1, 4)),
            duck=(*self.duck.berth, self.duck.heading(seconds)),
            view=self._view,
            look=self._look,
        )

    def offset(self, berths: Floats, below: float = math.inf) -> Floats:
        """How the waves of the last frame, up to a wavenumber, move the water of these berths."""
        waves = self._kind.waves
        shares = sandbank.survival(waves.wavenumbers, sandbank.depth_at(berths)[..., None])
        shares *= self._vigour * (waves.wavenumbers < below)
        moved: Floats = (shares[..., None, :] @ waves.offsets(berths))[..., 0, :]
        return moved

    def bar(self) -> list[Button]:
        return [*self._presets(), Button("Fly", ToggleCamera(), self.free)]

    def panel(self) -> list[Section]:
        places = [Button(name, Choose(name), at == self.viewpoint) for name, at in PLACES.items()]
        views = [Button(name, Choose(name), name == self._view) for name in VIEWS]
        edits = [
            Button("Flatten", actions.Calm()),
            Button("Undo", actions.Undo()),
            Button("Redo", actions.Redo()),
        ]
        size = Slider("size", "Size, or use the wheel", self._stone_size, *STONE_SIZES, "{:.0%}")
        look = Button("Look", NextLook(), note=self._look)
        return [
            Section("Waves", [*self._presets(), *self._kind.sliders(), *edits]),
            Section("Stone", [size]),
            Section("Camera", [Button("Fly", ToggleCamera(), self.free), *places]),
            Section("View", [*views, Button("Next view", NextView()), look]),
        ]

    def hud(self) -> Hud:
        status = "" if self._view == VIEWS[0] else self._view
        return Hud(hint=FLYING if self.free else self._plan.about, status=status, flying=self.free)

    def _presets(self) -> list[Button]:
        table = structs.replace(self._kind.table, camera=Viewpoint())
        return [
            Button(name, Choose(name), preset(name).sea == table) for name in self._kind.presets
        ]

    def _choose(self, name: str) -> None:
        if name in PLACES:
            self.viewpoint = PLACES[name]
        elif name in VIEWS:
            self._view = name
        elif name in self._kind.presets and isinstance(self._kind, Spectral):
            chosen = preset(name)
            self._history.record((self._plan, self._kind.table), name)
            named = structs.replace(self._plan, title=chosen.title, about=chosen.about)
            self._set_weather(named, chosen.sea)

    def _set_weather(self, plan: Plan, table: Any) -> None:
        self._plan, self._kind.table = plan, table

    def _adjust(self, name: str, value: float) -> None:
        for slider in self._kind.sliders():
            if slider.name == name and math.isfinite(value):
                value = float(np.clip(value, slider.low, slider.high))
                self._history.record((self._plan, self._kind.table), name)
                self._kind.table = structs.replace(self._kind.table, **{name: value})

    def _drag(self, pointer: int, to: Point) -> None:
        """Look around if the camera is free, and otherwise leave a wake."""
        start, click = self._held[pointer]
        length = math.dist(start, to)
        if self.free and (length > CLICK or not click):
            self.viewpoint = camera.turned(self.viewpoint, start, to)
            self._held[pointer] = to, False
        elif not self.free and length > WAKE_SPACING:
            for x, y in np.linspace(start, to, min(int(length / WAKE_SPACING), 4) + 1)[1:]:
                if stone := self._stone_at((x, y)):
                    self.rings.drop(*stone, WAKE_STRENGTH, rebounds=False)
            self._held[pointer] = to, False

    def _throw(self, point: Point) -> None:
        if stone := self._stone_at(point):
            berth, radius = stone
            self.rings.drop(berth, radius, 1.0)
            self._splashes.append((*berth, radius, self._steps))
            pan = math.tanh(point[0] / 1.5)
            self._events.append(Event(Happened.STONE_LANDED, pan, 4 * self._stone_size))
            if math.dist(berth, self.duck.berth) < duck.RADIUS + radius:
                self._events.append(Event(Happened.DUCK_BUMPED, pan))

    def _stone_at(self, point: Point) -> tuple[Point, float] | None:
        """The berth and radius of a stone thrown at a point of the picture, unless that is sky."""
        self._find_waves(self._steps)
        eye = self._pose.eye
        struck = surface.strike(self.offset, eye, self._pose.ray(point))
        if struck is None:
            return None
        x, z = surface.berth_under(self.offset, struck[::2]).tolist()
        distance = math.dist(struck, eye)
        return (x, z), self._stone_size * STONE * (2 + distance) * (1 + distance / 15) ** -0.15
