"""What is measured as the water runs: the probes' traces, and the time-averaged intensity."""

from collections.abc import Sequence

import numpy as np

from ripples.frame import Size
from ripples.scenes.things import Probe
from ripples.water.kernels import Grid
from ripples.water.sampling import average_squares, sampler
from ripples.water.tank import Tank

TRACE_STEPS = 120
TRACED = 6  # probes whose traces are kept; a .csv export has them all
AVERAGE_STEPS, ROUGHNESS_STEPS = 90, 20


class Gauges:
    def __init__(self) -> None:
        self._traces = np.zeros((TRACE_STEPS, 0), np.float32)
        self._steps = 0
        self._mean_square: Grid | None = None
        self._averaged = 0
        self._roughness = 0.0

    @property
    def busy(self) -> bool:
        return bool(
            self._traces.any() or (self._mean_square is not None and self._mean_square.any())
        )

    def place(self, probes: Sequence[Probe], grid: Size) -> None:
        points = np.array([probe.centre for probe in probes[:TRACED]]).reshape(-1, 2)
        self._sample = sampler(grid, points)
        if len(points) != self._traces.shape[1]:
            self._traces = np.zeros((TRACE_STEPS, len(points)), np.float32)

    def step(self, tank: Tank, averaging: bool) -> None:
        if self._traces.size:
            self._traces[self._steps % TRACE_STEPS] = self._sample(tank.heights)
            self._steps += 1
        if not averaging:
            self.calm()
        elif self._mean_square is None:
            self._mean_square, self._averaged = np.square(tank.heights), 1
            self._roughness = tank.roughness()
        else:  # a plain mean at first, and then one that forgets
            self._averaged += 1
            share = 1 / min(self._averaged, AVERAGE_STEPS)
            average_squares(self._mean_square, tank.buffers[0], tank.margin, share)
            self._roughness += (tank.roughness() - self._roughness) / ROUGHNESS_STEPS

    def calm(self) -> None:
        self._mean_square = None

    def traces(self) -> Grid:
        """A row for each probe, oldest first."""
        return (np.roll(self._traces, -self._steps, axis=0) if self._steps else self._traces).T

    def roughness(self, tank: Tank) -> float:
        """Averaged too, or a standing wave, which is flat twice a period, would make it flicker."""
        return tank.roughness() if self._mean_square is None else self._roughness

    def intensity(self, heights: Grid) -> Grid:
        return np.square(heights) if self._mean_square is None else self._mean_square.copy()
