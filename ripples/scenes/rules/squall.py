"""A squall: a line of wind and heavy rain that crosses the pool, and sweeps the ducks along."""

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.pool.world import World
from ripples.water.exact import Dice
from ripples.water.floats import DUCK, Floats

WINDS = {"left": (0, 1), "right": (0, -1), "top": (1, 1), "bottom": (1, -1)}  # axis, and sign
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
        self._push = sweep * (1 - DUCK.drag) * SPEED / DEPTH  # cells a step each step
        self._arrival = world.steps + WARNING

    @property
    def coming(self) -> bool:
        return self._world.steps < self._arrival

    def step(self, ducks: Floats) -> None:
        world, axis, dice = self._world, self._axis, self._dice
        length, width = world.grid[axis] - 1, world.grid[1 - axis] - 1
        gone = SPEED * (world.steps - self._arrival)
        if not 0 <= gone <= length + DEPTH:
            return
        front = gone if self._sign > 0 else length - gone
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
