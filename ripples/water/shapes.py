"""Shapes as signed distances: negative inside, positive outside, in cells."""

import math
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ripples.water.kernels import Grid

Points = NDArray[np.float64]  # a row each: x, y
Box = tuple[float, float, float, float]  # left, top, right, bottom


class Outline(NamedTuple):
    """Everything within `radius` of a path, and if it is `filled`, everything that it encloses."""

    points: Points
    radius: float = 0.0
    filled: bool = False

    @property
    def length(self) -> float:
        return float(np.hypot(*np.diff(self.points, axis=0).T).sum())

    def box(self, margin: float = 0.0) -> Box:
        (left, top), (right, bottom) = self.points.min(axis=0), self.points.max(axis=0)
        grow = self.radius + margin
        return left - grow, top - grow, right + grow, bottom + grow

    def distance(self, x: float, y: float, reach: float = 100.0) -> float:
        return float(self.distances(x, y, (1, 1), 1.0, reach)[0, 0])

    def distances(
        self, left: float, top: float, shape: tuple[int, int], spacing: float, reach: float
    ) -> Grid:
        """A grid of distances from (left, top), exact up to `reach` and level beyond it."""
        found = np.empty(shape, np.float32)
        samples = (self.points - (left, top)) / spacing
        measure(found, samples, (self.radius + reach) / spacing, self.filled)
        found *= np.float32(spacing)
        found -= np.float32(self.radius)
        return found

    def along(self, spacing: float, within: Box) -> tuple[Points, float]:
        """Evenly spaced points on the path that lie in a box, and the length each stands for."""
        lengths = np.hypot(*np.diff(self.points, axis=0).T)
        ends = np.concatenate([[0], lengths.cumsum()])
        count = max(math.ceil(ends[-1] / spacing), 1)
        stops = (np.arange(count) + 0.5) * ends[-1] / count
        points = np.column_stack([np.interp(stops, ends, axis) for axis in self.points.T])
        inside = ((points >= within[:2]) & (points <= within[2:])).all(axis=1)
        return points[inside], ends[-1] / count


@njit(cache=True, fastmath=True)
def measure(found: Grid, path: Points, reach: float, filled: bool) -> None:
    """Write each sample's distance from a path, up to `reach`. Sample (0, 0) is at the origin."""
    rows, columns = found.shape
    f = np.float32
    found[:] = reach * reach
    flips = np.zeros((rows if filled else 0, columns), np.bool_)  # where a row crosses the path
    for i in range(max(len(path) - 1, 1)):
        x, y = path[i, 0], path[i, 1]
        dx, dy = path[min(i + 1, len(path) - 1), 0] - x, path[min(i + 1, len(path) - 1), 1] - y
        inverse = f(1 / (dx * dx + dy * dy + 1e-12))
        top, bottom = min(y, y + dy), max(y, y + dy)
        for row in range(max(int(top - reach), 0), min(int(bottom + reach) + 1, rows)):
            # Only the part of the segment that is within reach of this row matters.
            near, far = 0.0, 1.0
            if abs(dy) > 1e-9:
                near = min(max((row - reach - y) / dy, 0.0), 1.0)
                far = min(max((row + reach - y) / dy, 0.0), 1.0)
            first = max(int(x + min(near * dx, far * dx) - reach), 0)
            last = max(int(x + max(near * dx, far * dx) + reach) + 1, 0)
            strip, start, v = found[row, first:last], f(first - x), f(row - y)
            for column in range(strip.size):
                u = start + f(column)
                t = min(max((u * f(dx) + v * f(dy)) * inverse, f(0)), f(1))
                strip[column] = min(strip[column], (u - t * f(dx)) ** 2 + (v - t * f(dy)) ** 2)
            if filled and (y <= row) != (path[i + 1, 1] <= row):
                crossing = max(math.ceil(x + (row - y) * dx / dy), 0)
                if crossing < columns:
                    flips[row, crossing] ^= True
    for row in range(rows):
        for column in range(columns):
            found[row, column] = math.sqrt(found[row, column])
    for row in range(len(flips)):
        inside = False
        for column in range(columns):
            inside ^= flips[row, column]
            if inside:
                found[row, column] *= -1
