"""What falls into the pool: stones, the wakes of drags, and rain."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.events import Event, Happened
from ripples.frame import Point, Size
from ripples.scenery.scenery import Scenery
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.pool.wake import Wake
from ripples.scenes.things import Stone
from ripples.water.rebounds import Rebounds
from ripples.water.tank import Tank

WAKE_SPACING = 0.25  # of the stone's radius
WAKE_STRENGTH = 0.14  # of a stone's, as eight of them overlap
BOB_STRENGTH = 0.75
BOW_WAVE_SPEED = 1.4  # cells a step, twice the waves' own
RAIN_RADII = (3.0, 4.0)
RAIN_STRENGTHS = (0.3, 0.7)
REBOUNDS = (0.55, 0.28)  # shares of the stone's strength
REBOUND_STEPS = 3.2  # between them, for each cell of radius


class Stones:
    def __init__(
        self, tank: Tank, terrain: Terrain, seed: int, cues: deque[Event], scenery: Scenery
    ) -> None:
        self._tank, self._terrain, self._cues = tank, terrain, cues
        self._grid: Size = tank.heights.shape[::-1]
        self._random = np.random.default_rng(seed)
        self._wakes: dict[int, tuple[Wake, float]] = {}  # with the radius of their stones
        self._scenery = scenery
        self._rebounds = Rebounds(tank)
        self._steps = 0

    @property
    def busy(self) -> bool:
        return bool(self._rebounds.due)

    def sound(self, noise: Happened, x: float, size: float = 1.0) -> None:
        self._cues.append(Event(noise, min(max(2 * x / self._grid[0] - 1, -1), 1), size))

    def on_water(self, x: float, y: float) -> bool:
        """Whether a stone that falls here makes a splash."""
        inside = -0.5 <= x <= self._grid[0] - 0.5 and -0.5 <= y <= self._grid[1] - 0.5
        return inside and not any(self._terrain.covers(kind, x, y) for kind in ("wall", "lily"))

    def throw(self, x: float, y: float, radius: float) -> bool:
        """Drop a player's stone. Returns whether it reached the water."""
        landed = self._splash(x, y, radius, 1.0)
        if landed:
            self._scenery.stone_landed(x, y, radius, 1.0)
        self.sound(Happened.STONE_LANDED if landed else Happened.STONE_MISSED, x, radius)
        return landed

    def dip(self, pointer: int, at: Point, radius: float) -> None:
        self._wakes[pointer] = Wake(at, self._steps), radius

    def drag(self, pointer: int, to: Point) -> None:
        if pointer in self._wakes:
            wake, radius = self._wakes[pointer]
            for at in wake.extend(to, WAKE_SPACING * radius):
                if not self._terrain.covers("lily", *at):
                    self._tank.drop(*at, radius, WAKE_STRENGTH)

    def lift(self, pointer: int) -> None:
        self._wakes.pop(pointer, None)

    def drop_rain(self) -> None:
        (columns, rows), uniform = self._grid, self._random.uniform
        x, y = uniform(1, columns - 2), uniform(1, rows - 2)
        radius, strength = uniform(*RAIN_RADII), uniform(*RAIN_STRENGTHS)
        if self._splash(x, y, radius, strength):
            self._scenery.raindrop_landed(x, y, radius, strength)
            self.sound(Happened.RAINDROP_LANDED, x, strength)

    def drop_planned(self, stones: Sequence[Stone]) -> None:
        """A plan's stones are plain ones, with no rebounds, so that each makes one clean pulse."""
        for stone in stones:
            if stone.at or stone.circle:
                radius = min(stone.circle[2], 20) if stone.circle else stone.radius
                if self._splash(*stone.centre, radius, stone.strength, rebounds=()):
                    self._scenery.stone_landed(*stone.centre, radius, stone.strength)
                    self.sound(Happened.STONE_LANDED, stone.centre[0], radius)
            else:
                far = max(self._grid) + 64
                row, *_ = stone.path.along(WAKE_SPACING * stone.radius, (-64, -64, far, far))
                for x, y in row:
                    self._tank.drop(x, y, stone.radius, WAKE_STRENGTH * stone.strength)

    def calm(self) -> None:
        self._rebounds.due.clear()

    def step(self, rain: float) -> None:
        if rain:
            for _ in range(self._random.poisson(rain / STEPS_PER_SECOND)):
                self.drop_rain()
        self._rebounds.step()
        self._bob_slow_pointers()
        self._steps += 1

    def _bob_slow_pointers(self) -> None:
        """A slow hand raises little or no bow wave, so it sends out rings as it goes."""
        for wake, radius in self._wakes.values():
            period = round(REBOUND_STEPS * radius)
            if (self._steps - wake.born) % period == period - 1:
                slowness = 1 - wake.lap() / period / BOW_WAVE_SPEED
                if 0 < slowness < 1 and self.on_water(*wake.at):
                    self._tank.drop(*wake.at, radius, BOB_STRENGTH * slowness)

    def _splash(
        self,
        x: float,
        y: float,
        radius: float,
        strength: float,
        rebounds: Sequence[float] = REBOUNDS,
    ) -> bool:
        if not self.on_water(x, y):
            return False
        later = {round(n * REBOUND_STEPS * radius): share for n, share in enumerate(rebounds, 1)}
        self._rebounds.drop(x, y, radius, strength, later)
        return True
