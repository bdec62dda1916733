"""The ducks in a pool: those afloat, and those on their way into a nest or down a drain."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, groupby, islice
from typing import TYPE_CHECKING

import numpy as np

from ripples.events import Happened
from ripples.frame import Point
from ripples.scenes.colours import COLOURS, ColourName
from ripples.scenes.kinds.duck import Duck
from ripples.scenes.pool.room import Room
from ripples.scenes.pool.terrain import SOLID
from ripples.scenes.thing import Part, Thing
from ripples.water.floats import RADIUS, drift, new_floats
from ripples.water.kernels import Grid
from ripples.water.sampling import stir
from ripples.water.shapes import box_round, overlap
from ripples.water.tank import Tank

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

PADDLE_TURN, PADDLE_FORCE, WAKE_DAMPING = 0.55, 1.1, 0.955
LOUD_BUMP = 0.1  # cells a step
QUACK_STEPS = 30  # at least, between quacks
SINKING_STEPS, HOPPING_STEPS = 100, 90
GLIDE = 26.0  # cells at most, into a nest or a drain
MOST_OVERLAPS = 20  # zones at one spot, of which the duck takes the one that it is deepest in


@dataclass
class Leaver:
    """A duck that the waves no longer move."""

    start: Point
    end: Point
    heading: float
    sinks: bool
    colour: int  # its place in `COLOURS`
    age: int = 0

    def sprite(self) -> tuple[float, ...]:
        done = min(self.age / (SINKING_STEPS if self.sinks else HOPPING_STEPS), 1)
        eased = 1 - (1 - done) ** 3
        x, y = (a + (b - a) * eased for a, b in zip(self.start, self.end, strict=True))
        if self.sinks:
            return x, y, self.heading + 14 * done**2, 1 - done**2, 0, 0, self.colour
        hop = abs(math.sin(2 * math.pi * done)) * (1 - done)
        return x, y, self.heading + math.tau * eased, 1 + 0.5 * hop - 0.1 * done, 0, 0, self.colour


class Flock(Part):
    """All of a world's ducks. Each has a number, which it keeps for as long as it is afloat.

    Their wakes run in a tank of their own that is only drawn, so no duck can ride its own.
    """

    waits_for_play = True

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.afloat = new_floats(0)
        self.numbers: list[int] = []  # of the ducks afloat, in the same order
        self._colours: list[ColourName] = []  # likewise
        self.leavers: list[Leaver] = []
        self.wakes = Tank(world.grid, False, WAKE_DAMPING, world.plan.water.stencil)
        self._next_number = 0
        self._planned: dict[int, Duck] = {}  # the thing in the plan that a duck came from
        self._steps = self._paddled = 0  # now, and when any duck last moved
        self._quacked = -QUACK_STEPS
        self.survey()

    @property
    def busy(self) -> bool:
        leaving = any(leaver.age < SINKING_STEPS for leaver in self.leavers)
        return leaving or self._steps - self._paddled < 240

    def survey(self) -> None:
        """Take note of new walls, and lift out any duck that they have buried."""
        terrain = self.world.terrain
        self._room = Room(terrain, RADIUS)
        self.wakes.calm()
        walled = terrain.layers.keys() & SOLID
        self.wakes.reshape(self._room.clearance <= 0 if walled else None, None)
        for body in self.afloat:
            body["x"], body["y"] = self._room.nearest((body["x"], body["y"]))

    def place(self, things: Sequence[Duck]) -> None:
        """Follow an edit. Ducks that it did not touch stay where they have drifted to."""
        added = Counter(things) - Counter(self._planned.values())
        removed = Counter(self._planned.values()) - Counter(things)
        gone = []
        for number, thing in reversed(self._planned.items()):
            if removed[thing]:
                removed[thing] -= 1
                gone.append(number)
        self._remove(gone)
        for number in gone:
            del self._planned[number]
        new = list(added.elements())
        for colour, run in groupby(new, lambda duck: duck.colour):
            alike = list(run)
            numbers = self.add([duck.centre for duck in alike], colour)
            self._planned.update(zip(numbers, alike, strict=True))

    def offset(self, thing: Thing) -> Point:
        for number, planned in self._planned.items():
            if planned == thing and number in self.numbers:
                x, y = self.position(number)
                return x - thing.centre[0], y - thing.centre[1]
        return 0.0, 0.0

    def add(self, places: Sequence[Point], colour: ColourName = "yellow") -> list[int]:
        """Put new ducks on the water, and return their numbers."""
        first, self._next_number = self._next_number, self._next_number + len(places)
        new, numbers = new_floats(len(places)), list(range(first, self._next_number))
        for body, at in zip(new, places, strict=True):
            body["x"], body["y"] = self._room.nearest(at)
            body["heading"] = 0.7 * math.sin(12.9 * body["x"] + 7.3 * body["y"])
        self.afloat, self.numbers = np.concatenate([self.afloat, new]), self.numbers + numbers
        self._colours += [colour] * len(places)
        return numbers

    def send(self, number: int, to: Point, sinks: bool) -> None:
        """Take a duck off the waves, to hop or to sink at a place."""
        heading = self.afloat["heading"][self.numbers.index(number)]
        colour = COLOURS.index(self.colour_of(number))
        self.leavers.append(Leaver(self.position(number), to, heading, sinks, colour))
        self._remove([number])

    def bound_for(self, number: int, zones: Sequence[Thing]) -> Point:
        """Where a duck that has entered one of these zones ends up: at or towards its centre."""
        at = self.position(number)
        spot = box_round([at], 1)
        near = islice((zone for zone in zones if overlap(zone.box, spot)), MOST_OVERLAPS)
        zone = min(near, key=lambda zone: zone.outline.distance(*at), default=zones[0])
        share = GLIDE / max(math.dist(zone.centre, at), GLIDE)
        x, y = (here + share * (there - here) for here, there in zip(at, zone.centre, strict=True))
        return (x, y) if zone.outline.distance(x, y) < 0 else at

    def within(self, layer_name: str) -> list[int]:
        """The numbers of the ducks that are in a layer's things, newest first."""
        if layer := self.world.terrain.layers.get(layer_name):
            rows, columns = ((self.afloat[axis] + 0.5).astype(int) for axis in "yx")
            return [self.numbers[i] for i in np.flatnonzero(layer.cells[rows, columns] <= 0)[::-1]]
        return []

    def colour_of(self, number: int) -> ColourName:
        return self._colours[self.numbers.index(number)]

    def position(self, number: int) -> Point:
        body = self.afloat[self.numbers.index(number)]
        return float(body["x"]), float(body["y"])

    def calm(self) -> None:
        self.wakes.calm()
        for name in ("vx", "vy", "stirred"):
            self.afloat[name] = 0

    def after_water(self) -> None:
        self._steps += 1
        ducks, tank = self.afloat, self.world.tank
        drift(ducks, *tank.buffers, self._room.clearance, tank.margin)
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
        if self._steps >= self._quacked + QUACK_STEPS and (ducks["bump"] > LOUD_BUMP).any():
            self._quacked, hardest = self._steps, ducks[ducks["bump"].argmax()]
            at = float(hardest["x"]), float(hardest["y"])
            self.world.report(Happened.DUCK_BUMPED, at, min(2 * hardest["bump"], 1.0))

    def sprites(self, blend: float) -> Grid:
        """A row each: x, y, heading, size, the tilt's x and y, and the colour's number."""
        ducks, back = self.afloat, blend - 1
        afloat = np.column_stack([
            ducks["x"] + back * ducks["vx"], ducks["y"] + back * ducks["vy"], ducks["heading"],
            1 + 0.2 * np.tanh(3 * ducks["lift"]), ducks["tilt_x"], ducks["tilt_y"],
            [COLOURS.index(colour) for colour in self._colours],
        ])  # fmt: skip
        leavers = np.array([leaver.sprite() for leaver in self.leavers]).reshape(-1, 7)
        return np.concatenate([leavers, afloat], dtype=np.float32)

    def _remove(self, numbers: Sequence[int]) -> None:
        kept = ~np.isin(self.numbers, numbers)
        self.afloat, self.numbers = self.afloat[kept], list(compress(self.numbers, kept))
        self._colours = list(compress(self._colours, kept))
