"""The wave makers of a plan, each as a row of points that stir the water."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.frame import Point, Size
from ripples.scenes.kinds.source import Source
from ripples.scenes.thing import Part
from ripples.water import exact
from ripples.water.dispersion import turn_per_step
from ripples.water.shapes import Outline, Points
from ripples.water.waveforms import MAKER, finished, swing

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

SPACING = 0.75  # cells between the points of a line
LINE_HEIGHT = 0.1  # of a line's waves
POINT_HEIGHT = 0.2  # of a point's, one wavelength from it
TOUCHING = 2.0  # cells from an edge, within which a line that ends there runs on past it
RUN_ON = 64.0  # cells, which is beyond any margin
SMEAR = 0.8  # cells along its way, over which a moving source pours to either side
OUT_OF_SIGHT = 40  # cells that a moving source goes past an open edge, before it comes round


def force(source: Source, length: float, pouring: bool) -> float:
    """What each point adds in a step, from the wave equation's Green's functions, with c² = ½."""
    turn = turn_per_step(source.wavelength)
    as_point, as_line = 2 * math.pi * POINT_HEIGHT, math.sqrt(2) * turn * LINE_HEIGHT
    push = source.strength * (as_line * length or as_point)
    return push / (2 * exact.sin(turn / 2)) if pouring else push  # a change in flow is a push


def run_on(line: Outline, grid: Size) -> Outline:
    """A line, made longer at each end that heads out over an edge, so that its waves are plane."""
    points = line.points.copy()
    for end, inner in ((0, 1), (-1, -2)):
        heading = points[end] - points[inner]
        heading /= exact.hypot(*heading.tolist()) or 1
        leaving = (points[end] <= TOUCHING) & (heading < -0.3)
        leaving |= (points[end] >= np.subtract(grid, 1 + TOUCHING)) & (heading > 0.3)
        if leaving.any():
            points[end] += RUN_ON * heading
    return Outline(points)


class WaveMakers(Part):
    """The sources as they run."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._sources: Sequence[Source] = ()
        self._numbers: dict[Source, int] = {}
        self._rows: dict[Source, tuple[Points, Points]] = {}  # see `_row`
        self._makers = np.zeros(0, MAKER)
        self._offsets = np.zeros((0, 2))  # how far each has travelled from its place in the plan
        self._tuned_to = 0.0  # a damping

    @property
    def busy(self) -> bool:
        return bool(self._offsets.any()) or not finished(self._makers)

    def offset(self, thing: Source) -> Point:
        x, y = self._offsets[self._numbers[thing]]
        return x, y

    def place(self, sources: Sequence[Source]) -> None:
        """Take a new set. Those that stay, or take an old one's place, go on without a jump."""
        self._makers = self._carried_over(sources)
        offsets = dict(zip(self._sources, self._offsets, strict=True))
        self._offsets = np.array([offsets.get(s, (0.0, 0.0)) for s in sources]).reshape(-1, 2)
        self._sources, self._tuned_to = sources, 0.0
        self._numbers = {source: number for number, source in enumerate(sources)}
        if not sources:
            return
        self._rows = {s: self._rows.get(s) or self._row(s) for s in sources}
        rows = [self._rows[source] for source in sources]
        self._points = np.concatenate([points for points, _ in rows])
        self._owner = np.repeat(np.arange(len(rows)), [len(points) for points, _ in rows])
        self._forces = np.concatenate([forces for _, forces in rows])
        self._velocities = np.array([source.velocity for source in sources]) / STEPS_PER_SECOND
        self._moving = bool(self._velocities.any())
        self._centres = np.array([source.centre for source in sources])

    def after_water(self) -> None:
        if not self._sources:
            return
        tank, points = self.world.tank, self._points
        if tank.damping != self._tuned_to:
            self._makers["turn"] = [tank.turn_per_step(s.wavelength) for s in self._sources]
            self._tuned_to = tank.damping
        if self._moving:  # what leaves at one side comes back at the other
            hidden = OUT_OF_SIGHT if tank.margin else 0
            ahead = self._centres + self._offsets + self._velocities + hidden
            around = ahead % np.add(self.world.grid, 2 * hidden) - hidden - self._centres
            np.copyto(self._offsets, around, where=self._velocities != 0)
            points = points + self._offsets[self._owner]
        tank.stir(points, self._forces * swing(self._makers, tank.pours)[self._owner])

    def _carried_over(self, sources: Sequence[Source]) -> np.ndarray:
        """The state of each new source. One that makes bursts starts again when it is edited."""
        old = self._makers[["turned", "age", "steps"]].tolist()
        in_step = {s.wavelength: turned for s, (turned, *_) in zip(self._sources, old, strict=True)}
        rows = []
        for number, source in enumerate(sources):
            was = self._numbers.get(source, len(old) if source.pulses else number)
            turned, age, steps = old[was] if was < len(old) else (0.0, 0.0, 0)
            turned = in_step.setdefault(source.wavelength, turned)
            every = round((source.every or 0) * STEPS_PER_SECOND) if source.pulses else 0
            phase = math.radians(source.phase)
            rows.append((0.0, turned, age, steps, phase, source.pulses, source.packet, every))
        return np.array(rows, MAKER)

    def _row(self, source: Source) -> tuple[Points, Points]:
        """A source's points, and the force of each."""
        world, path = self.world, source.path
        if len(path.points) == 1 and not source.wanders:  # a scene may have thousands of these
            return path.points, np.array([force(source, 0.0, world.tank.pours)])
        plain_line = source.line and not (source.taper or source.wanders)
        if plain_line and world.plan.water.model != "pool-1":
            path = run_on(path, world.grid)
        far = math.inf if source.wanders else max(world.grid) + RUN_ON
        points, shares, length = path.along(SPACING, (-far, -far, far, far))
        inward = np.minimum(shares, 1 - shares) / max(source.taper, 1e-9)
        fade = exact.sin(np.minimum(inward, 1) * (math.pi / 2))
        forces = force(source, length, world.tank.pours) * fade * fade
        if source.wanders and world.tank.pours:  # or crossing the cells would make them chatter
            shift = np.multiply(source.velocity, SMEAR / (exact.hypot(*source.velocity) or 1))
            points = np.concatenate([points - shift, points, points + shift])
            forces = np.concatenate([forces / 4, forces / 2, forces / 4])
        return points, forces
