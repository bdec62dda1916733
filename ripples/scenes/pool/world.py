"""The water of a pool and all that is in it, running as a plan says."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np
from msgspec import structs

from ripples.clock import STEPS_PER_SECOND
from ripples.events import Event, Happened
from ripples.frame import Frame, Point, Table
from ripples.scenery.scenery import Scenery, Setting
from ripples.scenes.kinds import KINDS
from ripples.scenes.plan import Plan
from ripples.scenes.pool.intensity import Intensity
from ripples.scenes.pool.stones import Stones
from ripples.scenes.pool.terrain import SOLID, Terrain
from ripples.scenes.thing import Part, Thing
from ripples.water.shallow import ShallowTank
from ripples.water.tank import FirstTank, Tank

if TYPE_CHECKING:
    from ripples.scenes.pool.flock import Flock

MODELS = {"pool": Tank, "tank": ShallowTank, "pool-1": FirstTank}
DRAWN = {*KINDS, "ledge"}  # the layers that the picture shows
HEAD_START = 90  # steps of rain before time 0, so that the first picture has rings in it


class World:
    def __init__(self, plan: Plan, terrain: Terrain | None = None) -> None:
        """Start at time 0. The `terrain` of an earlier world on this grid saves laying it out."""
        water = plan.water
        self.grid, self.plan = water.grid, Plan(seed=plan.seed, water=water)
        model, is_open = MODELS[water.model], water.edges == "open"
        self.tank = model(water.grid, is_open, water.damping, water.stencil)
        self.terrain = terrain or Terrain(water.grid)
        self.scenery = Scenery(water.grid, plan.seed, Setting(plan.look, water.breeze, {}, False))
        self.stones, self.intensity = Stones(self), Intensity(self.tank)
        self.parts: dict[str, Any] = {}  # a `Part` for each kind of thing, by its table
        self.events: list[Event] = []  # since they were last taken
        self.steps, self.rain = 0, water.rain
        self._strokes: dict[str, Table] = {}
        self.follow(plan, fresh=True)
        self.tank.drop(0, 0, strength=0)  # compile the kernels now, not at the first click
        if self.rain:
            self.stones.drop_rain()
        for _ in range(HEAD_START if self.rain else 1):
            self.stones.step(self.rain)
            self.scenery.step(self.rain)
            self.tank.step_later()
        self.tank.step(0)
        self.events.clear()

    @property
    def flock(self) -> "Flock | None":
        return self.parts.get("duck")

    @property
    def resting(self) -> bool:
        return not (self.rain or any(part.busy for part in self._moving)) and self.tank.still

    @property
    def _moving(self) -> list[Part | Stones | Intensity | Scenery]:
        return [self.stones, self.intensity, self.scenery, *self.parts.values()]

    def follow(self, plan: Plan, fresh: bool = False) -> None:
        """Take up an edit, or a new look or view, without stopping the water."""
        old, self.plan = self.plan, plan
        self.lay(fresh)
        for table, kind in KINDS.items():
            if (things := getattr(plan, table)) != getattr(old, table):
                self.part(table).place(things)
                if kind.drawn_as == "path":
                    self._strokes[table] = segments(things)
        self._wandering = [
            table for table in self._strokes if any(thing.wanders for thing in getattr(plan, table))
        ]
        layers = self.terrain.layers.items()
        self._layers = {name: layer.values for name, layer in layers if name in DRAWN}
        self._shortest = min((source.wavelength for source in plan.source), default=0.0)
        self.scenery.setting = Setting(
            plan.look, plan.water.breeze, self._layers, bool(plan.source), self.tank.rebounds
        )

    def lay(self, fresh: bool = False) -> None:
        """Shape the water and the floats' room to the plan, with its gates as they stand now."""
        gates, terrain = self.parts.get("gate"), self.terrain
        changed = terrain.lay(structs.replace(self.plan, gate=gates.shut if gates else ()))
        if (terrain.layers.keys() if fresh else changed) & {*SOLID, "shallow"}:
            speed = terrain.layers["shallow"].cells if "shallow" in terrain.layers else None
            self.tank.reshape(terrain.mask(*SOLID), speed, terrain.mask("fixed"))
        if changed & {*SOLID}:
            for part in self.parts.values():
                part.survey()

    def part(self, table: str) -> Any:
        """The `Part` of a kind of thing, which is started if the world has had none of them."""
        if table not in self.parts:
            started = self.parts | {table: KINDS[table].start(self)}
            self.parts = {name: started[name] for name in KINDS if name in started}
        return self.parts[table]

    def offset(self, thing: Thing) -> Point:
        """How far a thing has travelled from its place in the plan."""
        placed = thing.wanders and thing in getattr(self.plan, thing.table())
        return self.parts[thing.table()].offset(thing) if placed else (0.0, 0.0)

    def frequency_of(self, wavelength: float) -> float:
        """The waves a second that a source makes, in this water as it now is."""
        return self.tank.turn_per_step(wavelength) / math.tau * STEPS_PER_SECOND

    def wavelength_at(self, frequency: float) -> float:
        short, long = 4.0, 400.0
        while long - short > 1e-3:
            middle = (short + long) / 2
            short, long = (
                (middle, long) if self.frequency_of(middle) > frequency else (short, middle)
            )
        return long

    def report(self, what: Happened, at: Point, size: float = 1.0, **details: Any) -> None:
        pan = min(max(2 * at[0] / self.grid[0] - 1, -1), 1)
        self.events.append(Event(what, pan, size, at=at, **details))

    def calm(self) -> None:
        self.tank.calm()
        for part in self._moving:
            part.calm()

    def step(self, playing: bool = True) -> None:
        parts = [part for part in self.parts.values() if playing or not part.waits_for_play]
        for part in parts:
            part.before_water()
        self.stones.step(self.rain)
        self.scenery.step(self.rain)
        self.tank.step()
        self.steps += 1
        for part in parts:
            part.after_water()
        if self.plan.view != "water" or self.plan.source:
            self.intensity.step()
        else:
            self.intensity.calm()

    def frame(self, blend: float) -> Frame:
        plan, flock, heights = self.plan, self.flock, self.tank.heights_between(blend)
        strokes = self._strokes | {table: self._travelled(table) for table in self._wandering}
        for part in self.parts.values():
            strokes |= part.strokes(blend)
        return Frame(
            seconds=(self.steps + blend - 1) / STEPS_PER_SECOND,
            heights=heights,
            view=plan.view,
            look=plan.look,
            roughness=self.intensity.roughness(),
            wavelength=self._shortest,
            intensity=None if plan.view == "water" else self.intensity.mean_squares(heights),
            open_edges=self.tank.margin > 0,
            layers=self._layers,
            strokes=strokes,
            scenery=self.scenery.frame(blend),
            ducks=flock.sprites(blend) if flock else np.zeros((0, 6), np.float32),
            wakes=flock.wakes.heights.copy() if flock and flock.busy else None,
        )

    def _travelled(self, table: str) -> Table:
        """A kind's segments, moved to where its things have wandered."""
        things, part = getattr(self.plan, table), self.parts[table]
        counts = [max(len(thing.path.points) - 1, 1) for thing in things]
        offsets = np.array([part.offset(thing) * 2 for thing in things], np.float32)
        return self._strokes[table] + offsets.repeat(counts, axis=0)


def segments(things: Sequence[Thing]) -> Table:
    """The things' paths as rows of x, y, x, y. A point is a segment of no length."""
    paths = (thing.path.points.tolist() for thing in things)
    rows = [a + b for path in paths for a, b in pairwise(path if len(path) > 1 else path * 2)]
    return np.array(rows, np.float32).reshape(-1, 4)
