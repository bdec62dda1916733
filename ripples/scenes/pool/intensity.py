"""The strength of the waves, averaged over time."""

import numpy as np

from ripples.water.kernels import Grid
from ripples.water.sampling import average_squares
from ripples.water.tank import Tank

AVERAGE_STEPS, ROUGHNESS_STEPS = 90, 20


class Intensity:
    def __init__(self, tank: Tank) -> None:
        self._tank = tank
        self._mean_square: Grid | None = None
        self._averaged = 0  # steps
        self._roughness = 0.0

    @property
    def busy(self) -> bool:
        return self._mean_square is not None and bool(self._mean_square.any())

    def step(self) -> None:
        """Take in the water as it now is. The mean is a plain one at first, and then forgets."""
        tank = self._tank
        if self._mean_square is None:
            self._mean_square, self._averaged = np.square(tank.heights), 1
            self._roughness = tank.roughness()
        else:
            self._averaged += 1
            share = 1 / min(self._averaged, AVERAGE_STEPS)
            average_squares(self._mean_square, tank.buffers[0], tank.margin, share)
            self._roughness += (tank.roughness() - self._roughness) / ROUGHNESS_STEPS

    def calm(self) -> None:
        self._mean_square = None

    def roughness(self) -> float:
        """The mean curvature. Unless averaged, it would flicker over a standing wave."""
        return self._tank.roughness() if self._mean_square is None else self._roughness

    def mean_squares(self, heights: Grid) -> Grid:
        return np.square(heights) if self._mean_square is None else self._mean_square.copy()
