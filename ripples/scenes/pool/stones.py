"""What falls into the pool: stones, the wakes of drags, and rain."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.cues import Cue, Noise
from ripples.frame import Point, Size
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.pool.wake import Wake
from ripples.scenes.things import Stone
from ripples.water.kernels import Grid
from ripples.water.rebounds import Rebounds
from ripples.water.tank import Tank

WAKE_SPACING = 0.25  # of the stone's radius
WAKE_STRENGTH = 0.14  # of a stone's, as eight of them overlap
BOB_STRENGTH = 0.75
BOW_WAVE_SPEED = 1.4  # cells a step, twice the waves' own
RAIN_RADII = (3.0, 4.0)
RAIN_STRENGTHS = (0.3, 0.7)
SPLASH_STEPS = 50
REBOUNDS = (0.55, 0.28)  # shares of the stone's strength
REBOUND_STEPS = 3.2  # between them, for each cell of radius


class Splash(NamedTuple):
    x: float
    y: float
    radius: float
    born: int  # step


class Stones:
    def __init__(self, tank: Tank, terrain: Terrain, seed: int, cues: deque[Cue]) -> None:
        self._tank, self._terrain, self._cues = tank, terrain, cues
        self._grid: Size = tank.heights.shape[::-1]
        self._random = np.random.default_rng(seed)
        self._wakes: dict[int, tuple[Wake, float]] = {}  # with the radius of their stones
        self._splashes: deque[Splash] = deque()
        self._rebounds = Rebounds(tank)
        self._steps = 0

    @property
    def busy(self) -> bool:
        return bool(self._splashes or self._rebounds.due)

    def sound(self, noise: Noise, x: float, size: float = 1.0) -> None:
        self._cues.append(Cue(noise, min(max(2 * x / self._grid[0] - 1, -1), 1), size))

    def on_water(self, x: float, y: float) -> bool:
        """Whether a stone that falls here makes a splash."""
        inside = -0.5 <= x <= self._grid[0] - 0.5 and -0.5 <= y <= self._grid[1] - 0.5
        return inside and not any(self._terrain.covers(kind, x, y) for kind in ("wall", "lily"))

    def throw(self, x: float, y: float, radius: float) -> bool:
        """Drop a player's stone. Returns whether it reached the water."""
        landed = self._splash(x, y, radius, 1.0)
        self.sound(Noise.PLOP if landed else Noise.THUD, x, radius)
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
            self.sound(Noise.PATTER, x, strength)

    def drop_planned(self, stones: Sequence[Stone]) -> None:
        """A plan's stones are plain ones, with no rebounds, so that each makes one clean pulse."""
        for stone in stones:
            if stone.at or stone.circle:
                radius = min(stone.circle[2], 20) if stone.circle else stone.radius
                if self._splash(*stone.centre, radius, stone.strength, rebounds=()):
                    self.sound(Noise.PLOP, stone.centre[0], radius)
            else:
                far = max(self._grid) + 64
                row, *_ = stone.path.along(WAKE_SPACING * stone.radius, (-64, -64, far, far))
                for x, y in row:
                    self._tank.drop(x, y, stone.radius, WAKE_STRENGTH * stone.strength)

    def calm(self) -> None:
        self._splashes.clear()
        self._rebounds.due.clear()

    def step(self, rain: float) -> None:
        if rain:
            for _ in range(self._random.poisson(rain / STEPS_PER_SECOND)):
                self.drop_rain()
        self._rebounds.step()
        self._bob_slow_pointers()
        self._steps += 1
        while self._splashes and self._steps - self._splashes[0].born > SPLASH_STEPS:
            self._splashes.popleft()

    def splashes(self, blend: float) -> Grid:
        now = self._steps + blend - 1
        rows = [(x, y, r, max(now - born, 0) / SPLASH_STEPS) for x, y, r, born in self._splashes]
        return np.array(rows, np.float32).reshape(-1, 4)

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
        self._splashes.append(Splash(x, y, radius * min(abs(strength), 1), self._steps))
        return True
