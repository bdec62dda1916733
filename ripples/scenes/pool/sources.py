"""The wave makers of a plan, each as a row of points that stir the water."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.frame import Point
from ripples.scenes.kinds.source import Source
from ripples.scenes.thing import Part
from ripples.water.sampling import stir, turn_per_step
from ripples.water.shapes import Points

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

SPACING = 0.75  # cells between the points of a line
LINE_HEIGHT = 0.1  # of a line's waves
POINT_HEIGHT = 0.2  # of a point's, one wavelength from it
WARM_UP = 2 * math.tau  # radians over which a new source swells, so that it starts with no jolt


def force(source: Source, length: float) -> float:
    """What each point adds in a step, from the wave equation's Green's functions, with c² = ½."""
    as_point = 2 * math.pi * POINT_HEIGHT
    as_line = math.sqrt(2) * turn_per_step(source.wavelength) * LINE_HEIGHT
    return source.strength * (as_line * length or as_point)


def ease(share: Points) -> Points:
    """Smoothly from 0 to 1, where it stays."""
    return np.asarray(np.sin(np.minimum(share, 1) * (math.pi / 2)) ** 2)


class WaveMakers(Part):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._grid, self._margin = np.array(world.grid), world.tank.margin
        self._sources: Sequence[Source] = ()
        self._rows: dict[Source, tuple[Points, Points]] = {}  # see `_row`
        self._turned = self._warmth = np.zeros(0)  # radians, for each source
        self.offsets = np.zeros((0, 2))  # how far each has travelled from its place in the plan
        self.moving = False

    @property
    def busy(self) -> bool:
        return bool(self._sources)

    def offset(self, thing: Source) -> Point:
        x, y = self.offsets[self._numbers[thing]]
        return x, y

    def place(self, sources: Sequence[Source]) -> None:
        """Take a new set. Those that stay, or take an old one's place, go on without a jump."""
        old = self._sources
        in_step = {
            source.wavelength: float(at) for source, at in zip(old, self._turned, strict=True)
        }
        offsets = dict(zip(old, self.offsets, strict=True))
        for number, source in enumerate(sources):  # equal wavelengths stay in step with each other
            in_step.setdefault(source.wavelength, self._turned[number] if number < len(old) else 0)
        self._sources = sources
        self._turned = np.array([in_step[source.wavelength] for source in sources], float)
        self._warmth = np.append(self._warmth, np.zeros(len(sources)))[: len(sources)]
        self.offsets = np.array([offsets.get(s, (0.0, 0.0)) for s in sources]).reshape(-1, 2)
        self.moving = any(any(source.velocity) for source in sources)
        self._numbers = {source: number for number, source in enumerate(sources)}
        if not sources:
            return
        self._rows = {s: self._rows.get(s) or self._row(s) for s in sources}
        rows = [self._rows[source] for source in sources]
        self._points = np.concatenate([points for points, _ in rows]) + self._margin
        self._owner = np.repeat(np.arange(len(rows)), [len(points) for points, _ in rows])
        self._forces = np.concatenate([forces for _, forces in rows])
        self._turns = np.array([turn_per_step(source.wavelength) for source in sources])
        self._phases = np.radians([source.phase for source in sources])
        self._velocities = np.array([source.velocity for source in sources]) / STEPS_PER_SECOND
        self._centres = np.array([source.centre for source in sources])

    def after_water(self) -> None:
        if not self._sources:
            return
        self._turned += self._turns
        self._warmth += self._turns
        swell = ease(self._warmth / WARM_UP)
        amounts = self._forces * (swell * np.sin(self._turned + self._phases))[self._owner]
        points = self._points
        if self.moving:  # what leaves at one side comes back at the other
            ahead = self._centres + self.offsets + self._velocities + self._margin
            around = ahead % (self._grid + 2 * self._margin) - self._margin - self._centres
            np.copyto(self.offsets, around, where=self._velocities != 0)
            points = points + self.offsets[self._owner]
        stir(self.world.tank.buffers[0], points, amounts, self.world.tank.medium)

    def _row(self, source: Source) -> tuple[Points, Points]:
        """A source's points, and the force of each."""
        far = math.inf if any(source.velocity) else self._grid.max() + 64.0
        points, shares, length = source.path.along(SPACING, (-far, -far, far, far))
        inward = np.minimum(shares, 1 - shares) / max(source.taper, 1e-9)
        return points, force(source, length) * ease(inward)
