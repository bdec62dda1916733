"""The water of a pool and all that is in it, running as a plan says."""

from collections import defaultdict, deque
from collections.abc import Sequence

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.events import Event, Happened
from ripples.frame import Frame, Point, Table
from ripples.scenery.scenery import Scenery, Setting
from ripples.scenes.plan import Plan
from ripples.scenes.pool.flock import Flock
from ripples.scenes.pool.gauges import Gauges
from ripples.scenes.pool.makers import Makers
from ripples.scenes.pool.stones import Stones
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.things import Duck, Source, Stone, Thing
from ripples.water.tank import Tank

HEAD_START = 90  # steps of rain before time 0, so that the first picture has rings in it


class World:
    def __init__(self, plan: Plan, cues: deque[Event], last: "World | None" = None) -> None:
        """It takes over the shapes that the `last` world on this grid has laid out."""
        water = plan.water
        self.tank = Tank(water.grid, water.edges == "open", water.damping, water.stencil)
        self.terrain: Terrain = last.terrain if last else Terrain(water.grid)
        self.scenery = Scenery(water.grid, plan.seed, Setting(plan.look, water.breeze, {}, False))
        self.stones = Stones(self.tank, self.terrain, plan.seed, cues, self.scenery)
        self.makers: Makers = Makers(water.grid, self.tank.margin)
        self.gauges = Gauges()
        self.flock: Flock | None = None
        self.steps = 0
        self.rain, self.view = water.rain, plan.view
        self.plan = Plan(water=water)
        self._due: defaultdict[int, list[Stone]] = defaultdict(list)  # by step
        self._strokes: dict[str, Table] = {}
        self.makers.rows = last.makers.rows if last else {}
        self.follow(plan, fresh=True)
        self.tank.drop(0, 0, strength=0)  # compile the kernels now, not at the first click
        if self.rain:
            self.stones.drop_rain()
        for _ in range(HEAD_START if self.rain else 1):
            self.stones.step(self.rain)
            self.scenery.step(self.rain)
            self.tank.step_later()
        self.tank.step(0)
        cues.clear()

    @property
    def resting(self) -> bool:
        coming = self.rain or self.plan.source or self._due or self.stones.busy or self.gauges.busy
        return (
            not (coming or self.scenery.busy or (self.flock and self.flock.busy))
            and self.tank.still
        )

    def follow(self, plan: Plan, fresh: bool = False) -> None:
        """Take up an edit without stopping the water."""
        old, self.plan = self.plan, plan
        changed, layers = self.terrain.lay(plan), self.terrain.layers
        if (layers.keys() if fresh else changed) & {"wall", "shallow"}:
            wall, shallow = layers.get("wall"), layers.get("shallow")
            self.tank.reshape(wall.cells <= 0 if wall else None, shallow.cells if shallow else None)
        fields = {kind: layer.values for kind, layer in layers.items()}
        self.scenery.setting = Setting(plan.look, plan.water.breeze, fields, bool(plan.source))
        if plan.source != old.source:
            self.makers.place(plan.source)
        if plan.probe != old.probe:
            self.gauges.place(plan.probe, plan.water.grid)
        if plan.stone != old.stone:
            self._due.clear()
            self._schedule(plan.stone)
        if plan.duck and not self.flock:
            self.flock = Flock(plan.water)
            changed.add("wall")
        if self.flock and "wall" in changed:
            self.flock.survey(self.terrain)
        if self.flock:
            self.flock.place(plan.duck)
        for kind in ("source", "probe", "ruler"):
            if getattr(plan, kind) != getattr(old, kind):
                self._strokes[kind] = segments(getattr(plan, kind))

    def drift(self, thing: Thing) -> Point:
        """How far a thing has travelled from its place in the plan."""
        if isinstance(thing, Duck) and self.flock:
            x, y = self.flock.whereabouts(thing)
            return x - thing.centre[0], y - thing.centre[1]
        if isinstance(thing, Source) and any(thing.velocity) and thing in self.plan.source:
            x, y = self.makers.offsets[self.plan.source.index(thing)]
            return x, y
        return 0.0, 0.0

    def calm(self) -> None:
        for part in (self.tank, self.stones, self.gauges, self.flock, self.scenery):
            if part:
                part.calm()

    def step(self, ducks_move: bool = True) -> None:
        falling = self._due.pop(self.steps, [])
        self.stones.drop_planned(falling)
        self.stones.step(self.rain)
        self.scenery.step(self.rain)
        self.tank.step()
        self.makers.step(self.tank)
        self.steps += 1
        self._schedule(falling)
        self.gauges.step(self.tank, self.view != "water" or bool(self.plan.source))
        if self.flock and ducks_move and (bump := self.flock.step(self.tank)):
            self.stones.sound(Happened.DUCK_BUMPED, *bump)

    def frame(self, blend: float) -> Frame:
        heights, flock, strokes = self.tank.heights_between(blend), self.flock, self._strokes
        if self.makers.moving:
            counts = [max(len(source.path.points) - 1, 1) for source in self.plan.source]
            shifts = np.tile(self.makers.offsets.astype(np.float32), 2).repeat(counts, axis=0)
            strokes = strokes | {"source": strokes["source"] + shifts}
        return Frame(
            seconds=(self.steps + blend - 1) / STEPS_PER_SECOND,
            heights=heights,
            view=self.view,
            look=self.plan.look,
            roughness=self.gauges.roughness(self.tank),
            wavelength=self.makers.shortest,
            intensity=None if self.view == "water" else self.gauges.intensity(heights),
            open_edges=self.tank.margin > 0,
            layers={kind: layer.values for kind, layer in self.terrain.layers.items()},
            strokes=dict(strokes),
            scenery=self.scenery.frame(blend),
            ducks=flock.sprites(blend) if flock else np.zeros((0, 6), np.float32),
            wakes=flock.wakes.heights.copy() if flock and flock.busy else None,
        )

    def _schedule(self, stones: Sequence[Stone]) -> None:
        """Put each stone down for its next fall, if it has one."""
        for stone in stones:
            wait = round(stone.time * STEPS_PER_SECOND) - self.steps
            if stone.every and wait < 0:
                wait %= round(stone.every * STEPS_PER_SECOND)
            if wait >= 0:
                self._due[self.steps + wait].append(stone)


def segments(things: Sequence[Thing]) -> Table:
    """The things' paths as rows of x, y, x, y. A point is a segment of no length."""
    rows = [np.zeros((0, 4))]
    for points in (thing.path.points for thing in things):
        rows.append(np.hstack([points[:-1], points[1:]] if len(points) > 1 else [points, points]))
    return np.concatenate(rows, dtype=np.float32)
