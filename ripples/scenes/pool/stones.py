"""What falls into the pool: stones, the wakes of drags, and rain."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from ripples.clock import STEPS_PER_SECOND
from ripples.events import Happened
from ripples.frame import Point
from ripples.scenes.pool.trail import Trail
from ripples.water.exact import Dice
from ripples.water.rebounds import Rebounds
from ripples.water.shapes import Outline

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

WAKE_SPACING = 0.25  # of the stone's radius
WAKE_STRENGTH = 0.14  # of a stone's, as eight of them overlap
BOB_STRENGTH = 0.75
BOW_WAVE_SPEED = 1.4  # cells a step, twice the waves' own
RAIN_RADII = (3.0, 4.0)
RAIN_STRENGTHS = (0.3, 0.7)
REBOUNDS = (0.55, 0.28)  # shares of the stone's strength
REBOUND_STEPS = 3.2  # between them, for each cell of radius


class Stones:
    def __init__(self, world: "World") -> None:
        self._world, self._tank = world, world.tank
        self._dice = Dice(world.plan.seed)
        self._trails: dict[Hashable, tuple[Trail, float]] = {}  # with the radius of their stones
        self._rebounds = Rebounds(world.tank)
        self._steps = 0

    @property
    def busy(self) -> bool:
        return bool(self._rebounds.due)

    def throw(self, at: Point, radius: float) -> bool:
        """Drop a player's stone, and return whether it reached the water."""
        landed = self.drop_plain(at, radius, 1.0, REBOUNDS)
        if not landed:
            self._world.report(Happened.STONE_MISSED, at, radius)
        return landed

    def drop_plain(
        self, at: Point, radius: float, strength: float, rebounds: Sequence[float] = ()
    ) -> bool:
        """Drop a stone, which makes one clean pulse unless it is given rebounds."""
        if landed := self._splash(at, radius, strength, rebounds):
            self._world.scenery.stone_landed(*at, radius, strength)
            self._world.report(Happened.STONE_LANDED, at, radius)
        return landed

    def drop_along(self, path: Outline, radius: float, strength: float) -> None:
        """Drop a row of weak stones, which together make one ridge."""
        far = max(self._world.grid) + 64
        row, *_ = path.along(WAKE_SPACING * radius, (-64, -64, far, far))
        for x, y in row:
            self._tank.drop(x, y, radius, WAKE_STRENGTH * strength)

    def drop_rain(self) -> None:
        (columns, rows), uniform = self._world.grid, self._dice.uniform
        at = uniform(1, columns - 2), uniform(1, rows - 2)
        radius, strength = uniform(*RAIN_RADII), uniform(*RAIN_STRENGTHS)
        if self._splash(at, radius, strength, REBOUNDS):
            self._world.scenery.raindrop_landed(*at, radius, strength)
            self._world.report(Happened.RAINDROP_LANDED, at, strength)

    def dip(self, pointer: Hashable, at: Point, radius: float) -> None:
        """Put a pointer in the water, so that dragging it leaves a wake."""
        self._trails[pointer] = Trail(at, self._steps), radius

    def drag(self, pointer: Hashable, to: Point) -> None:
        if pointer in self._trails:
            trail, radius = self._trails[pointer]
            for at in trail.extend(to, WAKE_SPACING * radius):
                if not self._world.terrain.covers("lily", *at):
                    self._tank.drop(*at, radius, WAKE_STRENGTH)

    def lift(self, pointer: Hashable) -> None:
        self._trails.pop(pointer, None)

    def calm(self) -> None:
        self._rebounds.due.clear()

    def step(self, rain: float) -> None:
        if rain:
            for _ in range(self._dice.poisson(rain / STEPS_PER_SECOND)):
                self.drop_rain()
        self._rebounds.step()
        self._bob_slow_pointers()
        self._steps += 1

    def _bob_slow_pointers(self) -> None:
        """A slow hand raises little or no bow wave, so it sends out rings as it goes."""
        for trail, radius in self._trails.values():
            period = round(REBOUND_STEPS * radius)
            if (self._steps - trail.born) % period == period - 1:
                slowness = 1 - trail.lap() / period / BOW_WAVE_SPEED
                if 0 < slowness < 1 and self._world.terrain.takes_stones(*trail.at):
                    self._tank.drop(*trail.at, radius, BOB_STRENGTH * slowness)

    def _splash(self, at: Point, radius: float, strength: float, rebounds: Sequence[float]) -> bool:
        if not self._world.terrain.takes_stones(*at):
            return False
        self._tank.drop(*at, radius, strength)
        rebounds = rebounds if self._tank.rebounds else ()
        later = {round(n * REBOUND_STEPS * radius): share for n, share in enumerate(rebounds, 1)}
        self._rebounds.follow(*at, radius, strength, later)
        return True
