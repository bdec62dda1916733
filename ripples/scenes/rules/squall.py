"""A squall: a line of wind and heavy rain that crosses the pool, and sweeps the ducks along."""

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.frame import Table
from ripples.scenes.pool.world import World
from ripples.water.exact import Dice
from ripples.water.floats import DUCK, Floats

WINDS = {"west": (0, 1), "east": (0, -1), "north": (1, 1), "south": (1, -1)}  # axis, and sign
WARNING = 2 * STEPS_PER_SECOND  # from its announcement until it reaches the pool
SPEED, DEPTH = 0.7, 30.0  # cells a step; cells from its front to its back
DROPS = 0.007  # in each step, for each cell of its front
DROP_RADIUS, DROP_STRENGTH = 3.0, 0.14


class Squall:
    """Its wind moves a duck about `sweep` cells, so no damping shelters the ducks from it."""

    def __init__(self, world: World, dice: Dice, sweep: float) -> None:
        self._world, self._dice = world, dice
        self.side = list(WINDS)[dice.below(len(WINDS))]  # that it comes from
        self._axis, self._sign = WINDS[self.side]
        self._length, self._width = (world.grid[axis] - 1 for axis in (self._axis, 1 - self._axis))
        self._push = sweep * (1 - DUCK.drag) * SPEED / DEPTH  # cells a step each step
        self._arrival = world.steps + WARNING

    @property
    def coming(self) -> bool:
        return self._world.steps < self._arrival

    def step(self, ducks: Floats) -> None:
        world, axis, dice = self._world, self._axis, self._dice
        gone = SPEED * (world.steps - self._arrival)
        if not 0 <= gone <= self._length + DEPTH:
            return
        front, width = self._front(gone), self._width
        behind = (front - ducks["xy"[axis]]) * self._sign
        ducks["v" + "xy"[axis]] += (
            np.where((behind >= 0) & (behind < DEPTH), self._push, 0.0) * self._sign
        )
        for _ in range(dice.poisson(DROPS * width)):
            along, across = front - self._sign * dice.uniform(0, DEPTH / 3), dice.uniform(0, width)
            x, y = (across, along) if axis else (along, across)
            if world.terrain.takes_stones(x, y):
                # Drops of one sign would add up to a bore, which long reach would make deadly.
                world.tank.drop(x, y, DROP_RADIUS, dice.uniform(-DROP_STRENGTH, DROP_STRENGTH))
                world.scenery.raindrop_landed(x, y, DROP_RADIUS, 1.0)

    def strokes(self, blend: float) -> dict[str, Table]:
        """A row for kinds/squall.frag. While it is coming, its front waits at the pool's edge."""
        gone = SPEED * (self._world.steps + blend - 1 - self._arrival)
        left = self._length + 2 * DEPTH - gone
        if left < 0:
            return {}
        front = self._front(max(gone, 0))
        points = np.array([(front, 0), (front, self._width), (self._sign, 0)])  # ends, and the wind
        start, end, wind = points[:, ::-1] if self._axis else points
        warning, spray = np.clip([-gone / 20, min(gone, left) / 20], 0, 1)
        return {"squall": np.array([[*start, *end, DEPTH, *wind, warning, spray]], np.float32)}

    def _front(self, gone: float) -> float:
        """Where along its axis the front is, once it has gone so many cells."""
        return gone if self._sign > 0 else self._length - gone
