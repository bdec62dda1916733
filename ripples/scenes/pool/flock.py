"""The ducks in a pool: those afloat, and those on their way into a nest or down a drain."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ripples.frame import Point
from ripples.scenes.plan import Water
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.things import Duck
from ripples.water.floats import FLOAT, RADIUS, drift, new_floats
from ripples.water.kernels import Grid
from ripples.water.sampling import stir
from ripples.water.tank import Tank

PADDLE_TURN, PADDLE_FORCE, WAKE_DAMPING = 0.55, 1.1, 0.955
LOUD_BUMP = 0.1  # cells a step
QUACK_STEPS = 30  # at least, between quacks
FAR_ROOMS = 33_000  # places to choose among, for a duck that lies deep in a wall
SINKING_STEPS, HOPPING_STEPS = 100, 90


@dataclass
class Leaver:
    """A duck that the waves no longer move."""

    start: Point
    end: Point
    heading: float
    sinks: bool
    age: int = 0

    def sprite(self) -> tuple[float, ...]:
        done = min(self.age / (SINKING_STEPS if self.sinks else HOPPING_STEPS), 1)
        eased = 1 - (1 - done) ** 3
        x, y = (a + (b - a) * eased for a, b in zip(self.start, self.end, strict=True))
        if self.sinks:
            return x, y, self.heading + 14 * done**2, 1 - done**2, 0, 0
        hop = abs(math.sin(2 * math.pi * done)) * (1 - done)
        return x, y, self.heading + math.tau * eased, 1 + 0.5 * hop - 0.1 * done, 0, 0


class Flock:
    """Wakes run in a tank of their own that is only drawn, so no duck can ride its own."""

    def __init__(self, water: Water) -> None:
        self.afloat = np.zeros(0, FLOAT)
        self.names: list[Duck] = []  # the thing that each duck afloat came from
        self.leavers: list[Leaver] = []
        self.wakes = Tank(water.grid, False, WAKE_DAMPING, water.stencil)
        self._planned: Sequence[Duck] = ()
        self._steps = self._paddled = 0  # now, and when any duck last moved
        self._quacked = -QUACK_STEPS

    @property
    def busy(self) -> bool:
        leaving = any(leaver.age < SINKING_STEPS for leaver in self.leavers)
        return leaving or self._steps - self._paddled < 240

    def survey(self, terrain: Terrain) -> None:
        """Take note of new walls, and lift out any duck that they have buried."""
        self._clearance = terrain.clearance()
        vars(self).pop("_far_rooms", None)
        self.wakes.calm()
        self.wakes.reshape(self._clearance <= 0 if "wall" in terrain.layers else None, None)
        for body in self.afloat:
            body["x"], body["y"] = self._nearest_room((body["x"], body["y"]))

    def place(self, ducks: Sequence[Duck]) -> None:
        """Follow an edit. Ducks that it did not touch stay where they have drifted to."""
        known, wanted = {id(duck) for duck in self._planned}, {id(duck) for duck in ducks}
        self.remove([number for number, name in enumerate(self.names) if id(name) not in wanted])
        self.add([duck for duck in ducks if id(duck) not in known])
        self._planned = ducks

    def add(self, ducks: Sequence[Duck]) -> None:
        new = new_floats(len(ducks))
        for body, duck in zip(new, ducks, strict=True):
            body["x"], body["y"] = self._nearest_room(duck.centre)
            body["heading"] = 0.7 * math.sin(12.9 * body["x"] + 7.3 * body["y"])
        self.afloat, self.names = np.concatenate([self.afloat, new]), [*self.names, *ducks]

    def remove(self, numbers: Sequence[int]) -> None:
        self.afloat = np.delete(self.afloat, numbers)
        gone = set(numbers)
        self.names = [name for number, name in enumerate(self.names) if number not in gone]

    def send(self, number: int, to: Point, sinks: bool) -> None:
        self.leavers.append(
            Leaver(self.position(number), to, self.afloat["heading"][number], sinks)
        )
        self.remove([number])

    def within(self, terrain: Terrain, kind: str) -> list[int]:
        """The ducks that are in a zone, last first."""
        if layer := terrain.layers.get(kind):
            rows, columns = ((self.afloat[axis] + 0.5).astype(int) for axis in "yx")
            return [*map(int, np.flatnonzero(layer.cells[rows, columns] <= 0)[::-1])]
        return []

    def position(self, number: int) -> Point:
        return float(self.afloat["x"][number]), float(self.afloat["y"][number])

    def whereabouts(self, duck: Duck) -> Point:
        found = (self.position(number) for number, name in enumerate(self.names) if name is duck)
        return next(found, duck.centre)

    def calm(self) -> None:
        self.wakes.calm()
        for name in ("vx", "vy", "stirred"):
            self.afloat[name] = 0

    def step(self, tank: Tank) -> tuple[float, float] | None:
        """Returns the x and the hardness of the hardest bump, if that is worth a quack."""
        self._steps += 1
        ducks = self.afloat
        drift(ducks, *tank.buffers, self._clearance, tank.margin)
        speeds = np.hypot(ducks["vx"], ducks["vy"])
        if speeds.any():
            self._paddled = self._steps
            paddling = speeds * (PADDLE_FORCE * math.sin(PADDLE_TURN * self._steps))
            points = np.column_stack([ducks["x"], ducks["y"]])
            stir(self.wakes.buffers[0], points, paddling, self.wakes.medium)
        if self.busy:
            self.wakes.step()
        for leaver in self.leavers:
            leaver.age += 1
        if self._steps < self._quacked + QUACK_STEPS or not (ducks["bump"] > LOUD_BUMP).any():
            return None
        self._quacked, hardest = self._steps, ducks[ducks["bump"].argmax()]
        return hardest["x"], min(2 * hardest["bump"], 1.0)

    def sprites(self, blend: float) -> Grid:
        """A row each: x, y, heading, size, and the tilt's x and y."""
        ducks, back = self.afloat, blend - 1
        afloat = np.column_stack([
            ducks["x"] + back * ducks["vx"], ducks["y"] + back * ducks["vy"], ducks["heading"],
            1 + 0.2 * np.tanh(3 * ducks["lift"]), ducks["tilt_x"], ducks["tilt_y"],
        ])  # fmt: skip
        leavers = np.array([leaver.sprite() for leaver in self.leavers]).reshape(-1, 6)
        return np.concatenate([leavers, afloat], dtype=np.float32)

    def _nearest_room(self, at: Point) -> Point:
        rows, columns = self._clearance.shape
        x, y = min(max(at[0], 0), columns - 1), min(max(at[1], 0), rows - 1)
        if self._clearance[round(y), round(x)] >= RADIUS - 1.5:
            return x, y
        for reach in (16, 64):
            left, top = max(round(x) - reach, 0), max(round(y) - reach, 0)
            around = self._clearance[top : round(y) + reach + 1, left : round(x) + reach + 1]
            down, across = np.nonzero(around >= RADIUS)
            if down.size:
                across, down = across + left, down + top
                break
        else:
            down, across = self._far_rooms
        if not down.size:
            return x, y
        best = np.hypot(across - x, down - y).argmin()
        return across[best], down[best]

    @cached_property
    def _far_rooms(self) -> list[NDArray[np.intp]]:
        """The rows and columns of cells with room for a duck, thinned out if there are many."""
        found = np.flatnonzero(self._clearance >= RADIUS)
        return [*np.unravel_index(found[:: len(found) // FAR_ROOMS + 1], self._clearance.shape)]
